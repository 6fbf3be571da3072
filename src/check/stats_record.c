#include "check/stats_record.h"

#include "base/error.h"
#include "check/thread.h"
#include "comm/comm.h"
#include "trigger/control.h"
#include "trigger/one_sided.h"

#include <stdlib.h>
#include <string.h>

static _Atomic uint64_t started_ns, earlier_ns; /* the first is 0 while the clock is stopped */

void tw_stats_record_start_clock(void) { started_ns = tw_now_ns(); }
void tw_stats_record_stop_clock(void) { earlier_ns += tw_now_ns() - atomic_exchange(&started_ns, 0); }

struct peers {
    struct tw_peer_row *rows;
    size_t count;
};

static void fill_row(struct tw_site_row *row, const struct tw_thread_stats *stats,
                     const struct tw_site_stats *site)
{
    *row = (struct tw_site_row){ .site = *site->site };
    snprintf(row->routine, sizeof row->routine, "%s", site->routine);
    for (int i = 0; i < TW_COUNTS; i++)
        row->counts[i] = site->counts[i];
    if (stats->call == site) {
        uint64_t entered_ns = stats->entered_ns;
        row->counts[TW_NS] += tw_now_ns() - entered_ns;
    }
}

/* Returns the record, which has grown. */
static struct tw_stats_record *add_thread(struct tw_stats_record *record, struct peers *peers,
                                          struct tw_thread_stats *stats)
{
    tw_lock(&stats->lock);
    record = tw_realloc(record, tw_stats_record_bytes(record) + stats->site_count * sizeof *record->sites);
    TW_LIST_FOR_EACH (site, &stats->sites, struct tw_site_stats, link)
        fill_row(&record->sites[record->site_count++], stats, site);
    peers->rows = tw_realloc(peers->rows, (peers->count + stats->peer_count) * sizeof *peers->rows);
    TW_LIST_FOR_EACH (peer, &stats->peers, struct tw_peer_stats, link)
        peers->rows[peers->count++] = (struct tw_peer_row){ peer->entry.key, peer->sent, peer->fetched };
    tw_unlock(&stats->lock);
    for (size_t kind = 0; kind < TW_STATS_KINDS; kind++)
        for (size_t power = 0; power < TW_SIZE_CLASSES; power++)
            record->sizes[kind][power] += stats->sizes[kind][power];
    return record;
}

static int by_pe(const void *a, const void *b)
{
    const struct tw_peer_row *left = a, *right = b;
    return (left->pe > right->pe) - (left->pe < right->pe);
}

static struct tw_stats_record *add_peers(struct tw_stats_record *record, struct peers peers)
{
    record = tw_realloc(record, tw_stats_record_bytes(record) + peers.count * sizeof *peers.rows);
    struct tw_peer_row *rows = tw_stats_record_peers(record);
    if (peers.count)
        qsort(peers.rows, peers.count, sizeof *peers.rows, by_pe);
    for (size_t i = 0; i < peers.count; i++) {
        if (i == 0 || peers.rows[i].pe != peers.rows[i - 1].pe)
            rows[record->peer_count++] = (struct tw_peer_row){ .pe = peers.rows[i].pe };
        rows[record->peer_count - 1].sent += peers.rows[i].sent;
        rows[record->peer_count - 1].fetched += peers.rows[i].fetched;
    }
    return record;
}

struct tw_stats_record *tw_stats_record_take(void)
{
    struct tw_stats_record *record = tw_calloc(1, sizeof *record);
    struct peers peers = { 0 };
    for (const struct tw_thread *thread = atomic_load(&tw_threads); thread; thread = thread->next)
        if (thread->stats)
            record = add_thread(record, &peers, thread->stats);
    record = add_peers(record, peers);
    free(peers.rows);
    struct tw_batch_totals batches = tw_comm_batch_totals();
    record->batches = batches.batches;
    record->batch_bytes = batches.bytes;
    record->batch_capacity = batches.capacity;
    record->offloaded = tw_control_offload_calls();
    record->provider_fired = tw_one_sided_fired_by_provider();
    uint64_t since_ns = started_ns;
    record->ns = earlier_ns + (since_ns ? tw_now_ns() - since_ns : 0);
    return record;
}
