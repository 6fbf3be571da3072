/* The stacks that go with an error or a fatal signal, under SHMEM_CHECK. A PE that fails asks PE 0 for the
 * right to report. The first to ask queries all PEs, so that a stack is shown once for all that share it. The
 * watchdog does that, while the thread that failed waits. */
#pragma once

#include "check/status.h"

/* The watchdog can reach the other PEs between these two. */
void tw_failure_open(void);
void tw_failure_close(void);

/* For the thread that failed, perhaps in a signal handler. The cause is "error" or a signal's name. Returns
 * the lines that follow the report's first, each after a newline. They are empty if another PE or thread has
 * reported, and has not ended the job. Returns NULL if the other PEs could not be asked. */
const char *tw_failure_gather(const char *cause, const struct tw_stack *stack);

/* After that has returned NULL: the lines for this PE alone. It allocates memory. */
const char *tw_failure_describe(void);

/* Before anything else ends the PE. If a thread of the program has failed, these give it time to end the job.
 * The second is for the watchdog, and makes that thread report for its PE alone. */
void tw_failure_yield(void);
void tw_failure_hurry(void);

/* For the watchdog. The first fills in the status if this PE has failed. The second takes the report a step
 * further. Both return false if it has not failed. */
bool tw_failure_status(struct tw_status *status);
bool tw_failure_advance(void);
