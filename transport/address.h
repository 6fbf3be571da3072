/* Peers' addresses, which are fetched from the launcher at first use. A fetch may block, so a thread that
 * holds no lock makes it. Meanwhile whatever is posted to that peer waits in its backlog.
 * For the thread that opens, without the endpoint's lock. */
#pragma once

#include "transport/bootstrap.h"

#include <stdbool.h>
#include <stdint.h>

/* Publishes the open endpoint's address, or that it did not open. Endpoints can talk only if they are of one
 * kind. Returns the number of the fence that must follow. */
unsigned tw_address_publish(const struct tw_bootstrap *bootstrap, bool is_open, uint32_t kind);

/* The rest come after that fence, with the endpoint open. */
void tw_addresses_start(void);
void tw_addresses_stop(void);

/* Whether a peer has an endpoint of this kind. Ask before sending to one that is not known to. */
bool tw_address_is_usable(int peer);

/* Collective: copies every peer's address, so that the launcher is not called again. */
void tw_addresses_gather(void);
