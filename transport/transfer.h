/* Puts, gets and atomics, cut into pieces that the fabric can take. A bounded number of transfers and
 * pieces is under way, in all and to each peer. Under the transport's lock. */
#pragma once

#include "transport/operation.h"

struct tw_net_transfer {
    int peer;
    unsigned segment;
    size_t offset;
    const struct iovec *local; /* the vector is copied, if need be; it totals at least one byte */
    size_t pieces;
    /* A get's data is in place, or an atomic has been executed, or a put's source is free and its data
     * will be visible before any message sent from now on is delivered. */
    void (*done)(void *argument);
    void *argument;
};

enum { TW_PIECE_LIMIT = 256 };

struct tw_transfer {
    struct tw_transfer *next;
    enum tw_fragment_kind kind; /* write, read or atomic */
    int peer;
    unsigned segment;
    size_t offset, left;     /* of what has not been started */
    struct tw_cursor cursor; /* likewise */
    unsigned unfinished;     /* pieces */
    bool borrows;            /* a piece uses the caller's memory */
    void (*done)(void *argument);
    void *argument;
    struct tw_net_atomic atomic;
    struct tw_net_armed *armed; /* its one piece is with the provider already */
    struct iovec single, *vector;
};

void tw_transfers_open(void);
void tw_transfers_close(void);

/* Starts the pieces that had to wait, and runs `done` callbacks, letting go of the lock around each. */
bool tw_transfers_progress(void);

/* Whether any transfer to the peer is unfinished, and a number that changes while bulk data moves. */
bool tw_transfers_pending(int peer);
uint32_t tw_transfers_moved(int peer);

/* For the protocols. Each has a start function that begins the transfer's next piece, or says no for now. */

/* Checks the caller's description and copies it. Whoever makes one that has no pieces frees it. */
struct tw_transfer *tw_transfer_new(enum tw_fragment_kind kind, const struct tw_net_transfer *request,
                                    const struct tw_net_atomic *atomic);
void tw_transfer_free(struct tw_transfer *transfer);

/* Starts it, but never ahead of an earlier transfer to the same peer. */
void tw_transfer_start(struct tw_transfer *transfer);

/* Lists up to `limit` of the next bytes in at most `*count` entries, and returns how many bytes that is. */
size_t tw_transfer_peek(const struct tw_transfer *transfer, size_t limit, struct iovec *entries,
                        size_t *count);

/* Makes the next bytes the operation's piece, or with no operation, counts them as done. */
void tw_transfer_advance(struct tw_transfer *transfer, struct tw_fragment *op, size_t bytes);

/* Ends a piece and frees its operation. It has the form of a finish function. */
void tw_transfer_finish_piece(struct tw_fragment *op, size_t bytes);

void tw_cursor_gather(struct tw_cursor cursor, void *to, size_t bytes);
void tw_cursor_scatter(struct tw_cursor cursor, const void *from, size_t bytes);
