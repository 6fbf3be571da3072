/* Under SHMEM_CHECK, reports the signals that a fault raises, and then lets them end the process as they
 * would have. A signal that the program handles or ignores is left alone. */
#pragma once

/* The handlers stay after finalize. */
void tw_crash_prepare(void);
