/* One thread's counts for SHMEM_STATS. Only that thread changes them, and they are read at finalize. */
#pragma once

#include "base/list.h"
#include "base/table.h"
#include "check/access.h"
#include "check/arguments.h"

/* Size class c holds the sizes above 2^(c-1), up to 2^c. */
enum { TW_SIZE_CLASSES = 48 };

/* The kinds of call are those of enum tw_access_kind, and this one. */
enum { TW_STATS_COLLECTIVE = TW_ACCESS_ATOMIC + 1, TW_STATS_KINDS };

struct tw_routine_stats {
    uint64_t calls, bytes, ns, waiting_ns;
};

/* The bytes that this PE wrote to another, and read from it. */
struct tw_pair_stats {
    uint64_t sent, fetched;
};

struct tw_routine_entry {
    struct tw_table_entry entry;
    struct tw_link link;
    const char *name;
    struct tw_routine_stats stats;
};

struct tw_thread_stats {
    struct tw_routine_stats *call; /* the one in progress, or NULL */
    uint64_t entered_ns, paused_ns;
    uint64_t sizes[TW_STATS_KINDS][TW_SIZE_CLASSES];
    struct tw_table by_name;      /* keyed by the address of the routine's name */
    struct tw_list routines;      /* the same entries, in the order of their first calls */
    struct tw_pair_stats pairs[]; /* one for each PE */
};

struct tw_thread_stats *tw_thread_stats_create(void);
void tw_thread_stats_destroy(struct tw_thread_stats *stats);
void tw_thread_stats_enter(struct tw_thread_stats *stats);
void tw_thread_stats_leave(struct tw_thread_stats *stats);
struct tw_routine_stats *tw_thread_stats_suspend(struct tw_thread_stats *stats);
void tw_thread_stats_resume(struct tw_thread_stats *stats, struct tw_routine_stats *call);
void tw_thread_stats_pause(struct tw_thread_stats *stats, bool begins);
void tw_thread_stats_access(struct tw_thread_stats *stats, const struct tw_access *access);
void tw_thread_stats_collective(struct tw_thread_stats *stats, const struct tw_checked_collective *call);

void tw_routine_stats_add(struct tw_routine_stats *total, const struct tw_routine_stats *part);
void tw_thread_stats_add(struct tw_thread_stats *total, const struct tw_thread_stats *part);
