/* Rendezvous: a long message stays with its sender until it has been matched. The receiver then gets it if it
 * lies in symmetric memory, or the sender puts it if the receive does, or else streams it. Under the progress
 * lock. */
#pragma once

#include "msg/record.h"

void tw_rendezvous_start(void);
void tw_rendezvous_stop(void);

/* Sends the RTS. */
void tw_rendezvous_send(struct tw_msg *send);

bool tw_rendezvous_is_valid(const struct tw_rts_header *rts);

/* The receive has matched this RTS, and its cursor covers what it takes. True if it is done already. */
bool tw_rendezvous_receive(struct tw_msg *receive, const struct tw_rts_header *rts);

/* Puts the first bytes of a send's data, and then issues `end`, which tells the receiver. True if the send is
 * done already. */
bool tw_rendezvous_put(struct tw_msg *send, struct tw_symaddr dest, size_t bytes, struct tw_op *end);
