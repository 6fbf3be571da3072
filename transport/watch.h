/* Silent peers and failed connections. Under the transport's lock. */
#pragma once

#include <stdbool.h>

void tw_watch_open(void);
void tw_watch_close(void);

/* Notes that the provider failed an operation. The job ends a little later, in tw_net_check_peers, so that a
 * launcher that knows of a dead PE, or a global exit under way, can speak first. */
void tw_watch_failure(int peer, int error);

/* The first error noted, or 0. */
int tw_watch_error(void);
