/* One call to the provider, from its description to its completion. Submitting never fails: what the
 * provider cannot take yet waits in a backlog, where no peer holds up another. Under the transport's lock. */
#pragma once

#include "transport/endpoint.h"
#include "transport/pool.h"
#include "transport/profile.h"

#include <rdma/fi_trigger.h>

enum tw_fragment_kind {
    TW_FRAGMENT_SEND,
    TW_FRAGMENT_RECEIVE,
    TW_FRAGMENT_WRITE,
    TW_FRAGMENT_READ,
    TW_FRAGMENT_ATOMIC
};

/* A place in a vector of local memory. */
struct tw_cursor {
    const struct iovec *piece;
    size_t skip;
};

struct tw_fragment {
    union { /* the provider's until the completion; first, so that its address is the operation's */
        struct fi_context2 context;
        struct fi_triggered_context2 trigger;
    };
    struct tw_fragment *next, *made_before;
    struct {
        enum tw_fragment_kind kind;
        int peer; /* -1 for a receive from anyone */
        uint64_t flags;
        uint64_t tag, address, key;
        size_t pieces, bytes;
        void *descriptor;
        struct fid_mr *region;    /* registered for this operation alone */
        struct tw_buffer *buffer; /* goes back to the pool with it */
        bool unregistered;        /* its memory is registered when its turn comes */
        bool flushed;             /* a write that a read follows */
        unsigned holds;           /* completions that must come besides the first: see tw_fragment_release */
        struct tw_fragment *next_flushed; /* a read's list of the writes that it follows */
        void (*posted)(struct tw_fragment *op);
        /* Runs inside a poll. For a receive, `bytes` is what came: 0 if it failed. */
        void (*finish)(struct tw_fragment *op, size_t bytes);
        /* The rest is for whoever made the operation. */
        struct tw_transfer *transfer;
        struct tw_cursor cursor;
        struct tw_wire_request request;
    };
    struct iovec local[TW_VECTOR_LIMIT];
    char injected[128];
};

/* An atomic's buffer holds this, and its one local piece is the result. */
struct tw_fragment_atomic {
    union tw_word {
        uint32_t narrow;
        uint64_t wide;
    } operand, compare, result;
    enum fi_op op;
};

void tw_fragments_open(void);
/* After the endpoint's fid is closed. */
void tw_fragments_close(void);

struct tw_fragment *tw_fragment_new(enum tw_fragment_kind kind, int peer,
                                    void (*finish)(struct tw_fragment *op, size_t bytes));
void tw_fragment_free(struct tw_fragment *op);
/* The same, as a finish function. */
void tw_fragment_discard(struct tw_fragment *op, size_t bytes);

/* Gives the operation one piece of local memory, and registers it if need be. False if that fails. */
bool tw_fragment_try_memory(struct tw_fragment *op, void *base, size_t bytes);
/* The same, but any registration waits until the operation is posted, and until earlier ones have released
 * enough locked memory. If that never suffices, the job ends. */
void tw_fragment_memory(struct tw_fragment *op, void *base, size_t bytes);

/* Counts one of the completions that the operation waits for, and finishes it at the last. */
void tw_fragment_release(struct tw_fragment *op, size_t bytes);

void tw_fragment_submit(struct tw_fragment *op);

/* The same, by the next poll at the latest, so that the answer to a message need not wait for it. */
void tw_fragment_submit_soon(struct tw_fragment *op);

/* Posts a triggered operation now or not at all. It takes no place in the queue: the caller bounds these. */
bool tw_fragment_post_triggered(struct tw_fragment *op);

/* Sends a short message with no operation and no completion. False if it must go the long way. */
bool tw_fragment_inject(int peer, const void *message, size_t bytes);

/* Finishes what has completed and retries the backlog. Says whether anything happened. */
bool tw_fragments_progress(void);

/* Whether the backlog holds anything, and whether it holds a transmit to one peer. */
bool tw_fragments_backlogged(void);
bool tw_fragments_stalled(int peer);
