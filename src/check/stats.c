#include "check/stats.h"

#include "base/error.h"
#include "base/settings.h"
#include "check/stats_record.h"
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

static size_t record_bytes(size_t routines)
{
    return sizeof(struct tw_stats_record) + routines * sizeof(struct tw_stats_row) +
           (size_t)tw_job.pes * sizeof(struct tw_pair_stats);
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

static void fill(struct tw_stats_record *record)
{
    struct tw_thread_stats *total = tw_thread_stats_create();
    for (const struct tw_thread *thread = atomic_load(&tw_threads); thread; thread = thread->next)
        if (thread->stats)
            tw_thread_stats_add(total, thread->stats);
    record->ns = earlier_ns += tw_now_ns() - started_ns;
    struct tw_batch_totals batches = tw_comm_batch_totals();
    record->batches = batches.batches;
    record->batch_bytes = batches.bytes;
    record->batch_capacity = batches.capacity;
    memcpy(record->sizes, total->sizes, sizeof record->sizes);
    TW_LIST_FOR_EACH (each, &total->routines, struct tw_routine_entry, link) {
        TW_ASSERT(record->routine_count < TW_MAX_ROUTINES);
        struct tw_stats_row *routine = &record->routines[record->routine_count++];
        snprintf(routine->name, sizeof routine->name, "%s", each->name);
        routine->stats = each->stats;
    }
    memcpy(tw_stats_record_pairs(record), total->pairs, (size_t)tw_job.pes * sizeof *total->pairs);
    tw_thread_stats_destroy(total);
}

/* A PE waits for an empty message from PE 0 before it sends, so that PE 0 holds one record at a time. */
static void send_record(struct tw_communicator *world, const struct tw_stats_record *record)
{
    struct tw_schedule *schedule = tw_communicator_plan(world);
    tw_schedule_receive(schedule, 0, tw_ref(TW_DEST, 0), 0);
    tw_schedule_end_round(schedule);
    tw_schedule_send(schedule, 0, tw_ref(TW_SOURCE, 0), record_bytes(record->routine_count));
    tw_communicator_run(world, NULL, record, NULL);
}

static void receive_record(struct tw_communicator *world, int pe, struct tw_stats_record *record)
{
    struct tw_schedule *schedule = tw_communicator_plan(world);
    tw_schedule_send(schedule, pe, tw_ref(TW_SOURCE, 0), 0);
    tw_schedule_receive(schedule, pe, tw_ref(TW_DEST, 0), record_bytes(TW_MAX_ROUTINES));
    tw_communicator_run(world, record, NULL, NULL);
    record->routine_count = TW_MIN(record->routine_count, (uint64_t)TW_MAX_ROUTINES);
}

/* On entry the record is PE 0's own. */
static void write_records(struct tw_communicator *world, struct tw_stats_record *record)
{
    FILE *stream = file < 0 ? stderr : fdopen(file, "w");
    if (!stream || (file >= 0 && ftruncate(file, 0) != 0 && errno != EINVAL)) /* a pipe gives EINVAL */
        refuse_path();
    for (int pe = 0; pe < tw_job.pes; pe++) {
        if (pe > 0)
            receive_record(world, pe, record);
        (file < 0 ? tw_stats_record_summarise : tw_stats_record_write_csv)(stream, pe, record);
    }
    if (file >= 0 && (ferror(stream) || fclose(stream) != 0))
        refuse_path();
}

void tw_stats_report(void)
{
    struct tw_communicator *world = tw_team_world.comm;
    struct tw_stats_record *record = tw_calloc(1, record_bytes(TW_MAX_ROUTINES));
    fill(record);
    tw_coll_sync_as(world, gathering);
    if (tw_job.pe == 0)
        write_records(world, record);
    else
        send_record(world, record);
    tw_coll_sync_as(world, gathering);
    free(record);
}
