/* Batches: small operations for one node, gathered into one message to its relay. Private to src/comm.
 * Nothing here waits.
 *
 * A batch leaves when it is full, when a thread waits or flushes, or at its deadline. An operation from a
 * program that has not been using the fabric leaves at once. */
#pragma once

#include "comm/fabric.h"
#include "comm/stream.h"
#include "comm/wire.h"

/* A longer record does not open a staged batch. */
enum { TW_STAGED_RECORD_BYTES = 4096 };

/* After each poll of the transport. */
void tw_batches_note_poll(void);

/* These take each stream's lock. Send gets the open batches on their way, but for those of other threads'
 * private contexts. Expire does so for any whose deadline has come, asks for the replies that operations wait
 * for, and skips a stream that is locked. It returns the bytes that were waiting for more records, and not
 * for a buffer. */
void tw_batches_send(void);
size_t tw_batches_expire(uint64_t now);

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

TW_INLINE bool tw_batch_has_room(const struct tw_peer *peer, size_t bytes, size_t reply_bytes)
{
    return tw_batch_room(peer) >= bytes &&
           (!reply_bytes || !peer->reply || peer->reply->bytes + reply_bytes <= tw_fabric.batch_bytes);
}

TW_INLINE void tw_batch_expect(struct tw_peer *peer, struct tw_destination destination)
{
    struct tw_reply *reply = peer->reply;
    if (tw_unlikely(reply->count >= reply->capacity))
        tw_batch_grow_reply(reply);
    reply->destinations[reply->count++] = destination;
    reply->bytes += destination.bytes * destination.count;
}

/* Ends a change to the peer: does what is due, as far as there are buffers, and updates its sets. */
void tw_batch_commit(struct tw_peer *peer);

/* Copies a reply's data to its destinations, and moves the operations that it completes to `acked`. False if
 * it is not the reply that was expected. */
bool tw_batch_take_reply(struct tw_peer *peer, const char *data, size_t bytes, struct tw_list *acked);

/* The fast path, which needs no operation. Begin takes the stream's lock, and makes room for one record at
 * the peer's cursor. It gives no peer, and holds no lock, if the batch is full or something is queued. */
struct tw_append {
    struct tw_peer *peer;
    atomic_uint *held; /* for tw_biased_leave; NULL if the append must be committed */
};

struct tw_append tw_batch_begin_slowly(struct tw_stream *stream, int pe, size_t bytes, size_t reply_bytes);

TW_INLINE bool tw_batch_is_ready(const struct tw_stream *stream, const struct tw_peer *peer, size_t bytes,
                                 size_t reply_bytes)
{
    return peer && !peer->bypasses && tw_batch_has_room(peer, bytes, reply_bytes) &&
           (!reply_bytes || peer->reply) && !peer->pending.first &&
           peer->epoch == atomic_load_explicit(&stream->epoch, memory_order_relaxed);
}

/* Unless it may call, it also gives up on a busy lock or a batch that is not open. */
TW_INLINE struct tw_append tw_batch_begin(struct tw_stream *stream, int pe, size_t bytes, size_t reply_bytes,
                                          bool may_call)
{
    int node = tw_job_node_of(pe), rank = tw_job_node_rank(pe);
    atomic_uint *held = tw_biased_try_enter(&stream->lock);
    if (tw_likely(held)) {
        struct tw_peer *peer = stream->relays[node];
        if (tw_likely(tw_batch_is_ready(stream, peer, bytes, reply_bytes) &&
                      (may_call || !reply_bytes || peer->reply->count < peer->reply->capacity))) {
            peer->carries[rank] = true;
            return (struct tw_append){ peer, held };
        }
        tw_biased_leave(held);
    }
    return may_call ? tw_batch_begin_slowly(stream, pe, bytes, reply_bytes)
                    : (struct tw_append){ NULL, NULL };
}

TW_INLINE void tw_batch_end(struct tw_stream *stream, struct tw_append append, size_t bytes)
{
    append.peer->cursor += bytes;
    if (tw_likely(append.held)) {
        tw_biased_leave(append.held);
        return;
    }
    tw_batch_commit(append.peer);
    tw_stream_unlock(stream);
}
