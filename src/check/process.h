/* Asks Linux about this process: above all, whether another thread, a signal handler or a child process could
 * end a wait. When that cannot be known, the answer is yes, so no false deadlock is reported. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Under SHMEM_DEBUG, prints the host, the process id and the CPUs that this thread may use. */
void tw_process_trace(void);

/* True if each of the program's threads is blocked in Twill, or asleep until another of them wakes it, as in
 * pthread_join. The digest changes whenever one of the latter has run. */
bool tw_process_is_idle(uint64_t *digest);

/* True if every thread of the program has ended, the main one included. */
bool tw_process_has_only_twill_left(void);

/* True if a signal handler or a child process might yet write to the program's memory. */
bool tw_process_has_async_writers(void);
