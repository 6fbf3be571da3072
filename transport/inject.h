/* Short puts that cost one call to the provider, with no record and no completion entry. A flush later proves
 * their delivery, in one of two ways:
 *
 * - On the one endpoint, if the provider keeps later traffic behind a write: by a read, or by any message.
 * - On a transmit context, which is an endpoint that only writes: by its counter of delivered writes.
 *
 * Each transmit context has a lock of its own, which is taken after the endpoint's. */
#pragma once

#include <stdbool.h>

/* With the endpoint's lock: completes the flushes that wait for a counter, and says whether there were any.
 */
bool tw_injects_progress(void);

/* Before the endpoint closes. */
void tw_injects_close(void);
