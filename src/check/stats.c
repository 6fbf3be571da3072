#include "check/stats.h"

#include "base/error.h"
#include "base/settings.h"
#include "check/sheet.h"
#include "check/thread.h"
#include "coll/communicator.h"
#include "coll/team.h"
#include "comm/comm.h"
#include "job/job.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct tw_call gathering = { .kind = TW_CALL_FINALIZE };

static int file; /* on PE 0; otherwise, and for a summary, -1 */
static uint64_t started_ns, earlier_ns;

static size_t sheet_bytes(size_t routines)
{
    return sizeof(struct tw_sheet) + routines * sizeof(struct tw_sheet_routine) +
           (size_t)tw_job.pes * sizeof(struct tw_pair_tally);
}

static _Noreturn void refuse_path(void)
{
    tw_fatal("cannot write %s: %s. Set SHMEM_STATS to a file that PE 0 can write, or to 1 for a summary.",
             tw_settings.stats, strerror(errno));
}

void tw_stats_start(void)
{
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
    struct tw_batch_totals batches = tw_comm_batch_totals();
    sheet->batches = batches.batches;
    sheet->batch_bytes = batches.bytes;
    sheet->batch_capacity = batches.capacity;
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

/* A PE waits to be asked, so that PE 0 holds one record at a time. */
static void send_sheet(struct tw_communicator *world, const struct tw_sheet *sheet)
{
    struct tw_schedule *schedule = tw_communicator_plan(world);
    tw_schedule_receive(schedule, 0, tw_ref(TW_DEST, 0), 0);
    tw_schedule_end_round(schedule);
    tw_schedule_send(schedule, 0, tw_ref(TW_SOURCE, 0), sheet_bytes(sheet->routine_count));
    tw_communicator_run(world, NULL, sheet, NULL);
}

static void receive_sheet(struct tw_communicator *world, int pe, struct tw_sheet *sheet)
{
    struct tw_schedule *schedule = tw_communicator_plan(world);
    tw_schedule_send(schedule, pe, tw_ref(TW_SOURCE, 0), 0);
    tw_schedule_receive(schedule, pe, tw_ref(TW_DEST, 0), sheet_bytes(TW_ROUTINE_SLOTS));
    tw_communicator_run(world, sheet, NULL, NULL);
    sheet->routine_count = TW_MIN(sheet->routine_count, (uint64_t)TW_ROUTINE_SLOTS);
}

/* The record starts as PE 0's own. */
static void write_sheets(struct tw_communicator *world, struct tw_sheet *sheet)
{
    FILE *stream = file < 0 ? stderr : fdopen(file, "w");
    if (!stream || (file >= 0 && ftruncate(file, 0) != 0 && errno != EINVAL)) /* a pipe gives EINVAL */
        refuse_path();
    for (int pe = 0; pe < tw_job.pes; pe++) {
        if (pe > 0)
            receive_sheet(world, pe, sheet);
        (file < 0 ? tw_sheet_summarise : tw_sheet_write_csv)(stream, pe, sheet);
    }
    if (file >= 0 && (ferror(stream) || fclose(stream) != 0))
        refuse_path();
}

void tw_stats_report(void)
{
    struct tw_communicator *world = tw_team_world.comm;
    struct tw_sheet *sheet = tw_calloc(1, sheet_bytes(TW_ROUTINE_SLOTS));
    fill(sheet);
    tw_coll_sync_as(world, gathering);
    if (tw_job.pe == 0)
        write_sheets(world, sheet);
    else
        send_sheet(world, sheet);
    tw_coll_sync_as(world, gathering);
    free(sheet);
}
