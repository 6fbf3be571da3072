/* The one way to block. A waiter sends what is batched, drives the fabric, spins, yields and at last sleeps,
 * holding no lock. Its caller checks the condition, with acquire order, between pauses. */
#pragma once

#include "base/sleep.h"

struct tw_waiter {
    /* Rung when the condition may have changed. NULL for the program's memory, which a plain store can
     * change: such a waiter sleeps for at most 1 ms at a time. */
    struct tw_event *bell;
    bool keeps_batches; /* it awaits the fabric alone, so other batches may go on filling */
    unsigned pauses, heard, yields;
    uint64_t traffic, stirred_ns, spin_end_ns, served_ns, quickest_ns;
    uint64_t polled_ns;           /* if the last pause ended with a look at the clock */
    uint64_t began_ns, waited_ns; /* roughly; 0 during the first spins */
};

void tw_wait_pause(struct tw_waiter *waiter);

#define TW_WAIT_UNTIL(condition, on_bell)                                 \
    for (struct tw_waiter waiter_ = { .bell = (on_bell) }; !(condition);) \
    tw_wait_pause(&waiter_)

/* For a test that has just failed: sends what is batched and drives the fabric once. */
void tw_wait_poll(void);

/* If set, runs on the waiting thread before every pause, and with NULL after it. Global exit replaces it
 * while other threads wait. */
extern void (*_Atomic tw_wait_observer)(const struct tw_waiter *waiter) TW_HIDDEN;
