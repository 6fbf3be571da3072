/* A full fence on every running thread of the process. A rare caller pays for it, so that a frequent one
 * needs only a compiler barrier between a store and a load. Thread-safe, once registered. */
#pragma once

#include <stdbool.h>

/* Call before the library starts a thread: with other threads, the kernel takes milliseconds over it. */
void tw_membarrier_register(void);

bool tw_membarrier_is_available(void);
void tw_membarrier(void);
