/* Agreeing on a network: which of each PE's devices to try together, and in which order.
 * Collective, and for the thread that opens. */
#pragma once

#include "transport/net.h"
#include "transport/providers.h"

enum { TW_ROUTE_LIMIT = 3 * TW_DEVICE_LIMIT };

struct tw_route {
    struct fi_info *device; /* the one that this PE would open */
    uint32_t provider;      /* a hash */
    uint64_t network;       /* a hash, equal for routes that use the same ports */
};

struct tw_routes {
    size_t count;      /* the same on every PE, and at least 1 */
    size_t rdma_count; /* these come first */
    struct tw_route route[TW_ROUTE_LIMIT];
    bool rdma_offered; /* to any PE */
    int probe_peer;    /* a PE on the next host, or the next PE if there is one host */
};

/* Lists the routes of the RDMA providers, and then those of the others. Within each group, the fabrics that
 * every PE is on come first, then each IP subnet of those, and last each PE's best device, in case a router
 * joins them. */
void tw_routes_agree(const struct tw_net_config *config, const struct tw_devices *devices,
                     struct tw_routes *routes);
