/* Where registering pins pages, a segment is registered in chunks, whose bounds are the same on every peer.
 * A chunk is at most an eighth of what lies before it, within 2 to 256 MiB: eight chunks for each doubling
 * up to 4 GiB, and 16,440 for 4 TiB. Pure. */
#pragma once

#include "base/compiler.h"

#include <stddef.h>

enum { TW_CHUNK_UNIT_BITS = 21, TW_CHUNK_SHIFT_LIMIT = 7 };

static inline size_t tw_chunk_at(size_t offset)
{
    size_t units = offset >> TW_CHUNK_UNIT_BITS;
    size_t shift = TW_MIN((size_t)(60 - __builtin_clzll(units | 8)), (size_t)TW_CHUNK_SHIFT_LIMIT);
    return 8 * shift + (units >> shift);
}

static inline size_t tw_chunk_start(size_t chunk)
{
    size_t shift = chunk < 8 ? 0 : TW_MIN(chunk / 8 - 1, (size_t)TW_CHUNK_SHIFT_LIMIT);
    return (chunk - 8 * shift) << (shift + TW_CHUNK_UNIT_BITS);
}
