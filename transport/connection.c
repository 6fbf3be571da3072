#include "transport/connection.h"

#include "base/error.h"

#include <stdlib.h>

struct tw_connections tw_connections;

void tw_connections_open(void)
{
    size_t peers = (size_t)tw_endpoint.config.peers;
    tw_connections = (struct tw_connections){ .by_peer = tw_calloc(peers, sizeof(struct tw_connection *)) };
}

void tw_connections_close(void)
{
    TW_CONNECTIONS_FOR_EACH (connection)
        free(connection);
    free(tw_connections.by_peer);
    tw_connections = (struct tw_connections){ 0 };
}

struct tw_connection *tw_connection_create(int peer)
{
    TW_ASSERT(peer >= 0 && peer < tw_endpoint.config.peers);
    struct tw_connection *connection = tw_connections.by_peer[peer] = tw_calloc(1, sizeof *connection);
    connection->peer = peer;
    connection->address = tw_endpoint.addresses[peer];
    tw_list_append(&tw_connections.all, &connection->link);
    return connection;
}

void tw_connection_fail(struct tw_connection *connection, int error)
{
    if (tw_connections.failed)
        return;
    TW_TRACE("fabric: an operation for PE %d failed with error %d", connection->peer, error);
    tw_connections.failed = connection;
    tw_connections.error = error;
    tw_connections.failed_ns = tw_now_ns();
}

void tw_connection_reject(const struct tw_connection *connection, const char *fault)
{
    tw_fatal("a message from PE %d %s. Check that all PEs run the same build, and that the network is sound.",
             connection->peer, fault);
}
