/* One thread's counts for SHMEM_STATS, by call site. Only that thread changes them. Any thread may read them,
 * with the lock. */
#pragma once

#include "base/sleep.h"
#include "check/access.h"
#include "check/arguments.h"
#include "check/site.h"

/* Size class c holds the sizes above 2^(c-1), up to 2^c. */
enum { TW_SIZE_CLASSES = 48 };

/* The kinds of call are those of enum tw_access_kind, and this one. */
enum { TW_STATS_COLLECTIVE = TW_ACCESS_ATOMIC + 1, TW_STATS_KINDS };

/* Calls from any further sites are counted for their routine alone. */
enum { TW_MOST_SITES = 4096 };

/* What is counted for each site. */
enum tw_count {
    TW_CALLS,
    TW_BYTES,
    TW_NS,
    TW_WAITING_NS,
    TW_FETCHES, /* calls that waited for a value from another PE */
    TW_POSTS,   /* other puts, gets and atomics */
    TW_BATCHES, /* that this PE sent during the calls */
    TW_BATCH_BYTES,
    TW_COUNTS
};

struct tw_site_stats {
    struct tw_table_entry entry;
    struct tw_link link;
    const char *routine;
    const struct tw_site *site;
    _Atomic uint64_t counts[TW_COUNTS];
};

/* The bytes that this PE wrote to another, and read from it. Only a CSV file shows them. */
struct tw_peer_stats {
    struct tw_table_entry entry; /* its key is the PE */
    struct tw_link link;
    _Atomic uint64_t sent, fetched;
};

struct tw_thread_stats {
    struct tw_site_stats *_Atomic call; /* the one in progress, or NULL */
    _Atomic uint64_t entered_ns;
    _Atomic uint64_t sizes[TW_STATS_KINDS][TW_SIZE_CLASSES];
    struct tw_lock lock; /* guards the lists */
    struct tw_list sites, peers;
    size_t site_count, peer_count;

    /* Private to the thread. */
    struct tw_table by_site, by_pe;
    uint64_t paused_ns, batches, batch_bytes;
    bool counts_peers;
};

struct tw_thread_stats *tw_thread_stats_create(void);
void tw_thread_stats_enter(struct tw_thread_stats *stats, const struct tw_site *site);
void tw_thread_stats_leave(struct tw_thread_stats *stats);
struct tw_site_stats *tw_thread_stats_suspend(struct tw_thread_stats *stats);
void tw_thread_stats_resume(struct tw_thread_stats *stats, struct tw_site_stats *call);
void tw_thread_stats_pause(struct tw_thread_stats *stats, bool begins);
void tw_thread_stats_access(struct tw_thread_stats *stats, const struct tw_access *access);
void tw_thread_stats_collective(struct tw_thread_stats *stats, const struct tw_checked_collective *call);
