/* Atomics that the provider executes, on aligned words of 32 and 64 bits. Under the transport's lock. */
#pragma once

#include "transport/transfer.h"

/* Ends the job unless the provider really has every atomic of net.h. */
void tw_atomics_confirm(void);

bool tw_atomic_start(struct tw_transfer *transfer);

/* Describes the atomic without starting it. NULL while it must wait for a key or a buffer. */
struct tw_fragment *tw_atomic_describe(const struct tw_transfer *transfer);
