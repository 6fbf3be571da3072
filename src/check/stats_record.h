/* One PE's statistics, as it sends them to the PE that reports. */
#pragma once

#include "check/thread_stats.h"

struct tw_site_row {
    char routine[48];
    struct tw_site site;
    uint64_t counts[TW_COUNTS];
};

struct tw_peer_row {
    uint64_t pe, sent, fetched;
};

/* The peers' rows follow the sites', in order of PE. A site has a row for each thread that called from it. */
struct tw_stats_record {
    uint64_t ns; /* since initialisation */
    uint64_t batches, batch_bytes, batch_capacity;
    uint64_t offloaded, provider_fired; /* requests */
    uint64_t sizes[TW_STATS_KINDS][TW_SIZE_CLASSES];
    uint32_t site_count, peer_count;
    struct tw_site_row sites[];
};

static inline struct tw_peer_row *tw_stats_record_peers(const struct tw_stats_record *record)
{
    return (struct tw_peer_row *)(record->sites + record->site_count);
}

static inline size_t tw_stats_record_bytes(const struct tw_stats_record *record)
{
    return sizeof *record + record->site_count * sizeof *record->sites +
           record->peer_count * sizeof(struct tw_peer_row);
}

/* The clock runs between these two. */
void tw_stats_record_start_clock(void);
void tw_stats_record_stop_clock(void);

/* The counts so far, with the time of calls in progress. The caller frees it. Thread-safe. */
struct tw_stats_record *tw_stats_record_take(void);
