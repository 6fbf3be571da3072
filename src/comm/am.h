/* Active messages: a header, and perhaps data, for a handler on any PE. They reach a neighbour through its
 * queue in shared memory, and any other PE as records in a batch, which a relay passes on through that queue.
 * Those of one stream to one PE are handled in the order sent. A flush leaves them handled or in the queue,
 * and tw_progress_catch_up handles the latter. Thread-safe.
 *
 * To add a message: give it an id here, and register its handler when its layer starts. */
#pragma once

#include "comm/op.h"

enum tw_am_id {
    TW_AM_PEER_STATE, /* comm/peer_state.c */
    TW_AM_EAGER,      /* this and the next four are src/msg's */
    TW_AM_RTS,
    TW_AM_CTS,
    TW_AM_DATA,
    TW_AM_CREDIT,
    TW_AM_COUNTER_ADD, /* this and the next are trigger/counter.c's */
    TW_AM_COUNTER_DUE,
    TW_AM_STATUS, /* check/status.c */
    TW_AM_STATS,  /* check/stats_gather.c */
    TW_AM_EXIT,   /* runtime/exit.c */
    TW_AM_IDS,
};

/* A handler runs under the progress lock, on whichever thread polls. It may post and send, and must not wait.
 * The message is 8-byte aligned, and is valid until it returns. It returns false if that is malformed. */
typedef bool tw_am_handler(int source, const void *message, size_t bytes);

/* Between tw_comm_prepare and tw_comm_start. */
void tw_am_register(enum tw_am_id id, tw_am_handler *handler);
bool tw_am_dispatch(int source, size_t id, const void *message, size_t bytes);

/* For a message that any PE of the target's node can carry out, so that it keeps its place among puts and
 * atomics. A relay calls this handler. If that sets `forward_as`, the relay also passes the message on, under
 * that id. For other messages the lookup gives NULL. */
typedef bool tw_am_relay_handler(int target, const void *message, size_t bytes, size_t *forward_as);
void tw_am_register_for_relay(enum tw_am_id id, tw_am_relay_handler *handler);
tw_am_relay_handler *tw_am_handler_for_relay(size_t id);

/* Sends a header of a multiple of 8 bytes, up to TW_AM_HEADER_LIMIT. The flags are 0 or TW_OP_URGENT. It
 * never waits or fails: what cannot leave yet is copied. So the caller bounds what it has outstanding, by its
 * protocol or by asking tw_op_may_take first. */
void tw_am_send(unsigned stream, int pe, enum tw_am_id id, const void *header, size_t bytes, unsigned flags);

/* The same message, not yet posted, to be another operation's `next`. */
struct tw_op *tw_am_new(unsigned stream, int pe, enum tw_am_id id, const void *header, size_t bytes,
                        unsigned flags);

/* Makes a message of a record that the caller owns, to be posted with tw_op_post. Nothing is copied. */
TW_INLINE void tw_am_set(struct tw_op *op, enum tw_am_id id, const void *header, size_t header_bytes)
{
    op->am = (struct tw_op_am){ id, header, header_bytes, NULL };
}
