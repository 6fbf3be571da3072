/* Ends the job with a report on a deadlock, under SHMEM_CHECK, or when a call outlasts SHMEM_TIMEOUT.
 * It all runs on the service thread. */
#pragma once

/* Before the fabric starts, and after it stops. */
void tw_hang_start(void);
void tw_hang_stop(void);
