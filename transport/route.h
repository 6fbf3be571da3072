/* Agreeing on a network: which of each PE's devices to try together, and in which order.
 * Collective, and for the thread that opens. */
#pragma once

#include "transport/net.h"
#include "transport/providers.h"

enum { TW_ROUTE_LIMIT = 6 };

struct tw_routes {
    size_t count;                           /* the same on every PE, and at least 1 */
    struct fi_info *device[TW_ROUTE_LIMIT]; /* this PE's part in each */
    int witness;                            /* a PE on the next host, to test a route against, or -1 */
};

/* Networks that every PE is on come first; then, in case a router joins them, each PE's best device. */
void tw_routes_agree(const struct tw_net_config *config, const struct tw_devices *devices,
                     struct tw_routes *routes);
