/* Ordered messages with credits, over a fabric that promises no order. At most a window of messages to a peer
 * is unacknowledged, and later ones wait here. Under the endpoint's lock. */
#pragma once

#include "transport/connection.h"
#include "transport/wire.h"

void tw_messages_open(void);
void tw_messages_close(void);

/* Each kind of control message has one handler, which runs inside a poll and keeps the lock. */
typedef void tw_control_handler(struct tw_connection *connection, const struct tw_wire_control *control);
void tw_message_set_handler(enum tw_wire_kind kind, tw_control_handler *handler);

/* Never refused, so the caller's protocol must bound how many it sends. */
void tw_message_send_control(struct tw_connection *connection, enum tw_wire_kind kind,
                             const struct tw_wire_control *control);

/* Has the peer acknowledge all that was sent so far, unless an earlier ping is still unanswered. */
void tw_message_ping(struct tw_connection *connection);

/* Tells the peer its credit now, unless a message that will is waiting to be posted. */
void tw_message_send_credit(struct tw_connection *connection);

/* Decodes one arrival. It releases the lock around the deliver callback. */
void tw_message_arrive(const struct tw_wire_header *header, size_t bytes);

/* Posts the last message's receive again. That is left to the next poll, so that a reply can leave first. */
void tw_messages_repost(void);
