/* Short puts and gets on a stream that is direct: whether each is lone, and the shortest way for a put to
 * the adapter, which needs no operation record. Private to src/comm. Nothing here waits. */
#pragma once

#include "comm/burst.h"

#include <pthread.h>

enum tw_path {
    TW_PATH_INJECTED,
    TW_PATH_RMA,   /* the caller posts it as an operation */
    TW_PATH_BATCH, /* the caller appends a record */
};

/* Both take the stream's lock. */
enum tw_path tw_inject_put(struct tw_stream *stream, struct tw_symaddr dest, const void *source, size_t bytes,
                           int pe);
bool tw_is_lone_get(struct tw_stream *stream, int pe);

/* With that lock, once nothing stands in the way. Where puts do not arrive by themselves, a reply proves the
 * put as it does records. */
TW_INLINE bool tw_inject_now(struct tw_stream *stream, struct tw_peer *peer, size_t offset,
                             const void *source, size_t bytes)
{
    if (tw_unlikely(!peer->rkey.inject(&peer->rkey, source, bytes, offset)))
        return false;
    if (tw_fabric.puts_arrive) {
        peer->injects = TW_INJECTS_POSTED;
    } else {
        peer->dirty = true;
        if (tw_unlikely(!--peer->injects_left))
            peer->ready_pe = -1;
    }
    if (!peer->sets) {
        peer->sets = 1 << TW_PEERS_ACTIVE;
        tw_peer_list(stream, peer, TW_PEERS_ACTIVE);
    }
    tw_burst_count();
    return true;
}

TW_INLINE bool tw_inject_is_ready(const struct tw_stream *stream, const struct tw_peer *peer, int pe)
{
    return peer && peer->ready_pe == pe && tw_burst.left &&
           peer->epoch == atomic_load_explicit(&stream->epoch, memory_order_relaxed) &&
           (tw_likely(!peer->relay) || !peer->relay->sets);
}

/* The fast path, for a word to a recent PE. False, having done nothing, in any other case. It has no use for
 * the count that tw_cancel_disable keeps. */
TW_INLINE bool tw_inject_word(struct tw_stream *stream, struct tw_symaddr dest, const uint64_t *word, int pe)
{
    int cancel_state;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
    tw_stream_lock(stream);
    struct tw_peer *peer = *tw_stream_recent(stream, pe);
    bool injected = tw_likely(tw_inject_is_ready(stream, peer, pe) &&
                              tw_net_rkey_covers(&peer->rkey, dest.segment, dest.offset, sizeof *word)) &&
                    tw_inject_now(stream, peer, dest.offset, word, sizeof *word);
    tw_stream_unlock(stream);
    pthread_setcancelstate(cancel_state, NULL);
    return injected;
}
