/* The extensions of shmemx.h, as the runtime and the checks see them. */
#pragma once

#include <stdbool.h>

/* True while this PE has work that will go on with no further call by any program: a request that is ready to
 * fire or in flight, or unread on-host mail. An armed request, or a message that awaits its match, is not
 * that. Any thread may ask at any time, and it never waits. */
bool tw_trigger_is_busy(void);
