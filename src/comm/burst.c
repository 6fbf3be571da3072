#include "comm/burst.h"

TW_THREAD_LOCAL struct tw_burst tw_burst;

static void begin_batching(struct tw_stream *stream)
{
    TW_TRACE("stream %u: short puts and gets are batched", tw_stream_id(stream));
    atomic_store_explicit(&stream->is_direct, false, memory_order_relaxed);
    stream->sent_alone_ns = tw_now_ns(); /* so that the first record waits for the next */
}

bool tw_burst_is_lone(struct tw_stream *stream, const struct tw_peer *own, int pe)
{
    if (!tw_burst.left) {
        bool is_close = tw_fabric.batching && tw_now_ns() - tw_burst.last_ns < TW_STREAMING_NS;
        tw_burst.is_long |= is_close;
        if (!is_close) /* a pause, which may be a mere interrupt, does not make a long burst short */
            tw_burst.left = tw_fabric.lone_operations;
    }
    if (!tw_fabric.batching)
        return true;
    if (!tw_burst.left || atomic_load_explicit(&stream->sessions, memory_order_relaxed))
        begin_batching(stream);
    /* A program that streams would otherwise connect to a few more PEs with every burst. */
    return tw_stream_is_direct(stream) &&
           (own || !tw_burst.was_long || tw_stream_relay_of(tw_stream_id(stream), pe) == pe);
}
