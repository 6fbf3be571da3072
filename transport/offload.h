/* Operations that the provider holds until a counter reaches a threshold, and then starts by itself.
 *
 * In the deferred work queue, an operation's completion raises a counter of its own, which starts its
 * notifications. FI_TRIGGER has no such counter. There a notification waits for the same threshold, if the
 * provider is sure to keep it behind the operation. Under the endpoint's lock. */
#pragma once

#include <stdbool.h>

/* Completes the released operations that have finished, and says whether there were any. */
bool tw_offloads_progress(void);

/* After the endpoint's fid is closed. */
void tw_offloads_close(void);
