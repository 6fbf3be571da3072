/* The element-wise arithmetic of reductions and scans. Pure. */
#pragma once

#include <stddef.h>

enum tw_type {
    TW_INT8,
    TW_INT16,
    TW_INT32,
    TW_INT64,
    TW_UINT8,
    TW_UINT16,
    TW_UINT32,
    TW_UINT64,
    TW_FLOAT,
    TW_DOUBLE,
    TW_LONG_DOUBLE,
    TW_COMPLEX_FLOAT,
    TW_COMPLEX_DOUBLE,
    TW_TYPES,
};

enum tw_reduce_op { TW_AND, TW_OR, TW_XOR, TW_MIN, TW_MAX, TW_SUM, TW_PROD, TW_REDUCE_OPS };

/* out[i] = left[i] op right[i]. The output may be either input, but must not partly overlap one. */
typedef void tw_combine_fn(void *out, const void *left, const void *right, size_t count);

/* The fastest form for this CPU, or NULL if the type has no such operation. */
tw_combine_fn *tw_combiner(enum tw_type type, enum tw_reduce_op op);
size_t tw_type_bytes(enum tw_type type);

/* An element-wise operation on `count` elements of `width` bytes. */
struct tw_reduction {
    tw_combine_fn *combine;
    size_t count, width;
};

static inline struct tw_reduction tw_reduction_of(enum tw_type type, enum tw_reduce_op op, size_t count)
{
    return (struct tw_reduction){ tw_combiner(type, op), count, tw_type_bytes(type) };
}
