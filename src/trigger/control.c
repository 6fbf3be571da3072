#include "trigger/control.h"

#include "comm/order.h"
#include "comm/peer_state.h"
#include "comm/progress.h"
#include "trigger/offload.h"

/* Something this long is started in order to overlap it, and is worth waking the progress thread for. */
enum { OVERLAP_BYTES = 32 << 10 };

static _Atomic uint64_t offload_calls;

void tw_control_adopt(struct tw_request *request, struct tw_context *context, struct tw_team *team)
{
    request->context = context;
    request->team = team;
    tw_team_hold(team);
    if (context)
        tw_context_hold(context, request->kind->one_sided);
}

static bool is_idle(const void *request) { return tw_request_state(request) <= TW_REQUEST_IDLE; }

static int awaited_pe(const void *subject)
{
    const struct tw_request *request = subject;
    return tw_request_state(request) == TW_REQUEST_RUNNING && request->kind->awaited_pe
               ? request->kind->awaited_pe(request)
               : -1;
}

static void mark_awaited(struct tw_request *request)
{
    if (tw_request_is_awaited(request))
        return;
    tw_progress_lock();
    atomic_store_explicit(&request->awaited, !is_idle(request), memory_order_relaxed);
    if (request->kind->expedite && tw_request_state(request) == TW_REQUEST_RUNNING)
        request->kind->expedite(request);
    tw_progress_unlock();
}

void tw_control_wait(struct tw_request *request)
{
    static const struct tw_message_wait wait = { is_idle, awaited_pe, TW_PEER_FINISHED };
    if (is_idle(request))
        return;
    tw_wait_join();
    mark_awaited(request);
    tw_wait_for_messages(&wait, request);
    tw_wait_leave();
}

bool tw_control_test(struct tw_request *request)
{
    if (is_idle(request))
        return true;
    mark_awaited(request);
    tw_wait_poll();
    return is_idle(request);
}

/* One whose notification has arrived is complete as far as the program can tell, so it is not refused for
 * lack of the reply. */
static __attribute__((noinline)) void let_finish(struct tw_request *request)
{
    tw_progress_catch_up();
    tw_progress_lock();
    bool notified = request->notifies_early;
    tw_progress_unlock();
    if (notified)
        tw_control_wait(request);
}

/* Takes the lock, and says whether the request is idle. */
TW_INLINE bool lock_if_idle(struct tw_request *request)
{
    if (tw_unlikely(tw_request_state(request) != TW_REQUEST_IDLE))
        let_finish(request);
    tw_progress_lock();
    return tw_request_state(request) == TW_REQUEST_IDLE;
}

/* A finished run's notifications never wait, so the next run waits while their PEs are behind. This drops the
 * lock meanwhile, and says whether the request is still idle. */
static __attribute__((noinline)) bool await_room_for_notifications(const struct tw_request *request)
{
    for (uint32_t i = 0; tw_request_state(request) == TW_REQUEST_IDLE && i < request->notification_count;
         i++) {
        int pe = request->notifications[i].pe;
        if (tw_op_may_take(TW_STREAM_DEFAULT, pe))
            continue;
        tw_progress_unlock();
        TW_WAIT_FOR_FABRIC(tw_op_may_take(TW_STREAM_DEFAULT, pe));
        tw_progress_lock();
    }
    return tw_request_state(request) == TW_REQUEST_IDLE;
}

static int start_when(struct tw_request *request, struct tw_counter *counter, uint64_t threshold,
                      bool offloads)
{
    tw_counter_synchronise(counter);
    if (tw_counter_value(counter) >= threshold) {
        tw_counter_fire(counter); /* those that were armed before it go first */
        request->is_irrevocable = offloads;
        tw_request_run(request);
        return 0;
    }
    if (!tw_request_arm(request, counter, threshold))
        return SHMEMX_ERR_NO_MEMORY;
    request->is_irrevocable = offloads;
    if (offloads)
        tw_offload_try(request, threshold);
    return 0;
}

TW_INLINE int start(struct tw_request *request, struct tw_counter *counter, uint64_t threshold, bool offloads)
{
    int error = 0;
    if (!lock_if_idle(request) || (request->notification_count && !await_room_for_notifications(request))) {
        error = SHMEMX_ERR_BUSY;
    } else if (!counter) {
        tw_request_run(request);
    } else {
        error = start_when(request, counter, threshold, offloads);
    }
    tw_counters_fire();
    bool overlaps = request->local.bytes >= OVERLAP_BYTES && !counter && !error && !is_idle(request);
    tw_progress_unlock();
    if (tw_unlikely(overlaps))
        tw_wait_hand_over();
    return error;
}

int tw_control_start(struct tw_request *request, struct tw_counter *counter, uint64_t threshold)
{
    return start(request, counter, threshold, false);
}

int tw_control_offload(struct tw_request *request, struct tw_counter *counter, uint64_t threshold)
{
    if (counter->provider) {
        if (tw_request_state(request) != TW_REQUEST_IDLE)
            let_finish(request);
        tw_offload_prepare(request, counter);
    }
    int error = start(request, counter, threshold, true);
    offload_calls += !error;
    return error;
}

uint64_t tw_control_offload_calls(void) { return atomic_load(&offload_calls); }

int tw_control_notify(struct tw_request *request, struct tw_counter *counter, int pe)
{
    int error = !lock_if_idle(request)                              ? SHMEMX_ERR_BUSY
                : tw_request_add_notification(request, counter, pe) ? 0
                                                                    : SHMEMX_ERR_NO_MEMORY;
    tw_progress_unlock();
    return error;
}

int tw_control_cancel(struct tw_request *request)
{
    tw_progress_catch_up();
    tw_progress_lock();
    bool cancelled = !request->is_irrevocable && tw_request_cancel(request);
    tw_progress_unlock();
    return cancelled ? 0 : SHMEMX_ERR_BUSY;
}

int tw_control_free(struct tw_request *request)
{
    bool idle = lock_if_idle(request);
    struct tw_context *context = request->context;
    struct tw_team *team = request->team;
    if (idle)
        tw_request_delete(request);
    tw_progress_unlock();
    if (!idle)
        return SHMEMX_ERR_BUSY;
    if (context)
        tw_context_release(context);
    tw_team_release(team);
    return 0;
}
