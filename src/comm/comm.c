#include "comm/comm.h"

#include "comm/batch.h"
#include "comm/context.h"
#include "comm/fabric.h"
#include "comm/order.h"
#include "comm/peer_state.h"
#include "comm/progress.h"
#include "comm/progress_thread.h"
#include "comm/relay.h"
#include "comm/shm_queue.h"
#include "comm/watchdog.h"
#include "job/job.h"

void tw_comm_prepare(void)
{
    tw_doorbells_start();
    tw_shm_queues_start();
    tw_relay_start();
    tw_peer_states_start();
    for (unsigned stream = 0; stream < TW_STREAM_CONTEXTS; stream++)
        tw_stream_open(stream);
}

static uint64_t check_peers(void)
{
    tw_net_check_peers();
    return TW_WATCHDOG_PERIOD_NS;
}

void tw_comm_start(void)
{
    tw_progress_lock(); /* a peer that opens sooner may send already */
    tw_fabric_open(tw_progress_deliver);
    tw_progress_unlock();
    tw_contexts_start();
    if (tw_fabric.traits) {
        tw_watchdog_add(check_peers);
        tw_progress_thread_start();
    }
    tw_watchdog_start();
}

/* Another host may still need this PE's part of the last barrier. A neighbour may have stopped reading. */
static bool has_unsent(void)
{
    struct tw_stream *stream = &tw_streams[TW_STREAM_LIBRARY];
    tw_stream_lock(stream);
    bool unsent = stream->open_count;
    TW_PEERS_FOR_EACH (peer, stream, TW_PEERS_BLOCKED)
        unsent |= !tw_job_is_neighbour(peer->pe);
    tw_stream_unlock(stream);
    return unsent;
}

void tw_comm_stop(void)
{
    tw_relay_leave();
    TW_WAIT_UNTIL(!has_unsent() && !tw_relay_is_needed(), NULL);
    tw_watchdog_stop();
    if (tw_fabric.traits)
        tw_progress_thread_stop();
    tw_progress_lock(); /* closing delivers what is still on its way */
    tw_relay_stop_forwarding();
    tw_fabric_close();
    tw_relay_stop();
    tw_progress_reset();
    tw_progress_unlock();
    tw_contexts_stop();
    tw_streams_close();
    tw_peer_states_stop();
}

bool tw_comm_is_idle(uint64_t *activity)
{
    tw_progress_catch_up();
    tw_progress_lock();
    *activity = tw_progress_activity();
    bool active = false;
    TW_STREAMS_FOR_EACH (stream, TW_PEERS_ACTIVE) {
        if (tw_stream_id(stream) == TW_STREAM_CONTROL)
            continue;
        active = true;
        tw_stream_request_acks(tw_stream_id(stream));
    }
    tw_progress_unlock();
    return !active && !tw_relay_has_backlog();
}

struct tw_batch_totals tw_comm_batch_totals(void)
{
    struct tw_batch_totals totals = { .capacity = tw_fabric.batch_bytes };
    tw_batches_count(&totals.batches, &totals.bytes);
    return totals;
}
