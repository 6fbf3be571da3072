#include "transport/address.h"

#include "base/error.h"
#include "base/threads.h"
#include "transport/connection.h"
#include "transport/sleeper.h"

#include <stdlib.h>
#include <string.h>

struct status {
    uint32_t is_open, kind;
};

static struct {
    unsigned fence;
    uint32_t kind;
    char *all; /* every peer's address, if they were gathered */
    pthread_t resolver;
    bool resolving; /* written under the endpoint's lock */
} addresses;

unsigned tw_address_publish(const struct tw_bootstrap *bootstrap, bool is_open, uint32_t kind)
{
    if (is_open)
        bootstrap->put("address", tw_endpoint.name.bytes, tw_endpoint.name.length);
    addresses.kind = kind;
    return addresses.fence =
               bootstrap->put("endpoint", &(struct status){ is_open, kind }, sizeof(struct status));
}

bool tw_address_is_usable(int peer)
{
    struct status status;
    tw_endpoint.config.bootstrap->get(addresses.fence, peer, "endpoint", &status, sizeof status);
    return status.is_open && status.kind == addresses.kind;
}

static void resolve(struct tw_connection *connection)
{
    struct tw_name name = { .length = tw_endpoint.name.length };
    if (addresses.all)
        memcpy(name.bytes, addresses.all + (size_t)connection->peer * name.length, name.length);
    else
        tw_endpoint.config.bootstrap->get(addresses.fence, connection->peer, "address", name.bytes,
                                          name.length);
    TW_TRACE("fabric: fetched the address of PE %d", connection->peer);
    tw_endpoint_lock();
    /* Providers ignore the context here, but a layer between can learn from it whose address this is. */
    int count = fi_av_insert(tw_endpoint.av, name.bytes, 1, &connection->address, 0, &connection->peer);
    tw_endpoint_check(count == 0 ? -FI_EADDRNOTAVAIL : count, "add a peer's address");
    connection->resolved = true;
    tw_list_remove(&tw_connections.unresolved, &connection->unresolved_link);
    tw_sleeper_unlock(true);
}

static void *resolve_until_stopped(void *unused)
{
    for (;;) {
        unsigned key = tw_event_prepare(&tw_connections.created);
        tw_endpoint_lock();
        struct tw_link *oldest = tw_connections.unresolved.first;
        bool resolving = addresses.resolving;
        tw_endpoint_unlock();
        if (!resolving)
            return unused;
        if (oldest)
            resolve(TW_CONTAINER(oldest, struct tw_connection, unresolved_link));
        else
            tw_event_wait(&tw_connections.created, key, 3600 * TW_SECOND);
    }
}

void tw_addresses_start(void)
{
    addresses.resolving = true;
    addresses.resolver = tw_thread_start("twill-resolver", resolve_until_stopped);
}

void tw_addresses_stop(void)
{
    tw_endpoint_lock();
    addresses.resolving = false;
    tw_endpoint_unlock();
    tw_event_signal(&tw_connections.created);
    pthread_join(addresses.resolver, NULL);
    free(addresses.all);
    addresses.all = NULL;
}

void tw_addresses_gather(void)
{
    char *all = tw_calloc((size_t)tw_endpoint.config.peers, tw_endpoint.name.length);
    tw_endpoint.config.bootstrap->allgather(tw_endpoint.name.bytes, tw_endpoint.name.length, all);
    tw_addresses_stop(); /* it may be in the launcher still */
    addresses.all = all;
    tw_addresses_start();
}
