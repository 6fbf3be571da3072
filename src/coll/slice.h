/* How data is divided among the members of a node, or among the nodes. Pure. */
#pragma once

#include "base/compiler.h"

#include <stddef.h>

struct tw_slice {
    size_t start, end; /* in bytes */
};

TW_INLINE size_t tw_slice_bytes(struct tw_slice slice) { return slice.end - slice.start; }

/* Even parts, cut at whole cache lines. The part after the last starts at the end. */
TW_INLINE size_t tw_slice_start(size_t bytes, int parts, int index)
{
    return index == parts ? bytes : bytes / 64 * (size_t)index / (size_t)parts * 64;
}

TW_INLINE struct tw_slice tw_slice_of(size_t bytes, int parts, int index)
{
    return (struct tw_slice){ tw_slice_start(bytes, parts, index), tw_slice_start(bytes, parts, index + 1) };
}

/* One of the two halves. */
TW_INLINE struct tw_slice tw_slice_half(struct tw_slice whole, int upper)
{
    size_t middle = whole.start + tw_slice_bytes(whole) / 128 * 64;
    return upper ? (struct tw_slice){ middle, whole.end } : (struct tw_slice){ whole.start, middle };
}
