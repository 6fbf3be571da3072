/* Copies that never leave an aligned word half-written, since a PE may be waiting on it. Pure. */
#pragma once

#include "base/compiler.h"

#include <stddef.h>
#include <string.h>

TW_INLINE void tw_copy(void *dest, const void *source, size_t bytes)
{
    if (bytes == 8)
        memcpy(dest, source, 8);
    else if (bytes == 4)
        memcpy(dest, source, 4);
    else if (bytes == 2)
        memcpy(dest, source, 2);
    else
        memmove(dest, source, bytes);
}

/* Ends a get from a neighbour, so that a flag read this way covers what its writer fenced before it. Every
 * load acquires on x86, where even a compiler barrier would cost the copy its tail call. */
TW_INLINE void tw_acquire_copied(void)
{
#ifndef __x86_64__
    __atomic_thread_fence(__ATOMIC_ACQUIRE);
#endif
}

/* `count` blocks of `bytes`. Strides are in bytes, from the start of one block to the start of the next. */
struct tw_blocks {
    size_t bytes, count;
    ptrdiff_t dest_stride, source_stride;
};

void tw_copy_blocks(void *dest, const void *source, struct tw_blocks blocks);
