/* The direct path: operations that the provider carries out, as fragments, outside any batch. Private to
 * src/comm, but for arming. The first two need the stream's lock. */
#pragma once

#include "comm/op.h"

/* Posts as many fragments as the transport takes, and counts them in the operation. True if none is left. */
bool tw_direct_post(struct tw_op *op);

/* When every fragment has completed: true if the operation is a loop of compare-and-swap that must go on. */
bool tw_direct_must_repeat(struct tw_op *op);

/* Hands the provider a put, a get or one atomic, to hold until it is posted with the result as its `armed`.
 * NULL if the provider cannot hold it. The record itself is not kept. */
struct tw_net_armed *tw_direct_arm(const struct tw_op *op);
