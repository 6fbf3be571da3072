/* What each of the program's threads is doing. A thread writes its own record, and the service thread reads
 * them all. Records outlive their threads and finalize, and are used again. */
#pragma once

#include "base/sleep.h"
#include "check/check.h"
#include "check/site.h"
#include "check/tally.h"
#include "memory/allocator.h"

#include <sys/types.h>

/* What the current call would be waiting for. It is put into words only if the call blocks. */
struct tw_subject {
    enum {
        TW_SUBJECT_NONE,
        TW_SUBJECT_PE,
        TW_SUBJECT_WORDS,
        TW_SUBJECT_LOCK,
        TW_SUBJECT_GROUP,
        TW_SUBJECT_EVENT
    } kind;
    int pe;
    struct tw_checked_wait wait;
    const void *address; /* of the lock, or of an active set's pSync */
    const struct tw_group *group;
    const char *words; /* of an event, with its number */
    uint64_t number;
};

/* A blocked call, as a report shows it. */
struct tw_blockage {
    char routine[48], awaits[200];
    struct tw_site site;
    uint64_t blocked_ns;
};

/* Spares a search of the heap, and its lock, until the heap changes. */
enum { TW_KNOWN_BLOCKS = 4096 };
struct tw_known_block {
    struct tw_extent block;
    uint64_t changes;
};

struct tw_thread {
    struct tw_thread *next;
    _Atomic pid_t id; /* 0 while the record is free */

    /* The thread's alone. */
    bool in_call;
    struct tw_subject subject;
    struct tw_tally *tally;
    uint64_t blocked_ns, waiter_ns, shown_ns;

    /* Written by the thread alone. */
    _Atomic uint64_t waits, pauses; /* that it has begun */
    _Atomic uint64_t seen_ns;       /* at its last pause, if `blockage` describes that call; otherwise 0 */
    atomic_bool awaits_fabric, awaits_memory;
    struct tw_lock lock;
    struct tw_blockage blockage; /* guarded by the lock */

    uint64_t pauses_seen; /* the service thread's alone */

    struct tw_known_block known_blocks[TW_KNOWN_BLOCKS];
};

extern TW_THREAD_LOCAL struct tw_thread *tw_own_thread TW_HIDDEN;
extern struct tw_thread *_Atomic tw_threads TW_HIDDEN; /* a list that only grows, at its head */

struct tw_thread *tw_thread_enrol(void);

TW_INLINE struct tw_thread *tw_this_thread(void)
{
    return tw_likely(tw_own_thread) ? tw_own_thread : tw_thread_enrol();
}

TW_INLINE void tw_thread_unblock(struct tw_thread *thread)
{
    thread->blocked_ns = thread->shown_ns = 0;
    atomic_store_explicit(&thread->seen_ns, 0, memory_order_relaxed);
}

/* For tw_wait_observer. */
struct tw_waiter;
void tw_thread_observe(const struct tw_waiter *waiter);

/* Whether it has lately paused in a call that has blocked for a while. */
bool tw_thread_is_blocked(const struct tw_thread *thread);
