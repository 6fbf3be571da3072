/* Batches: small operations to one PE, gathered into one message. Private to src/comm. Nothing here waits.
 *
 * A batch leaves when it is full, when a thread waits or flushes, or at its deadline. An operation from a
 * program that has not been using the fabric leaves at once. */
#pragma once

#include "comm/stream.h"
#include "comm/wire.h"

/* The size of a staged batch. A record of more than half of it is not staged if that can be helped. */
enum { TW_STAGED_BYTES = 8192 };

/* The fast paths, which take the stream's lock and need no operation record. Each appends one record. It
 * returns false, having done nothing, if the batch is full or the operation must queue behind something. */
bool tw_batch_put(unsigned stream, int pe, struct tw_symaddr dest, const void *source, size_t bytes);
bool tw_batch_get(unsigned stream, int pe, struct tw_symaddr source, void *dest, size_t bytes);
bool tw_batch_atomic(unsigned stream, int pe, struct tw_symaddr dest, const struct tw_atomic *atomic,
                     void *result);

/* These take each stream's lock too. Send gets the open batches on their way. Expire also asks for the
 * replies that operations wait for, and skips a stream that is locked. It returns the bytes that were waiting
 * for more records, and not for a buffer. */
void tw_batches_send(void);
size_t tw_batches_expire(void);

/* Totals over the program's streams, kept under SHMEM_STATS. */
void tw_batches_count(uint64_t *batches, uint64_t *bytes);

/* The rest need the stream's lock. */

/* Gives the open batch room for a record of `bytes`, and its reply room for `reply_bytes` more, sending and
 * opening batches as need be. False if that must wait. The caller writes at the cursor, and advances it. */
bool tw_batch_reserve(struct tw_peer *peer, size_t bytes, size_t reply_bytes);
void tw_batch_grow_reply(struct tw_reply *reply);

TW_INLINE size_t tw_batch_room(const struct tw_peer *peer)
{
    return (uintptr_t)peer->limit - (uintptr_t)peer->cursor;
}

TW_INLINE void tw_batch_expect(struct tw_peer *peer, struct tw_destination destination)
{
    struct tw_reply *reply = peer->reply;
    if (tw_unlikely(reply->count == reply->capacity))
        tw_batch_grow_reply(reply);
    reply->destinations[reply->count++] = destination;
    reply->bytes += destination.bytes * destination.count;
}

/* Ends a change to the peer: does what is due, as far as there are buffers, and updates its sets. */
void tw_batch_commit(struct tw_peer *peer);

/* Copies a reply's data to its destinations, and moves the operations that it completes to `acked`. False if
 * it is not the reply that was expected. */
bool tw_batch_take_reply(struct tw_peer *peer, const char *data, size_t bytes, struct tw_list *acked);
