/* Ordered messages with credits, over a fabric that promises no order. A peer gets at most a window of
 * messages that it has not yet taken; later ones wait here. Under the transport's lock. */
#pragma once

#include "transport/pool.h"

void tw_messages_open(void);
void tw_messages_close(void);

/* NULL while the pool is dry or the peer is behind, unless it is urgent. */
struct tw_buffer *tw_message_buffer(int peer, bool urgent);
void tw_message_send(int peer, enum tw_wire_kind kind, struct tw_buffer *buffer, size_t bytes);

/* Sends a request with no data after it. Never refused. */
void tw_message_request(int peer, enum tw_wire_kind kind, const struct tw_wire_request *request);

/* Has the peer confirm all that was sent so far, unless it has been asked already. */
void tw_message_ping(int peer);

/* How many messages the peer has confirmed, modulo 2^32, and whether that is all of them. */
uint32_t tw_message_confirmed(int peer);
bool tw_message_settled(int peer);

/* Decodes one arrival. It lets go of the lock around the deliver callback. */
void tw_message_arrive(const struct tw_wire_header *header, size_t bytes);

_Noreturn void tw_message_refuse(int peer, const char *fault);
