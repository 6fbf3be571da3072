/* Tells lone puts and gets from streams of them, where RMA hardware can take either. Private to src/comm.
 *
 * A burst is the short puts and gets that a thread makes between two waits or quiets. Its first few are lone,
 * and go straight to the adapter. If more follow closely, the stream batches them all, until it has no batch
 * open and has stopped flowing. */
#pragma once

#include "comm/fabric.h"
#include "comm/stream.h"

/* Operations this close together are part of a stream of them. */
#define TW_STREAMING_NS (10 * TW_MICROSECOND)

struct tw_burst {
    unsigned left;          /* that may still be lone */
    bool is_long, was_long; /* more came than that, in this burst and in the last */
    uint64_t last_ns;       /* when the last that may be lone returned */
};
extern TW_THREAD_LOCAL struct tw_burst tw_burst TW_HIDDEN;

TW_INLINE void tw_burst_end(void)
{
    if (tw_burst.left != tw_fabric.lone_operations)
        tw_burst = (struct tw_burst){ .left = tw_fabric.lone_operations, .was_long = tw_burst.is_long };
}

/* After each operation on a stream that is direct, while some are left. The time that it took says nothing
 * about the program. */
TW_INLINE void tw_burst_count(void)
{
    if (tw_unlikely(!--tw_burst.left))
        tw_burst.last_ns = tw_now_ns();
}

/* With the stream's lock: decides on an operation for a stream that is direct. `own` is the PE's own record,
 * or NULL. */
bool tw_burst_is_lone(struct tw_stream *stream, const struct tw_peer *own, int pe);
