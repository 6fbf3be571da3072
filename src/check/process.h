/* What else in this process could end a wait, as Linux tells it. Where that cannot be known, the answer is
 * the one that raises no alarm. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* True if each of the program's threads is blocked in Twill, or asleep until another of them wakes it, as in
 * pthread_join. The digest changes whenever one of the latter has run. */
bool tw_process_is_idle(uint64_t *digest);

/* True if the main thread has ended, and so have all the others that are the program's. */
bool tw_process_has_only_twill_left(void);

/* True if a signal handler or a child process might yet write to the program's memory. */
bool tw_process_expects_outsiders(void);
