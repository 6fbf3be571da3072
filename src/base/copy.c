#include "base/copy.h"

#include <stdint.h>

/* Loading four before storing any lets the CPU write two to a cache line at once. */
#define COPY_WORDS(type)                                                                     \
    typedef type __attribute__((may_alias, aligned(1))) word;                                \
    for (; count >= 4; count -= 4, dest += 4 * to, source += 4 * from) {                     \
        type a = *(const word *)source, b = *(const word *)(source + from);                  \
        type c = *(const word *)(source + 2 * from), d = *(const word *)(source + 3 * from); \
        *(word *)dest = a;                                                                   \
        *(word *)(dest + to) = b;                                                            \
        *(word *)(dest + 2 * to) = c;                                                        \
        *(word *)(dest + 3 * to) = d;                                                        \
    }

TW_INLINE void copy_each(char *dest, const char *source, struct tw_blocks blocks, size_t bytes)
{
    ptrdiff_t to = blocks.dest_stride, from = blocks.source_stride;
    size_t count = blocks.count;
    if (bytes == 8) {
        COPY_WORDS(uint64_t)
    } else if (bytes == 4) {
        COPY_WORDS(uint32_t)
    }
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++)
        memmove(dest + (ptrdiff_t)i * to, source + (ptrdiff_t)i * from, bytes);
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
