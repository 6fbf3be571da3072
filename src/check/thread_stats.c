#include "check/thread_stats.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/settings.h"
#include "comm/comm.h"
#include "job/job.h"

#include <string.h>

/* There is one writer, and a reader needs no order among the counts. */
TW_INLINE void add(_Atomic uint64_t *count, uint64_t more)
{
    atomic_store_explicit(count, atomic_load_explicit(count, memory_order_relaxed) + more,
                          memory_order_relaxed);
}

TW_INLINE struct tw_site_stats *call_of(const struct tw_thread_stats *stats)
{
    return atomic_load_explicit(&stats->call, memory_order_relaxed);
}

struct tw_thread_stats *tw_thread_stats_create(void)
{
    struct tw_thread_stats *stats = tw_calloc(1, sizeof *stats);
    stats->counts_peers = strcmp(tw_settings.stats, "1") != 0;
    return stats;
}

static void append(struct tw_thread_stats *stats, struct tw_list *list, struct tw_link *link, size_t *count)
{
    tw_lock(&stats->lock);
    tw_list_append(list, link);
    ++*count;
    tw_unlock(&stats->lock);
}

static struct tw_site_stats *find_or_add_site(struct tw_thread_stats *stats, const struct tw_site *site)
{
    static const struct tw_site unknown;
    TW_ASSERT(tw_routine);
    uint64_t key = tw_hash((uintptr_t)site, (uintptr_t)tw_routine);
    TW_TABLE_FOR_KEY (each, &stats->by_site, key) {
        struct tw_site_stats *found = TW_CONTAINER(each, struct tw_site_stats, entry);
        if (found->site == site && found->routine == tw_routine)
            return found;
    }
    if (stats->site_count >= TW_MOST_SITES && site != &unknown)
        return find_or_add_site(stats, &unknown);
    struct tw_site_stats *added = tw_calloc(1, sizeof *added);
    added->routine = tw_routine;
    added->site = site;
    tw_table_add(&stats->by_site, &added->entry, key);
    append(stats, &stats->sites, &added->link, &stats->site_count);
    return added;
}

static struct tw_peer_stats *find_or_add_peer(struct tw_thread_stats *stats, int pe)
{
    TW_ASSERT(pe >= 0 && pe < tw_job.pes);
    struct tw_table_entry *found = tw_table_find(&stats->by_pe, (uint64_t)pe);
    if (tw_likely(found))
        return TW_CONTAINER(found, struct tw_peer_stats, entry);
    struct tw_peer_stats *added = tw_calloc(1, sizeof *added);
    tw_table_add(&stats->by_pe, &added->entry, (uint64_t)pe);
    append(stats, &stats->peers, &added->link, &stats->peer_count);
    return added;
}

void tw_thread_stats_enter(struct tw_thread_stats *stats, const struct tw_site *site)
{
    struct tw_site_stats *call = find_or_add_site(stats, site);
    add(&call->counts[TW_CALLS], 1);
    tw_thread_stats_resume(stats, call);
}

void tw_thread_stats_resume(struct tw_thread_stats *stats, struct tw_site_stats *call)
{
    struct tw_batch_totals totals = tw_comm_batch_totals();
    stats->batches = totals.batches;
    stats->batch_bytes = totals.bytes;
    atomic_store_explicit(&stats->entered_ns, tw_now_ns(), memory_order_relaxed);
    atomic_store_explicit(&stats->call, call,
                          memory_order_release); /* pairs with the load in stats_record.c */
}

void tw_thread_stats_leave(struct tw_thread_stats *stats)
{
    struct tw_site_stats *call = call_of(stats);
    TW_ASSERT(call);
    atomic_store_explicit(&stats->call, NULL, memory_order_relaxed);
    add(&call->counts[TW_NS], tw_now_ns() - atomic_load_explicit(&stats->entered_ns, memory_order_relaxed));
    struct tw_batch_totals totals = tw_comm_batch_totals();
    add(&call->counts[TW_BATCHES], totals.batches - stats->batches);
    add(&call->counts[TW_BATCH_BYTES], totals.bytes - stats->batch_bytes);
}

struct tw_site_stats *tw_thread_stats_suspend(struct tw_thread_stats *stats)
{
    struct tw_site_stats *call = call_of(stats);
    tw_thread_stats_pause(stats, false);
    if (call)
        tw_thread_stats_leave(stats);
    return call;
}

void tw_thread_stats_pause(struct tw_thread_stats *stats, bool begins)
{
    struct tw_site_stats *call = call_of(stats);
    if (call && stats->paused_ns)
        add(&call->counts[TW_WAITING_NS], tw_now_ns() - stats->paused_ns);
    stats->paused_ns = call && begins ? tw_now_ns() : 0;
}

static void count_size(struct tw_thread_stats *stats, unsigned kind, size_t bytes)
{
    TW_ASSERT(call_of(stats) && kind < TW_STATS_KINDS);
    unsigned power = bytes > 1 ? 64 - (unsigned)__builtin_clzl(bytes - 1) : 0;
    add(&stats->sizes[kind][TW_MIN(power, TW_SIZE_CLASSES - 1u)], bytes > 0);
    add(&call_of(stats)->counts[TW_BYTES], bytes);
}

void tw_thread_stats_access(struct tw_thread_stats *stats, const struct tw_access *access)
{
    size_t bytes = access->blocks.bytes * access->blocks.count;
    bytes += access->signal ? sizeof *access->signal : 0;
    count_size(stats, access->kind, bytes);
    bool fetches = access->blocking && access->kind != TW_ACCESS_PUT && access->local;
    add(&call_of(stats)->counts[fetches ? TW_FETCHES : TW_POSTS], 1);
    if (stats->counts_peers) {
        struct tw_peer_stats *peer = find_or_add_peer(stats, access->pe);
        add(tw_access_only_reads(access) ? &peer->fetched : &peer->sent, bytes);
    }
}

void tw_thread_stats_collective(struct tw_thread_stats *stats, const struct tw_checked_collective *call)
{
    count_size(stats, TW_STATS_COLLECTIVE, call->bytes);
    for (int rank = 0; stats->counts_peers && call->bytes_to_each && rank < call->group->size; rank++)
        if (rank != call->group->rank)
            add(&find_or_add_peer(stats, tw_group_pe(call->group, rank))->sent, call->bytes_to_each);
}
