/* Local memory in pieces, and copying through it in order. Pure. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <sys/uio.h>

struct tw_vector {
    const struct iovec *pieces;
    size_t count, bytes;
};

/* False for no pieces, a piece that has a length but no address, or an impossible total. */
bool tw_vector_measure(const struct iovec *pieces, size_t count, struct tw_vector *vector);

struct tw_stream {
    const struct iovec *piece;
    size_t skip, left; /* bytes already passed in that piece, and still to go in all */
};

/* The first `bytes` of the vector. */
static inline struct tw_stream tw_stream_of(const struct tw_vector *vector, size_t bytes)
{
    return (struct tw_stream){ vector->pieces, 0, bytes };
}

/* Each moves on by `bytes`, which is at most what is left. */
void tw_stream_gather(struct tw_stream *stream, void *to, size_t bytes);
void tw_stream_scatter(struct tw_stream *stream, const void *from, size_t bytes);
