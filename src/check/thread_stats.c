#include "check/thread_stats.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/sleep.h"
#include "job/job.h"

#include <stdlib.h>

struct tw_thread_stats *tw_thread_stats_create(void)
{
    return tw_calloc(1, sizeof(struct tw_thread_stats) + (size_t)tw_job.pes * sizeof(struct tw_pair_stats));
}

void tw_thread_stats_destroy(struct tw_thread_stats *stats)
{
    TW_LIST_FOR_EACH (routine, &stats->routines, struct tw_routine_entry, link)
        free(routine);
    tw_table_clear(&stats->by_name);
    free(stats);
}

static struct tw_routine_stats *find_or_add_routine(struct tw_thread_stats *stats, const char *name)
{
    TW_ASSERT(name);
    uint64_t key = tw_hash(0, (uintptr_t)name); /* one-to-one, so equal keys mean equal names */
    struct tw_table_entry *found = tw_table_find(&stats->by_name, key);
    if (tw_likely(found))
        return &TW_CONTAINER(found, struct tw_routine_entry, entry)->stats;
    struct tw_routine_entry *routine = tw_calloc(1, sizeof *routine);
    routine->name = name;
    tw_table_add(&stats->by_name, &routine->entry, key);
    tw_list_append(&stats->routines, &routine->link);
    return &routine->stats;
}

void tw_thread_stats_enter(struct tw_thread_stats *stats)
{
    stats->call = find_or_add_routine(stats, tw_routine);
    stats->call->calls++;
    stats->entered_ns = tw_now_ns();
}

void tw_thread_stats_leave(struct tw_thread_stats *stats)
{
    TW_ASSERT(stats->call);
    stats->call->ns += tw_now_ns() - stats->entered_ns;
    stats->call = NULL;
}

struct tw_routine_stats *tw_thread_stats_suspend(struct tw_thread_stats *stats)
{
    struct tw_routine_stats *call = stats->call;
    tw_thread_stats_pause(stats, false);
    if (call)
        tw_thread_stats_leave(stats);
    return call;
}

void tw_thread_stats_resume(struct tw_thread_stats *stats, struct tw_routine_stats *call)
{
    stats->call = call;
    stats->entered_ns = tw_now_ns();
}

void tw_thread_stats_pause(struct tw_thread_stats *stats, bool begins)
{
    if (stats->call && stats->paused_ns)
        stats->call->waiting_ns += tw_now_ns() - stats->paused_ns;
    stats->paused_ns = stats->call && begins ? tw_now_ns() : 0;
}

static void count_size(struct tw_thread_stats *stats, unsigned kind, size_t bytes)
{
    TW_ASSERT(stats->call && kind < TW_STATS_KINDS);
    unsigned power = bytes > 1 ? 64 - (unsigned)__builtin_clzl(bytes - 1) : 0;
    stats->sizes[kind][TW_MIN(power, TW_SIZE_CLASSES - 1u)] += bytes > 0;
    stats->call->bytes += bytes;
}

void tw_thread_stats_access(struct tw_thread_stats *stats, const struct tw_access *access)
{
    size_t bytes = access->blocks.bytes * access->blocks.count;
    bytes += access->signal ? sizeof *access->signal : 0;
    count_size(stats, access->kind, bytes);
    TW_ASSERT(access->pe >= 0 && access->pe < tw_job.pes);
    struct tw_pair_stats *pair = &stats->pairs[access->pe];
    *(tw_access_only_reads(access) ? &pair->fetched : &pair->sent) += bytes;
}

void tw_thread_stats_collective(struct tw_thread_stats *stats, const struct tw_checked_collective *call)
{
    count_size(stats, TW_STATS_COLLECTIVE, call->bytes);
    for (int rank = 0; call->bytes_to_each && rank < call->group->size; rank++)
        if (rank != call->group->rank)
            stats->pairs[tw_group_pe(call->group, rank)].sent += call->bytes_to_each;
}

void tw_routine_stats_add(struct tw_routine_stats *total, const struct tw_routine_stats *part)
{
    total->calls += part->calls;
    total->bytes += part->bytes;
    total->ns += part->ns;
    total->waiting_ns += part->waiting_ns;
}

void tw_thread_stats_add(struct tw_thread_stats *total, const struct tw_thread_stats *part)
{
    TW_LIST_FOR_EACH (routine, &part->routines, struct tw_routine_entry, link)
        tw_routine_stats_add(find_or_add_routine(total, routine->name), &routine->stats);
    for (size_t kind = 0; kind < TW_STATS_KINDS; kind++)
        for (size_t power = 0; power < TW_SIZE_CLASSES; power++)
            total->sizes[kind][power] += part->sizes[kind][power];
    for (int pe = 0; pe < tw_job.pes; pe++) {
        total->pairs[pe].sent += part->pairs[pe].sent;
        total->pairs[pe].fetched += part->pairs[pe].fetched;
    }
}
