/* The operation record: a put, get, atomic or active message, from its posting to its completion.
 *
 * Its owner fills it in, posts it (order.h), and keeps it and its memory until it completes. It lies on a
 * waiting thread's stack, inside a request, or in its stream's pool. */
#pragma once

#include "base/copy.h"
#include "base/iov.h"
#include "base/list.h"
#include "comm/atomic.h"
#include "memory/map.h"
#include "transport/net.h"

#include <stdatomic.h>

/* A stream orders its operations to each PE, and is the scope of a fence or a flush. The library has streams
 * of its own, so that the program's quiets and its long messages do not wait for each other. */
enum tw_stream_id {
    TW_STREAM_DEFAULT,    /* the default context, and the program's tagged messages */
    TW_STREAM_LIBRARY,    /* collectives, locks, and the replies of the message protocols */
    TW_STREAM_RENDEZVOUS, /* the data of long messages */
    TW_STREAM_CONTROL,    /* status, exit and peer states; the detection of deadlock ignores it */
    TW_STREAM_CONTEXTS,   /* the first of those that created contexts share */
    TW_STREAM_PRIVATE = TW_STREAM_CONTEXTS + 14, /* the first of those for private contexts */
    TW_STREAMS = TW_STREAM_PRIVATE + 128,
};

/* Counts operations that have not completed. The owner sets the count before it posts them. */
struct tw_completion {
    atomic_uint count;
    /* Called under the progress lock when the count reaches 0. NULL for an owner that waits on the count. */
    void (*done)(struct tw_completion *completion);
};

/* The acquire pairs with the release that completes an operation. */
TW_INLINE bool tw_completion_is_done(const struct tw_completion *completion)
{
    return !atomic_load_explicit(&completion->count, memory_order_acquire);
}

enum tw_op_kind {
    TW_OP_PUT,
    TW_OP_GET,
    TW_OP_PUT_BLOCKS,
    TW_OP_GET_BLOCKS,
    TW_OP_ATOMIC,
    TW_OP_AM,
    /* Moves nothing, and completes after all that was posted to its PE before it. As RMA, it covers only the
     * injected puts. */
    TW_OP_FLUSH,
};

enum {
    /* The provider moves the data, or executes the atomic. Otherwise it travels as records in batches. */
    TW_OP_RMA = 1,
    /* It completes once it has taken effect at the target, and any fetched data is in place. Otherwise it
     * completes once its local memory is free, and no later record can overtake it. */
    TW_OP_ACKED = 2,
    /* Its batch leaves at once. Otherwise it may wait for the batch's deadline. */
    TW_OP_URGENT = 4,
    TW_OP_POOLED = 8,
};

/* One operation on each of `count` consecutive words. The arrays need no alignment. */
struct tw_op_atomic {
    enum tw_atomic_op op;
    unsigned width;
    size_t count;
    const char *operands, *compares;
    char *results;       /* or NULL */
    uint64_t guess, old; /* for a loop of compare-and-swap */
};

/* The header, of a multiple of 8 bytes and at most TW_AM_HEADER_LIMIT, is followed by the operation's local
 * data. Long data is cut into fragments, and each of them is a message with the whole header. */
struct tw_op_am {
    unsigned id;
    const void *header;
    size_t header_bytes;
    void *copy; /* freed with a pooled record */
};
enum { TW_AM_HEADER_LIMIT = 1024 };

/* A message with more data than this goes straight to its PE, as RMA does. */
enum { TW_AM_RELAYED_BYTES = 128 << 10 };

struct tw_op {
    struct tw_link link;
    uint8_t kind, flags, stream;
    int pe;
    struct tw_completion *completion; /* or NULL */
    struct tw_op *next;               /* to the same PE; issued as soon as it cannot overtake this one */
    struct tw_symaddr remote;         /* these three advance as the operation is issued */
    struct tw_iov_cursor local;
    struct tw_net_offloaded *offloaded; /* the provider has it already, so issuing it only releases it */

    /* For order.c. */
    struct tw_peer *peer;      /* through which it goes */
    struct tw_peer *account;   /* against whose quota it counts, if it is pooled */
    unsigned epoch, fragments; /* the stream's when it was posted; those with the transport */
    bool posting, borrows;     /* it has fragments left to post; one of them reads the owner's memory */
    struct tw_net_completion net;

    union {
        struct iovec piece; /* room for a local vector of one piece */
        uint64_t words[2];  /* or for an atomic's operands, or a short header */
    };
    union {
        struct tw_op_atomic atomic;
        struct tw_op_am am;
        struct {
            char *base; /* of the local side */
            struct tw_blocks shape;
        } blocks;
    };
};

/* Sets only the common fields, since clearing the whole record would cost as much as posting it. */
TW_INLINE void tw_op_init(struct tw_op *op, enum tw_op_kind kind, unsigned flags, unsigned stream, int pe,
                          struct tw_completion *completion)
{
    op->kind = (uint8_t)kind;
    op->flags = (uint8_t)flags;
    op->stream = (uint8_t)stream;
    op->pe = pe;
    op->completion = completion;
    op->next = NULL;
    op->local.left = 0;
    op->offloaded = NULL;
}

/* A vector of more than one piece must last as long as the record. */
TW_INLINE void tw_op_set_data(struct tw_op *op, struct tw_symaddr remote, const struct tw_iov *local)
{
    op->remote = remote;
    op->piece = local->pieces[0];
    op->local = (struct tw_iov_cursor){ local->count == 1 ? &op->piece : local->pieces, 0, local->bytes };
}

TW_INLINE void tw_op_set_atomic(struct tw_op *op, struct tw_symaddr remote, const struct tw_atomic *atomic,
                                void *result)
{
    op->remote = remote;
    tw_atomic_deliver(&op->words[0], atomic->operand, atomic->width);
    tw_atomic_deliver(&op->words[1], atomic->compare, atomic->width);
    op->atomic = (struct tw_op_atomic){
        atomic->op, atomic->width, 1, (char *)&op->words[0], (char *)&op->words[1], result, 0, 0
    };
}

TW_INLINE struct tw_atomic tw_op_next_atomic(const struct tw_op_atomic *all)
{
    return (struct tw_atomic){ all->op, all->width, tw_atomic_load_bits(all->operands, all->width),
                               all->op == TW_ATOMIC_COMPARE_SWAP
                                   ? tw_atomic_load_bits(all->compares, all->width)
                                   : 0 };
}

TW_INLINE void tw_op_advance_atomic(struct tw_op *op)
{
    struct tw_op_atomic *all = &op->atomic;
    op->remote.offset += all->width;
    all->count--;
    all->operands += all->width;
    if (all->op == TW_ATOMIC_COMPARE_SWAP)
        all->compares += all->width;
    if (all->results)
        all->results += all->width;
}
