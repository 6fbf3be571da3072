#include "comm/inject.h"

#include "base/cancel.h"

/* Whether RMA would have to wait for a reply to the records before a fence. A record would not. */
static bool follows_records(const struct tw_peer *peer, unsigned epoch)
{
    if (tw_unlikely(peer->has_records) && (peer->fenced || peer->epoch != epoch))
        return true;
    const struct tw_peer *relay = peer->relay;
    return tw_peer_is_active(relay) && relay->carries[tw_job_node_rank(peer->pe)] &&
           (relay->fenced || relay->epoch != epoch);
}

static bool has_rkey(struct tw_peer *peer, struct tw_symaddr dest, size_t bytes)
{
    if (!tw_net_rkey_covers(&peer->rkey, dest.segment, dest.offset, bytes))
        tw_net_find_rkey(peer->stream->net_context,
                         (struct tw_net_target){ peer->pe, dest.segment, dest.offset }, &peer->rkey);
    return tw_net_rkey_covers(&peer->rkey, dest.segment, dest.offset, bytes);
}

/* NULL if the operation is to be a record. */
static struct tw_peer *lone_peer(struct tw_stream *stream, int pe)
{
    struct tw_peer *peer = tw_peer_find(stream, pe);
    if (!tw_burst_is_lone(stream, peer, pe))
        return NULL;
    return peer ? peer : tw_peer_route_slowly(stream, pe, true);
}

static enum tw_path put_locked(struct tw_stream *stream, struct tw_symaddr dest, const void *source,
                               size_t bytes, int pe)
{
    struct tw_peer *peer = lone_peer(stream, pe);
    unsigned epoch = atomic_load_explicit(&stream->epoch, memory_order_relaxed);
    if (!peer)
        return TW_PATH_BATCH;
    if (follows_records(peer, epoch))
        return tw_fabric.batching ? TW_PATH_BATCH : TW_PATH_RMA;
    bool injected = !tw_peer_is_blocked(peer) && bytes <= tw_fabric.inject_bytes &&
                    tw_peer_pass_fence(peer, epoch) && !peer->fenced && peer->injects_left &&
                    has_rkey(peer, dest, bytes) && tw_inject_now(stream, peer, dest.offset, source, bytes);
    if (!injected)
        return TW_PATH_RMA;
    TW_TRACE("stream %u: injected put of %zu bytes, PE %d", tw_stream_id(stream), bytes, pe);
    if (!tw_tracing)
        *tw_stream_recent(stream, pe) = peer;
    return TW_PATH_INJECTED;
}

enum tw_path tw_inject_put(struct tw_stream *stream, struct tw_symaddr dest, const void *source, size_t bytes,
                           int pe)
{
    tw_cancel_disable();
    tw_stream_lock(stream);
    enum tw_path path = put_locked(stream, dest, source, bytes, pe);
    tw_stream_unlock(stream);
    tw_cancel_restore();
    return path;
}

bool tw_is_lone_get(struct tw_stream *stream, int pe)
{
    tw_stream_lock(stream);
    struct tw_peer *peer = lone_peer(stream, pe);
    bool is_lone =
        peer && (!tw_fabric.batching ||
                 !follows_records(peer, atomic_load_explicit(&stream->epoch, memory_order_relaxed)));
    tw_stream_unlock(stream);
    return is_lone;
}
