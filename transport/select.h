/* Trying the agreed routes in turn, and telling the user when a better one had to be given up.
 * Collective, and for the thread that opens. */
#pragma once

#include "transport/failure.h"
#include "transport/route.h"

/* The first PE that failed, as all PEs know it. */
struct tw_outcome {
    int peer; /* or -1 */
    struct tw_failure failure;
};

/* Collective. Leaves the transport open on every PE, or on none. */
typedef struct tw_outcome tw_attempt(const struct tw_net_config *config, struct fi_info *device,
                                     uint64_t timeout_ns);

/* An attempt that failed before the routes were agreed. */
struct tw_early_attempt {
    unsigned number;     /* of its route */
    uint64_t timeout_ns; /* 0 if there was none */
    struct tw_outcome outcome;
};

/* How long the first attempt would wait for an answer. */
uint64_t tw_select_first_timeout(const struct tw_net_config *config, const struct tw_routes *routes);

/* Returns after the first attempt that works, or ends the job. The RDMA routes get both rounds of probes
 * before any other is tried. */
void tw_select_route(const struct tw_net_config *config, const struct tw_routes *routes, tw_attempt *attempt,
                     struct tw_early_attempt early);
