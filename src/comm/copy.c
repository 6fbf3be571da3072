#include "comm/copy.h"

TW_INLINE void copy_each(char *dest, const char *source, struct tw_blocks blocks, size_t bytes)
{
#pragma GCC unroll 4
    for (size_t i = 0; i < blocks.count; i++)
        memmove(dest + (ptrdiff_t)i * blocks.dest_stride, source + (ptrdiff_t)i * blocks.source_stride,
                bytes);
}

void tw_copy_blocks(void *dest, const void *source, struct tw_blocks blocks)
{
    if (blocks.dest_stride == (ptrdiff_t)blocks.bytes && blocks.source_stride == (ptrdiff_t)blocks.bytes) {
        tw_copy(dest, source, blocks.bytes * blocks.count);
        return;
    }
    /* A constant size makes each block one load and one store. */
    switch (blocks.bytes) {
    case 1: copy_each(dest, source, blocks, 1); break;
    case 2: copy_each(dest, source, blocks, 2); break;
    case 4: copy_each(dest, source, blocks, 4); break;
    case 8: copy_each(dest, source, blocks, 8); break;
    case 16: copy_each(dest, source, blocks, 16); break;
    default: copy_each(dest, source, blocks, blocks.bytes);
    }
}
