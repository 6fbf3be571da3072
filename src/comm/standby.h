/* The state of the progress thread, and the events that change it. Thread-safe; only for a job with a fabric.
 *
 * In STANDBY the program polls for itself. The thread sleeps on a timer, and sends overdue batches when it
 * fires. It enters SERVING when it finds the program away, or when a waiter hands over.
 *
 * In SERVING the thread sleeps on the provider, and handles each message as it comes. It returns to STANDBY
 * when the program polls, or leaves a batch unsent. */
#pragma once

#include "base/sleep.h"

/* No batch is held for much longer than this, unless its stream is flowing (batch.c). It is also the longest
 * timed sleep. */
#define TW_BATCH_DEADLINE_NS TW_MILLISECOND

void tw_standby_start(void);
void tw_standby_stop(void);

bool tw_standby_is_serving(void);

/* Around a poll by a program thread. If that found nothing to do and no batch is held, it may postpone the
 * timer, so that the progress thread never takes the core of a program that keeps polling. */
void tw_standby_begin_poll(uint64_t now);
void tw_standby_end_poll(uint64_t now, bool may_postpone);

/* A program thread is about to sleep or compute, and wants the progress thread to serve soon. */
void tw_standby_hand_over(uint64_t delay_ns);

/* Something has been left to be sent later. Afterwards the progress thread is sure to see it in time. */
void tw_standby_keep_deadline(void);

/* The rest are for the progress thread. */
void tw_standby_enter(void);
void tw_standby_sleep(void);
void tw_standby_serve(void);

enum tw_program_state {
    TW_PROGRAM_POLLING,
    TW_PROGRAM_NEAR, /* it has polled in the last 80 us */
    TW_PROGRAM_AWAY,
    TW_PROGRAM_HANDED_OVER,
};
enum tw_program_state tw_standby_program_state(void);
