/* Puts and gets by whichever path reaches the PE. PEs are numbered in the world and known to exist, and
 * sizes are not 0. An address that is not symmetric ends the job. Thread-safe. */
#pragma once

#include "comm/atomic.h"
#include "comm/context.h"
#include "memory/map.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Unless blocking, the local buffer stays in use until quiet. */
void tw_put(struct tw_context *context, void *dest, const void *source, size_t bytes, int pe, bool blocking);
void tw_get(struct tw_context *context, void *dest, const void *source, size_t bytes, int pe, bool blocking);

/* `count` blocks of `bytes`. Strides are in bytes, from the start of one block to the start of the next. */
struct tw_blocks {
    size_t bytes, count;
    ptrdiff_t dest_stride, source_stride;
};

/* The place of the first block. Ends the job unless all of them are symmetric. */
struct tw_symaddr tw_symaddr_of_blocks(const void *first, size_t bytes, size_t count, ptrdiff_t stride,
                                       bool writing);

/* Both block. */
void tw_put_blocks(struct tw_context *context, void *dest, const void *source, struct tw_blocks blocks,
                   int pe);
void tw_get_blocks(struct tw_context *context, void *dest, const void *source, struct tw_blocks blocks,
                   int pe);

/* The signal's op is TW_ATOMIC_SET or TW_ATOMIC_ADD. Here bytes may be 0. */
struct tw_signal {
    uint64_t *word, value;
    enum tw_atomic_op op;
};

void tw_put_signal(struct tw_context *context, void *dest, const void *source, size_t bytes,
                   struct tw_signal signal, int pe, bool blocking);
