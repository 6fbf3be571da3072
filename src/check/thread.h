/* One record for each of the program's threads, saying what it is blocked in. A thread writes its own record,
 * and the watchdog reads them all. Records are never freed: a new thread reuses one whose thread has
 * ended. */
#pragma once

#include "base/sleep.h"
#include "check/site.h"
#include "check/thread_stats.h"
#include "check/wait_reason.h"
#include "memory/allocator.h"

#include <sys/types.h>

/* A blocked call, as a report shows it. */
struct tw_blocked_call {
    char routine[48];
    struct tw_wait_text awaits;
    struct tw_stack stack;
    uint64_t blocked_ns;
};

/* A cached lookup of a heap block, which is valid while tw_heap_changes equals `changes`. */
enum { TW_CACHED_BLOCKS = 4096 };
struct tw_cached_block {
    struct tw_extent block;
    uint64_t changes;
};

struct tw_thread {
    struct tw_thread *next;
    _Atomic pid_t id; /* 0 while the record is free */

    /* Private to the thread. */
    bool in_call;
    struct tw_wait_reason reason;
    struct tw_site_cache sites;
    void *signal_stack; /* kept for the next thread that has this record */
    uint64_t blocked_ns, paused_ns, published_ns;

    /* Written by the thread, and read by the watchdog. */
    struct tw_thread_stats *_Atomic stats;
    _Atomic uint64_t waits, pauses; /* how many it has begun */
    _Atomic uint64_t seen_ns;       /* the time of its last pause, or 0 if `blocked_call` is stale */
    atomic_bool awaits_fabric, awaits_memory;
    struct tw_lock lock;
    struct tw_blocked_call blocked_call; /* guarded by the lock */

    uint64_t pauses_seen; /* private to the watchdog */

    struct tw_cached_block cached_blocks[TW_CACHED_BLOCKS];
};

extern TW_THREAD_LOCAL struct tw_thread *tw_own_thread TW_HIDDEN;
extern struct tw_thread *_Atomic tw_threads TW_HIDDEN; /* a list that only grows, at its head */

struct tw_thread *tw_thread_register(void);

TW_INLINE struct tw_thread *tw_this_thread(void)
{
    return tw_likely(tw_own_thread) ? tw_own_thread : tw_thread_register();
}

TW_INLINE void tw_thread_unblock(struct tw_thread *thread)
{
    thread->blocked_ns = thread->paused_ns = thread->published_ns = 0;
    atomic_store_explicit(&thread->seen_ns, 0, memory_order_relaxed);
}

/* The tw_wait_observer: counts waiting time, and publishes a call that stays blocked. */
struct tw_waiter;
void tw_thread_observe(const struct tw_waiter *waiter);

/* True if its call has been published as blocked, and it has paused recently. */
bool tw_thread_is_blocked(const struct tw_thread *thread);
