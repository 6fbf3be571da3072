/* The address and key with which the provider reaches a peer's memory. Where they cannot be derived from the
 * job's key, they are requested from the peer at first use, and cached. Under the endpoint's lock. */
#pragma once

#include "transport/connection.h"

void tw_remote_open(void);
void tw_remote_close(void);

struct tw_remote {
    uint64_t address, key;
    size_t room; /* bytes from there to the end of the registration */
};

/* False until the key has come. */
bool tw_remote_find(struct tw_net_target target, struct tw_remote *remote);
