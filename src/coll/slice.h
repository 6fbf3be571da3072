/* How the members of a node divide a large reduction or scan among themselves. */
#pragma once

#include "coll/node.h"

struct tw_slice {
    size_t start, end; /* in bytes */
};

/* This member's share, in whole cache lines. */
static inline struct tw_slice tw_own_slice(const struct tw_communicator *comm, size_t bytes)
{
    size_t share = TW_ROUND_UP(bytes / (size_t)comm->node_size + 1, (size_t)64);
    size_t start = share * (size_t)comm->node_rank;
    return (struct tw_slice){ TW_MIN(start, bytes), TW_MIN(start + share, bytes) };
}

/* A total that overflows ends the job. */
static inline size_t tw_reduction_bytes(struct tw_reduction reduction, const void *dest)
{
    size_t bytes;
    if (__builtin_mul_overflow(reduction.count, reduction.width, &bytes))
        tw_map_refuse(dest, SIZE_MAX);
    return bytes;
}
