/* Local memory in pieces, and a cursor that moves through it in order. Pure. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <sys/uio.h>

struct tw_iov {
    const struct iovec *pieces;
    size_t count, bytes;
};

/* A vector of one piece, which lasts until the end of the enclosing block. */
#define TW_IOV(base, bytes) ((struct tw_iov){ &(struct iovec){ (void *)(base), bytes }, 1, bytes })

/* False for no pieces, a piece that has a length but no address, or an impossible total. */
bool tw_iov_measure(const struct iovec *pieces, size_t count, struct tw_iov *iov);

struct tw_iov_cursor {
    const struct iovec *piece;
    size_t skip, left; /* bytes already passed in that piece, and still to go in all */
};

static inline struct tw_iov_cursor tw_iov_start(const struct tw_iov *iov)
{
    return (struct tw_iov_cursor){ iov->pieces, 0, iov->bytes };
}

/* Each moves on by `bytes`, which is at most what is left. */
void tw_iov_gather(struct tw_iov_cursor *cursor, void *to, size_t bytes);
void tw_iov_scatter(struct tw_iov_cursor *cursor, const void *from, size_t bytes);

/* Moves past the next contiguous run, of 1 to `limit` bytes, and returns it. Some bytes must be left. */
struct iovec tw_iov_next(struct tw_iov_cursor *cursor, size_t limit);
