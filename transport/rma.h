/* Pieces of puts and gets by RMA, of three kinds: injected, copied through the pool, and zero-copy.
 * Under the transport's lock. */
#pragma once

#include "transport/transfer.h"

bool tw_rma_start(struct tw_transfer *transfer);

/* Describes as much as one zero-copy call can move, without starting it. NULL if that cannot be done. */
struct tw_fragment *tw_rma_describe(const struct tw_transfer *transfer);
