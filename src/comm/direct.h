/* The direct path: operations that the provider carries out, as fragments, outside any batch. Private to
 * src/comm, but for the last. The first two need the stream's lock. */
#pragma once

#include "comm/op.h"

/* Posts as many fragments as the transport takes, and counts them in the operation. True if none is left. */
bool tw_direct_post(struct tw_op *op);

/* When every fragment has completed: true if the operation is a loop of compare-and-swap that must go on. */
bool tw_direct_must_repeat(struct tw_op *op);

/* Describes an operation for tw_net_offload, but for its counter and notifications. False unless it is a put
 * or get of one piece, or one atomic that fetches and compares nothing. */
bool tw_direct_describe_offload(const struct tw_op *op, struct tw_net_offload *offload);
