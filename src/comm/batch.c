#include "comm/batch.h"

#include "base/settings.h"
#include "comm/burst.h"
#include "comm/fabric.h"
#include "comm/standby.h"

#include <stdlib.h>

/* A few batches of each stream are written straight into the transport's buffers. With more peers than that,
 * the rest are staged in private buffers, which start small and grow. Growth stops short of the limit,
 * so that there is still room for batches to more peers. The streams that are not private share one. */
enum { UNSTAGED_IN_DEFAULT_STREAM = 16, UNSTAGED_IN_OTHER_STREAMS = 2 };
enum { LEAST_STAGED_BYTES = 1 << 10, MOST_STAGED_BYTES = 16 << 10, STAGED_GROWTH = 4 };
enum { STAGED_LIMIT = 8 << 20, STAGED_GROWTH_LIMIT = 6 << 20 };

/* Only a poll recycles the transport's buffers, so a thousand batches that fall due together take turns. */
enum { STAGED_SENDS_PER_POLL = 64 };

/* The more batches a stream of operations is spread over, the longer each takes to fill. So while the stream
 * flows, the deadline of a short batch stretches with their number. */
enum { WORD_RECORD_BYTES = 16, SHORT_BATCH_BYTES = 128 * WORD_RECORD_BYTES };
#define STRETCH_FOR_EACH_BATCH_NS (64 * TW_MICROSECOND)
#define STRETCH_LIMIT_NS (16 * TW_MILLISECOND)

static atomic_uint staged_sends; /* since the last poll; an update that is lost does no harm */
static _Atomic uint64_t total_batches, total_bytes;

void tw_batches_count(uint64_t *batches, uint64_t *bytes)
{
    *batches = atomic_load(&total_batches);
    *bytes = atomic_load(&total_bytes);
}

static void record_send(const struct tw_peer *peer, size_t record_bytes)
{
    unsigned id = tw_peer_stream_id(peer);
    TW_TRACE("stream %u: batch of %zu bytes to PE %d%s", id, record_bytes, peer->pe,
             peer->reply ? ", with a reply" : "");
    if (tw_unlikely(tw_settings.stats) && record_bytes &&
        (id == TW_STREAM_DEFAULT || id >= TW_STREAM_CONTEXTS)) {
        atomic_fetch_add_explicit(&total_batches, 1, memory_order_relaxed);
        atomic_fetch_add_explicit(&total_bytes, record_bytes, memory_order_relaxed);
    }
}

static size_t record_bytes_of(const struct tw_peer *peer)
{
    return peer->batch ? (size_t)(peer->cursor - peer->batch) - sizeof(struct tw_header) : 0;
}

static void release_staged(const struct tw_peer *peer, size_t bytes)
{
    atomic_fetch_sub_explicit(peer->stream->staged_bytes, bytes, memory_order_relaxed);
}

/* Gives the peer's batch, which is staged or not yet open, room for a record. False if it would pass a limit.
 */
static bool stage(struct tw_peer *peer, size_t record_bytes, size_t limit)
{
    size_t used = sizeof(struct tw_header) + record_bytes_of(peer), capacity = LEAST_STAGED_BYTES;
    while (capacity < used + record_bytes)
        capacity *= STAGED_GROWTH;
    if (capacity > MOST_STAGED_BYTES)
        return false;
    size_t growth = capacity - ((uintptr_t)peer->limit - (uintptr_t)peer->batch);
    if (atomic_fetch_add_explicit(peer->stream->staged_bytes, growth, memory_order_relaxed) + growth >
        limit) {
        release_staged(peer, growth);
        return false;
    }
    peer->batch = tw_realloc(peer->batch, capacity);
    peer->cursor = peer->batch + used;
    peer->limit = peer->batch + capacity;
    return true;
}

void tw_batches_note_poll(void)
{
    if (tw_unlikely(atomic_load_explicit(&staged_sends, memory_order_relaxed)))
        atomic_store_explicit(&staged_sends, 0, memory_order_relaxed);
}

static char *buffer_for_staged(int pe)
{
    unsigned sends = atomic_load_explicit(&staged_sends, memory_order_relaxed);
    char *buffer = sends < STAGED_SENDS_PER_POLL ? tw_net_buffer(pe, false) : NULL;
    if (buffer)
        atomic_store_explicit(&staged_sends, sends + 1, memory_order_relaxed);
    return buffer;
}

/* False if the batch is staged and there is no buffer for it. */
static bool send_batch(struct tw_peer *peer)
{
    struct tw_reply *reply = peer->reply;
    size_t bytes = (size_t)(peer->cursor - peer->batch);
    char *message = peer->staged ? buffer_for_staged(peer->pe) : peer->batch;
    if (!message)
        return false;
    if (peer->staged) {
        memcpy(message, peer->batch, bytes);
        release_staged(peer, (size_t)(peer->limit - peer->batch));
        free(peer->batch);
    }
    *(struct tw_header *)message = (struct tw_header){ TW_MESSAGE_BATCH, (uint8_t)tw_peer_stream_id(peer),
                                                       reply != NULL, reply ? reply->bytes : 0 };
    tw_net_send(peer->pe, message, bytes);
    record_send(peer, bytes - sizeof(struct tw_header));
    if (reply) {
        tw_list_splice(&reply->ops, &peer->unacked);
        tw_list_append(&peer->replies, &reply->link);
        peer->dirty = false;
    }
    peer->stream->sent_bytes += bytes - sizeof(struct tw_header);
    peer->stream->open_count--;
    peer->stream->unstaged_count -= !peer->staged;
    peer->batch = peer->cursor = peer->limit = NULL;
    peer->reply = NULL;
    peer->staged = false;
    peer->opened_ns = 0;
    return true;
}

static void make_direct_if_sent(struct tw_stream *stream)
{
    if (tw_fabric.lone_operations && !stream->open_count && !stream->is_flowing)
        atomic_store_explicit(&stream->is_direct, true, memory_order_relaxed);
}

/* A batch that finds no buffer stays due, and leaves in a later poll. */
static void send_all(struct tw_stream *stream)
{
    TW_PEERS_FOR_EACH (peer, stream, TW_PEERS_HELD) {
        if (peer->batch && !send_batch(peer))
            peer->due = TW_MAX(peer->due, TW_DUE_SEND);
        tw_peer_update(peer);
    }
    make_direct_if_sent(stream);
}

/* A batch that may neither be staged nor keep one of the transport's buffers leaves at once. */
static bool open_batch(struct tw_peer *peer, size_t record_bytes)
{
    struct tw_stream *stream = peer->stream;
    unsigned unstaged = stream == tw_streams ? UNSTAGED_IN_DEFAULT_STREAM : UNSTAGED_IN_OTHER_STREAMS;
    bool may_keep_buffer = stream->unstaged_count < unstaged;
    peer->staged =
        !may_keep_buffer && record_bytes <= TW_STAGED_RECORD_BYTES && stage(peer, record_bytes, STAGED_LIMIT);
    if (!peer->staged) {
        if (!(peer->batch = tw_net_buffer(peer->pe, false)))
            return false;
        peer->cursor = peer->batch + sizeof(struct tw_header);
        peer->limit = peer->cursor + tw_fabric.batch_bytes;
        if (!may_keep_buffer)
            peer->due = TW_MAX(peer->due, TW_DUE_SEND);
    }
    peer->dirty = true;
    stream->open_count++;
    stream->unstaged_count += !peer->staged;
    return true;
}

/* A program that is polling will soon wait or quiet, and the batch leaves then. One that is not may be about
 * to compute or spin, so its operation leaves at once, unless it closely follows another. */
static bool should_hold(const struct tw_stream *stream)
{
    return tw_fabric.batching &&
           (!tw_standby_is_serving() || atomic_load_explicit(&stream->sessions, memory_order_relaxed) ||
            tw_now_ns() - stream->sent_alone_ns < TW_STREAMING_NS);
}

bool tw_batch_reserve(struct tw_peer *peer, size_t bytes, size_t reply_bytes)
{
    if (peer->staged && tw_batch_room(peer) < bytes)
        stage(peer, bytes, STAGED_GROWTH_LIMIT);
    bool full = peer->batch && !tw_batch_has_room(peer, bytes, reply_bytes);
    if (full && !send_batch(peer))
        return false;
    if (!peer->batch) {
        if ((reply_bytes && !tw_peer_may_take_reply(peer)) || !open_batch(peer, bytes))
            return false;
        if (!tw_fabric.batching || (!full && !should_hold(peer->stream)))
            peer->due = TW_MAX(peer->due, TW_DUE_SEND);
    }
    TW_ASSERT(tw_batch_has_room(peer, bytes, reply_bytes));
    peer->has_records = true;
    return !reply_bytes || peer->reply || tw_peer_take_reply(peer);
}

static bool send_due(struct tw_peer *peer)
{
    if (peer->due == TW_DUE_REPLY && peer->dirty &&
        !((peer->batch || open_batch(peer, 0)) && (peer->reply || tw_peer_take_reply(peer))))
        return false;
    if (peer->batch && !send_batch(peer))
        return false;
    if (tw_standby_is_serving())
        peer->stream->sent_alone_ns = tw_now_ns();
    make_direct_if_sent(peer->stream);
    return true;
}

TW_FLATTEN void tw_batch_commit(struct tw_peer *peer)
{
    if (peer->due && send_due(peer))
        peer->due = TW_DUE_NOTHING;
    peer->has_records |= peer->batch != NULL; /* even an empty one takes appends */
    tw_peer_update(peer);
}

void tw_batches_send(void)
{
    tw_burst_end();
    TW_STREAMS_FOR_EACH (stream, TW_PEERS_HELD) {
        const void *owner = atomic_load_explicit(&stream->owner, memory_order_relaxed);
        if (owner && owner != &tw_stream_thread)
            continue;
        tw_stream_lock(stream);
        send_all(stream);
        tw_stream_unlock(stream);
    }
}

/* While a PE other than the relay has injects outstanding, appends for its whole node take the slow path. */
static void flush_injects_past_relays(struct tw_stream *stream)
{
    TW_PEERS_FOR_EACH (peer, stream, TW_PEERS_ACTIVE) {
        if (!peer->relay || !peer->injects)
            continue;
        peer->injects = TW_INJECTS_DUE;
        tw_peer_update(peer);
    }
}

/* A reply makes a peer that bypasses its relay idle, so that its records go through the relay again. */
static size_t expire(struct tw_stream *stream, uint64_t now)
{
    uint64_t since_ns = TW_MAX(stream->expired_ns, now - TW_BATCH_DEADLINE_NS), total = stream->sent_bytes;
    size_t waiting = 0;
    TW_PEERS_FOR_EACH (peer, stream, TW_PEERS_HELD) {
        total += record_bytes_of(peer);
        waiting += peer->due ? 0 : record_bytes_of(peer);
    }
    bool flows = (total - stream->expired_bytes) / WORD_RECORD_BYTES > (now - since_ns) / TW_STREAMING_NS;
    uint64_t stretch_ns =
        flows ? TW_MIN(stream->open_count * STRETCH_FOR_EACH_BATCH_NS, STRETCH_LIMIT_NS) : 0;
    stream->expired_ns = now;
    stream->expired_bytes = total;
    stream->is_flowing = flows;
    TW_PEERS_FOR_EACH (peer, stream, TW_PEERS_HELD) {
        if (peer->batch && !peer->opened_ns)
            peer->opened_ns = since_ns;
        if (!peer->unacked.first && record_bytes_of(peer) < SHORT_BATCH_BYTES &&
            now - peer->opened_ns < stretch_ns)
            continue;
        peer->due = TW_MAX(peer->due, peer->unacked.first || peer->relay ? TW_DUE_REPLY : TW_DUE_SEND);
        tw_batch_commit(peer);
    }
    stream->is_flowing = false;
    if (tw_fabric.lone_operations)
        flush_injects_past_relays(stream);
    return waiting;
}

size_t tw_batches_expire(uint64_t now)
{
    size_t waiting = 0;
    TW_STREAMS_FOR_EACH (stream, TW_PEERS_HELD) {
        if (!tw_biased_try_lock(&stream->lock))
            continue;
        waiting += expire(stream, now);
        tw_stream_unlock(stream);
    }
    return waiting;
}

/* What bypasses a relay may have to wait for it, which takes an operation. */
struct tw_append tw_batch_begin_slowly(struct tw_stream *stream, int pe, size_t bytes, size_t reply_bytes)
{
    tw_stream_lock(stream);
    struct tw_peer *peer = tw_peer_route(stream, pe, false);
    if (peer->batch) /* not for a lone record, whose reply another thread may well have to take */
        tw_bias_grant(&stream->lock);
    if (!peer->pending.first && (!peer->batch || tw_batch_has_room(peer, bytes, reply_bytes)) &&
        !(peer->relay && tw_peer_carrier(stream, pe)) &&
        tw_peer_pass_fence(peer, atomic_load_explicit(&stream->epoch, memory_order_relaxed)) &&
        tw_batch_reserve(peer, bytes, reply_bytes)) {
        tw_peer_carry(peer, pe);
        return (struct tw_append){ peer, NULL };
    }
    tw_peer_update(peer);
    tw_stream_unlock(stream);
    return (struct tw_append){ NULL, NULL };
}

void tw_batch_grow_reply(struct tw_reply *reply)
{
    reply->capacity = reply->capacity ? reply->capacity * 4 : 16;
    reply->destinations = tw_realloc(reply->destinations, reply->capacity * sizeof *reply->destinations);
}

bool tw_batch_take_reply(struct tw_peer *peer, const char *data, size_t bytes, struct tw_list *acked)
{
    if (!peer->replies.first || TW_CONTAINER(peer->replies.first, struct tw_reply, link)->bytes != bytes)
        return false;
    struct tw_reply *reply = TW_CONTAINER(tw_list_pop(&peer->replies), struct tw_reply, link);
    for (uint32_t i = 0; i < reply->count; i++) {
        const struct tw_destination *to = &reply->destinations[i];
        if (tw_likely(to->count == 1))
            tw_copy(to->address, data, to->bytes);
        else
            tw_copy_blocks(to->address, data,
                           (struct tw_blocks){ to->bytes, to->count, to->stride, to->bytes });
        data += (size_t)to->bytes * to->count;
    }
    tw_list_splice(acked, &reply->ops);
    tw_peer_release_reply(peer, reply);
    return true;
}
