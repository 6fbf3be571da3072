/* Who drives the fabric. While the program is in the library it polls for itself, and the progress thread
 * only naps, sending overdue batches. Once the program has been away for a moment, that thread blocks in the
 * provider and serves each message as it comes. Thread-safe; only for a job with a fabric. */
#pragma once

#include "base/sleep.h"
#include "transport/net.h"

void tw_progress_start(void);
void tw_progress_stop(void);

/* Drives the fabric once from this thread. It is given the time, and brings that up to date unless something
 * moved: whoever awaited the event should not wait for the clock. */
enum tw_net_polled tw_progress_poll(uint64_t *now);

/* This thread is about to sleep: the progress thread takes over now. */
void tw_progress_hand_over(void);

/* This thread has a long copy to make and will poll again after it, so it is not to be taken for away. */
void tw_progress_stay(void);

/* Something has been left to be sent later: sees to it that the progress thread will come by. */
void tw_progress_keep_deadline(void);

bool tw_progress_is_blocked(void);

/* Changes whenever the fabric has done something. */
extern _Atomic uint64_t tw_progress_events TW_HIDDEN;
