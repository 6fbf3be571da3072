/* One round of progress. */
#include "transport/flush.h"
#include "transport/fragment.h"
#include "transport/inject.h"
#include "transport/message.h"
#include "transport/net.h"
#include "transport/offload.h"
#include "transport/sleeper.h"

enum tw_net_polled tw_net_poll(void)
{
    if (atomic_load_explicit(&tw_endpoint.queuing, memory_order_relaxed))
        return TW_NET_BUSY;
    enum tw_net_polled polled = TW_NET_BUSY;
    tw_cancel_disable(); /* for the callbacks, which run without the endpoint's lock */
    if (tw_endpoint_try_lock()) {
        tw_sleeper_begin_poll();
        tw_messages_repost();
        bool moved = tw_flush_submit();
        moved |= tw_fragments_progress();
        if (tw_unlikely(tw_sleeper_awaits_unannounced())) {
            moved |= tw_injects_progress();
            moved |= tw_offloads_progress();
        }
        polled = moved ? TW_NET_MOVED : TW_NET_IDLE;
        tw_sleeper_end_poll(moved);
    }
    tw_cancel_restore();
    return polled;
}
