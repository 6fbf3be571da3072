#include "check/stats.h"

#include "base/error.h"
#include "base/settings.h"
#include "check/sheet.h"
#include "check/thread.h"
#include "coll/circle.h"
#include "coll/team.h"
#include "comm/fabric.h"
#include "comm/lane.h"
#include "job/job.h"
#include "memory/node_segment.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct tw_call gathering = { .kind = TW_CALL_FINALIZE };

static char *sheets; /* the neighbours', in the commons */
static int file;     /* on PE 0; otherwise, and for a summary, -1 */
static uint64_t started_ns, earlier_ns;

static size_t sheet_bytes(size_t routines)
{
    return sizeof(struct tw_sheet) + routines * sizeof(struct tw_sheet_routine) +
           (size_t)tw_job.pes * sizeof(struct tw_pair_tally);
}

static struct tw_sheet *sheet_of(int neighbour)
{
    return (struct tw_sheet *)(sheets +
                               (size_t)tw_job_neighbour_rank(neighbour) * sheet_bytes(TW_ROUTINE_SLOTS));
}

static _Noreturn void refuse_path(void)
{
    tw_fatal("cannot write %s: %s. Set SHMEM_STATS to a file that PE 0 can write, or to 1 for a summary.",
             tw_settings.stats, strerror(errno));
}

void tw_stats_start(void)
{
    sheets = tw_node_segment_claim((size_t)tw_job.neighbour_count * sheet_bytes(TW_ROUTINE_SLOTS));
    file = -1;
    /* It is emptied only at the end, so that a job that fails leaves the last results. */
    if (tw_job.pe == 0 && strcmp(tw_settings.stats, "1") != 0 &&
        (file = open(tw_settings.stats, O_WRONLY | O_CREAT | O_CLOEXEC, 0666)) < 0)
        refuse_path();
}

void tw_stats_start_clock(void) { started_ns = tw_now_ns(); }

static void fill(struct tw_sheet *sheet)
{
    struct tw_tally *total = tw_tally_create();
    for (const struct tw_thread *thread = atomic_load(&tw_threads); thread; thread = thread->next)
        if (thread->tally)
            tw_tally_add(total, thread->tally);
    sheet->ns = earlier_ns += tw_now_ns() - started_ns;
    sheet->batches = atomic_load(&tw_traffic.batches);
    sheet->batch_bytes = atomic_load(&tw_traffic.batch_bytes);
    sheet->batch_capacity = tw_body_limit;
    memcpy(sheet->sizes, total->sizes, sizeof sheet->sizes);
    for (size_t slot = 0; slot < TW_ROUTINE_SLOTS; slot++) {
        if (!total->names[slot])
            continue;
        struct tw_sheet_routine *routine = &sheet->routines[sheet->routine_count++];
        snprintf(routine->name, sizeof routine->name, "%s", total->names[slot]);
        routine->tally = total->routines[slot];
    }
    memcpy(tw_sheet_pairs(sheet), total->pairs, (size_t)tw_job.pes * sizeof *total->pairs);
    free(total);
}

/* A PE waits to be asked, so that PE 0 holds one sheet at a time. */
static void send_sheet(struct tw_circle *world, const struct tw_sheet *sheet)
{
    tw_circle_receive(world, 0, NULL, 0);
    tw_circle_send(world, 0, &sheet->routine_count, sizeof sheet->routine_count);
    tw_circle_send(world, 0, sheet, sheet_bytes(sheet->routine_count));
}

static struct tw_sheet *receive_sheet(struct tw_circle *world, int pe, struct tw_sheet *sheet)
{
    uint64_t routines;
    tw_circle_send(world, pe, NULL, 0);
    tw_circle_receive(world, pe, &routines, sizeof routines);
    routines = TW_MIN(routines, (uint64_t)TW_ROUTINE_SLOTS);
    tw_circle_receive(world, pe, sheet, sheet_bytes(routines));
    sheet->routine_count = routines;
    return sheet;
}

static void write_sheets(struct tw_circle *world)
{
    FILE *stream = file < 0 ? stderr : fdopen(file, "w");
    if (!stream || (file >= 0 && ftruncate(file, 0) != 0 && errno != EINVAL)) /* a pipe gives EINVAL */
        refuse_path();
    struct tw_sheet *room = tw_malloc(sheet_bytes(TW_ROUTINE_SLOTS));
    for (int pe = 0; pe < tw_job.pes; pe++)
        (file < 0 ? tw_sheet_summarise : tw_sheet_write_csv)(
            stream, pe, tw_job_is_neighbour(pe) ? sheet_of(pe) : receive_sheet(world, pe, room));
    free(room);
    if (file >= 0 && (ferror(stream) || fclose(stream) != 0))
        refuse_path();
}

void tw_stats_report(void)
{
    struct tw_circle *world = tw_team_world.circle;
    fill(sheet_of(tw_job.pe));
    tw_circle_sync_as(world, gathering);
    if (tw_job.pe == 0)
        write_sheets(world);
    else if (!tw_job_is_neighbour(0))
        send_sheet(world, sheet_of(tw_job.pe));
    tw_circle_sync_as(world, gathering);
}
