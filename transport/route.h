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
    unsigned number;        /* which of PE 0's devices the others' must match, and how */
};

struct tw_routes {
    size_t count;      /* the same on every PE */
    size_t rdma_count; /* these come first */
    struct tw_route route[TW_ROUTE_LIMIT];
    bool rdma_offered; /* to any PE */
};

/* Devices of one kind have the same provider, address format and modes. */
uint32_t tw_route_kind(const struct fi_info *device);

/* A fence must come between this and the two calls below. */
void tw_routes_publish(const struct tw_bootstrap *bootstrap, const struct tw_devices *devices);

/* Lists the routes of the RDMA providers, and then those of the others. Within each group, the fabrics that
 * every PE is on come first, then each IP subnet of those, and last each PE's best device, in case a router
 * joins them. Ends the job if there is none. */
void tw_routes_agree(const struct tw_net_config *config, const struct tw_devices *devices,
                     struct tw_routes *routes);

/* The same without a collective, as if PE 0 and its probe peer were the whole job. If no PE finds the first
 * route's device NULL, it is the job's first route too. Says whether it is the best device of those two. */
bool tw_routes_guess(const struct tw_net_config *config, const struct tw_devices *devices,
                     struct tw_routes *routes);
