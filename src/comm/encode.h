/* The origin's side of a batch: writes an operation as records. Private to src/comm; needs the stream's lock.
 */
#pragma once

#include "comm/stream.h"

/* Up to this size a put or get is always one record, and so may be a block of a strided one. */
enum { TW_ONE_RECORD_BYTES = 1024 };

/* Writes as much as there is room for, and advances the operation. True once all of it is written. */
bool tw_encode(struct tw_peer *peer, struct tw_op *op);
