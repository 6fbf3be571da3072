/* Pieces that the target's CPU serves: all of them where there is no RMA, and large misaligned reads.
 * Short ones ride in a message. A long one is a fragment, sent only once its receive is posted in place.
 * Replies find their piece by a small id. Under the transport's lock. */
#pragma once

#include "transport/transfer.h"

void tw_rendezvous_open(void);

bool tw_rendezvous_begin(struct tw_transfer *transfer);

/* Has the owner write the read's first local piece. False, and nothing done, if that cannot be registered. */
bool tw_rendezvous_reverse_get(struct tw_transfer *transfer, struct tw_fragment *op);

/* Takes a request or a reply, whose data, if it has any, follows it and has the length that it states. */
void tw_rendezvous_serve(int peer, enum tw_wire_kind kind, const struct tw_wire_request *request);
