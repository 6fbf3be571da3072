#include "transport/peer_timeout.h"

#include "base/error.h"
#include "base/files.h"
#include "transport/library.h"
#include "transport/memlock.h"
#include "transport/message.h"
#include "transport/sleeper.h"

/* From a failed operation to the end of the job. */
#define GRACE_NS (2 * TW_SECOND)

static uint64_t checked_ns;

void tw_peer_timeout_open(void) { checked_ns = tw_now_ns(); }

/* A peer returns credits only with its own traffic or after half a window. So one that has made no progress
 * since the last check is pinged. */
static bool is_overdue(struct tw_connection *connection, uint64_t elapsed_ns)
{
    uint32_t progress = connection->acked + connection->long_completed;
    if (!connection->owed_reply || progress != connection->progress) {
        connection->owed_reply = true;
        connection->progress = progress;
        connection->silent_ns = 0;
        return false;
    }
    tw_message_ping(connection);
    bool overdue = connection->silent_ns >= tw_endpoint.config.peer_timeout_ns;
    connection->silent_ns += elapsed_ns;
    return overdue;
}

void tw_net_check_peers(void)
{
    uint64_t limit_ns = tw_endpoint.config.peer_timeout_ns;
    int self = tw_endpoint.config.self, silent = -1;
    tw_endpoint_lock();
    uint64_t now = tw_now_ns();
    /* A long gap means that this process was stopped, and perhaps its peers with it. */
    uint64_t elapsed_ns = TW_MIN(now - checked_ns, TW_MIN(limit_ns / 4 + 1, TW_SECOND));
    checked_ns = now;
    TW_LIST_FOR_EACH (connection, &tw_connections.owing, struct tw_connection, owing_link) {
        tw_connections.counts.checks++;
        if (!tw_connection_owes_reply(connection)) {
            connection->owed_reply = connection->is_listed = false;
            tw_list_remove(&tw_connections.owing, &connection->owing_link);
        } else if (limit_ns && is_overdue(connection, elapsed_ns)) {
            silent = TW_MAX(silent, connection->peer);
        }
    }
    bool failed = tw_connections.failed && now - tw_connections.failed_ns >= GRACE_NS;
    /* An adapter's connections are pinned too, so a lack of locked memory looks like a dead network. */
    bool exhausted = (failed || silent >= 0) && !tw_endpoint_can_pin(TW_MEMLOCK_RESERVE);
    const char *memlock = tw_memlock.limited && tw_endpoint.quirks->rdma
                              ? " That PE may also have run out of locked memory (ulimit -l)."
                              : "";
    tw_sleeper_unlock(false);
    if ((failed || silent >= 0) && !tw_can_open_files(1))
        tw_fatal_system("connect to another PE");
    if (exhausted)
        tw_fatal("no locked memory is left for the connection to PE %d. Raise its limit (ulimit -l).",
                 failed ? tw_connections.failed->peer : silent);
    if (failed)
        tw_fatal("PE %d lost its connection to PE %d: %s. Check that PE and the network between them.%s",
                 self, tw_connections.failed->peer, tw_libfabric.strerror(tw_connections.error), memlock);
    if (silent >= 0)
        tw_fatal(
            "PE %d has not answered PE %d for %g s. Check that PE and the network between them, or raise "
            "SHMEM_PEER_TIMEOUT (0 waits for ever).%s%s",
            silent, self, (double)limit_ns / (double)TW_SECOND,
            tw_endpoint.config.relays ? " It also relays for its neighbours, unless SHMEM_RELAY=0." : "",
            memlock);
}
