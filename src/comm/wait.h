/* The one way to block. A waiter sends what is batched, polls, spins, yields and at last sleeps, holding no
 * lock. Its caller checks the condition, with acquire order, between pauses. */
#pragma once

#include "comm/doorbell.h"
#include "comm/op.h"
#include "comm/progress.h"

struct tw_waiter {
    /* Signalled when the condition may have changed. NULL for the program's memory, which a plain store can
     * change: such a waiter sleeps for at most 1 ms at a time. */
    struct tw_event *event;
    bool for_fabric; /* it awaits only its own operations, so other batches may go on filling */
    unsigned pauses, event_key, yields;
    uint64_t announcements, active_ns, spin_end_ns, served_ns, quickest_ns;
    uint64_t polled_ns;           /* if the last pause ended with a look at the clock */
    uint64_t began_ns, waited_ns; /* roughly; 0 during the first spins */
    uint64_t queried_ns;          /* for peer_state.c */
};

void tw_wait_pause(struct tw_waiter *waiter);

#define TW_WAIT_UNTIL(condition, on_event)                                  \
    for (struct tw_waiter waiter_ = { .event = (on_event) }; !(condition);) \
    tw_wait_pause(&waiter_)

/* For a completion or a resource that needs no call by the peer's program. */
#define TW_WAIT_FOR_FABRIC(condition)                                                           \
    for (struct tw_waiter waiter_ = { .event = &tw_own_doorbell->waiters, .for_fabric = true }; \
         !(condition);)                                                                         \
    tw_wait_pause(&waiter_)

/* For a test that has just failed: sends what is batched, and polls once. */
void tw_wait_poll(void);

/* Polls once and leaves the batches alone, for a thread that is filling them. */
void tw_wait_poll_fabric(void);

/* Sends what is batched, for a thread that is about to compute or sleep. Hand over also wakes the progress
 * thread, which is worth it when something long has been started in order to overlap it. */
void tw_wait_send_batches(void);
void tw_wait_hand_over(void);

/* While this is set, it takes the place of a pause that is not for the fabric, and with NULL of a failed
 * test's poll. forall.c runs other iterations in it. */
extern TW_THREAD_LOCAL void (*tw_wait_yield)(struct tw_waiter *waiter) TW_HIDDEN;

/* tw_progress_join and tw_progress_leave, unless the wait lets other iterations run, which may not poll. */
TW_INLINE void tw_wait_join(void)
{
    if (!tw_wait_yield)
        tw_progress_join();
}

TW_INLINE void tw_wait_leave(void)
{
    if (!tw_wait_yield)
        tw_progress_leave();
}

/* The observer runs on the waiting thread before every pause, and with NULL after it. NULL removes it. */
typedef void tw_wait_observer(const struct tw_waiter *waiter);
void tw_wait_set_observer(tw_wait_observer *observer);
