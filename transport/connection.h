/* The transport's record of one peer, made at first use and kept until close. Each group of fields belongs to
 * the file that its comment names. Under the endpoint's lock. */
#pragma once

#include "base/list.h"
#include "base/table.h"
#include "transport/endpoint.h"

/* A peer's use of one of the provider's queues. */
struct tw_queue_share {
    struct tw_link link;    /* among those that have a backlog */
    struct tw_list backlog; /* fragments that could not be posted yet, oldest first */
    unsigned posted;
};

struct tw_connection {
    struct tw_link link;
    struct tw_table_entry entry;
    int peer;

    /* address.c. Nothing is transmitted until the address is resolved. */
    bool resolved;
    fi_addr_t address;
    struct tw_link unresolved_link;

    /* pool.c */
    unsigned buffers;

    /* fragment.c */
    unsigned started;        /* fragments of this PE's puts, gets and atomics that are not complete */
    uint32_t long_completed; /* counts the completed ones of 64 KiB or more */
    struct tw_queue_share transmits, receives;

    /* message.c. The counts wrap, and only their differences matter. */
    uint32_t sent, transmitted, acked; /* messages given a number, let through by credits, and delivered */
    uint32_t delivered, reported;      /* the peer's messages, and how many of those it has been told of */
    uint32_t unposted;                 /* messages in the backlog */
    uint32_t ping;                     /* the sequence number of the last ping */
    bool pinged;                       /* that ping is not acknowledged yet */
    struct tw_list waiting;            /* buffers that wait for credits */
    struct tw_list early;              /* copies of messages that overtook another */

    /* write_sequence.c */
    uint64_t writes_posted, writes_arrived;

    /* remote.c, flush.c and two_sided.c */
    unsigned awaited_keys;
    struct tw_fragment *flush; /* the read that the next poll posts, or NULL */
    unsigned served;           /* the peer's fragments that this PE is sending, receiving or writing */

    /* peer_timeout.c, as of its last check */
    bool owed_reply, is_listed; /* the second: in tw_connections.owing */
    struct tw_link owing_link;
    uint32_t progress;
    uint64_t silent_ns;
};

struct tw_connections {
    struct tw_table by_peer;
    struct tw_connection *latest; /* that was looked up, or NULL */
    struct tw_list all, unresolved;
    struct tw_list owing;    /* all that owe a reply, and some that no longer do */
    struct tw_event created; /* signalled for each new one */
    struct tw_net_counts counts;
    struct tw_connection *failed; /* the first on which the provider failed an operation, or NULL */
    int error;
    uint64_t failed_ns;
};
extern struct tw_connections tw_connections TW_HIDDEN;

void tw_connections_close(void);

struct tw_connection *tw_connection_find_or_create(int peer);

TW_INLINE struct tw_connection *tw_connection_of(int peer)
{
    struct tw_connection *latest = tw_connections.latest;
    return latest && latest->peer == peer ? latest : tw_connection_find_or_create(peer);
}

#define TW_CONNECTIONS_FOR_EACH(each) TW_LIST_FOR_EACH (each, &tw_connections.all, struct tw_connection, link)

/* Whether a message to the peer is unacknowledged, or a fragment to it is incomplete. */
static inline bool tw_connection_owes_reply(const struct tw_connection *connection)
{
    return connection->acked != connection->sent || connection->started;
}

/* Call whenever that becomes true. */
TW_INLINE void tw_connection_expect_reply(struct tw_connection *connection)
{
    if (tw_likely(connection->is_listed))
        return;
    connection->is_listed = true;
    tw_list_append(&tw_connections.owing, &connection->owing_link);
}

/* Records that the provider failed an operation. The job ends a little later, in tw_net_check_peers, so that
 * a launcher that knows of a dead PE, or a global exit under way, can report first. */
void tw_connection_fail(struct tw_connection *connection, int error);

/* Ends the job because of a malformed message. `fault` completes "a message from PE 3 ...". */
_Noreturn void tw_connection_reject(const struct tw_connection *connection, const char *fault);
