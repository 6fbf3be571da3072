/* The progress thread, which drives the fabric while the program does not. standby.h has its states. It
 * exists only in a job with a fabric. */
#pragma once

void tw_progress_thread_start(void);
void tw_progress_thread_stop(void);
