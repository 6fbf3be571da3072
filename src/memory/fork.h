/* Gives a forked child a private copy of the shared static data, before anything in the child can touch the
 * parent's. For fork handlers: the calls come from the forking thread, one fork at a time. */
#pragma once

#include "memory/segment.h"

/* For code that may run in the child while the data is missing. Instrumentation keeps variables there. */
#define TW_UNINSTRUMENTED \
    __attribute__((no_sanitize("address", "thread", "undefined"), no_profile_instrument_function))

/* Returns zeroed memory for the caller to fill with the segments that are not identical, end to end. */
char *tw_fork_prepare(const struct tw_segment *segments, unsigned count);

/* These do nothing if tw_fork_prepare was not called. */
void tw_fork_parent(void);
void tw_fork_child(void);
