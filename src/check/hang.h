/* Ends the job with a report on a deadlock, under SHMEM_CHECK, or when a call outlasts SHMEM_TIMEOUT. It runs
 * as a task of the watchdog. */
#pragma once

/* Before comm starts, and after it stops. */
void tw_hang_start(void);
void tw_hang_stop(void);
