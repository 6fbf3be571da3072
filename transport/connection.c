#include "transport/connection.h"

#include "base/error.h"
#include "base/hash.h"

#include <stdlib.h>

struct tw_connections tw_connections;

void tw_connections_close(void)
{
    TW_CONNECTIONS_FOR_EACH (connection)
        free(connection);
    tw_table_clear(&tw_connections.by_peer);
    tw_connections = (struct tw_connections){ 0 };
}

static struct tw_connection *create(int peer, uint64_t key)
{
    TW_ASSERT(peer >= 0 && peer < tw_endpoint.config.peers);
    struct tw_connection *connection = tw_calloc(1, sizeof *connection);
    connection->peer = peer;
    tw_table_add(&tw_connections.by_peer, &connection->entry, key);
    tw_list_append(&tw_connections.all, &connection->link);
    tw_list_append(&tw_connections.unresolved, &connection->unresolved_link);
    tw_connections.counts.connections++;
    tw_event_signal(&tw_connections.created);
    return connection;
}

struct tw_connection *tw_connection_find_or_create(int peer)
{
    uint64_t key = tw_hash(0, (uint64_t)peer); /* one-to-one */
    struct tw_table_entry *entry = tw_table_find(&tw_connections.by_peer, key);
    return tw_connections.latest =
               entry ? TW_CONTAINER(entry, struct tw_connection, entry) : create(peer, key);
}

struct tw_net_counts tw_net_counts(void)
{
    tw_endpoint_lock();
    struct tw_net_counts counts = tw_connections.counts;
    tw_endpoint_unlock();
    return counts;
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
