/* Symmetric memory is a few segments: the heap, and those of the executable. A symmetric address is a segment
 * and an offset, which mean the same on every PE. */
#pragma once

#include "base/compiler.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TW_SEGMENT_HEAP, TW_SEGMENT_DATA, TW_SEGMENTS = 8 };

struct tw_segment {
    char *base;
    size_t bytes;
    bool writable;
    bool identical; /* code and constants, which every PE can read from its own copy */
};

struct tw_symaddr {
    unsigned segment;
    size_t offset;
};

TW_INLINE bool tw_segment_holds(const struct tw_segment *segment, size_t offset, size_t bytes)
{
    /* Segments are whole pages, so one comparison does for a word; a misaligned one meets a guard page. */
    if (__builtin_constant_p(bytes) && bytes <= 16)
        return offset < segment->bytes;
    return offset < segment->bytes && bytes <= segment->bytes - offset;
}
