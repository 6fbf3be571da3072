/* Who drives the fabric. While the program is in the library it polls for itself, and the progress thread
 * only naps, sending overdue batches. Once the program has been away for a moment, that thread blocks in the
 * provider and serves each message as it comes. Thread-safe; only for a job with a fabric. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

void tw_progress_start(void);
void tw_progress_stop(void);

/* Drives the fabric once from this thread, and says whether anything happened. */
bool tw_progress_poll(void);

/* When this thread's last poll ended. */
uint64_t tw_progress_last_poll_ns(void);

/* This thread is about to sleep: the progress thread takes over now. */
void tw_progress_hand_over(void);

/* Something has been left to be sent later: sees to it that the progress thread will come by. */
void tw_progress_keep_deadline(void);

bool tw_progress_is_blocked(void);

/* Changes whenever the fabric has done something. */
uint64_t tw_progress_events(void);
