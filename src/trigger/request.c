#include "trigger/request.h"

#include "comm/doorbell.h"
#include "job/job.h"

#include <stdlib.h>

static struct tw_handles pool = { sizeof(struct tw_request), TW_REQUEST_LIMIT, .quarantine = 0 };
static bool halted;

#define FOR_EACH_REQUEST(request, wanted)                               \
    for (struct tw_request *request = tw_handles_at(&pool, 0); request; \
         request = tw_handles_at(&pool, request->handle.number + 1))    \
        if (wanted)

bool tw_requests_exist(void) { return tw_handles_at(&pool, 0); }

bool tw_requests_need_peers(void)
{
    FOR_EACH_REQUEST (request, request->state == TW_REQUEST_RUNNING && !request->kind->one_sided)
        return true;
    return false;
}

struct tw_request *tw_request_new(const struct tw_request_kind *kind, const struct tw_iov *local)
{
    size_t bytes = local->count * sizeof *local->pieces;
    struct iovec *pieces = local->count > 1 ? malloc(bytes) : NULL;
    struct tw_request *request = pieces || local->count == 1 ? tw_handles_take(&pool) : NULL;
    if (!request) {
        free(pieces);
        return NULL;
    }
    *request = (struct tw_request){
        .handle = request->handle, .kind = kind, .state = TW_REQUEST_IDLE, .local = *local
    };
    request->local.pieces = memcpy(pieces ? pieces : &request->only_piece, local->pieces, bytes);
    return request;
}

void tw_request_delete(struct tw_request *request)
{
    if (request->kind->destroy)
        request->kind->destroy(request);
    if (request->local.count > 1)
        free((void *)request->local.pieces);
    for (uint32_t i = 0; i < request->notification_count; i++)
        free(request->notifications[i].op);
    free(request->notifications);
    atomic_store_explicit(&request->state, TW_REQUEST_FREE, memory_order_relaxed);
    tw_handles_release(&pool, &request->handle);
}

void tw_requests_stop(void)
{
    FOR_EACH_REQUEST (request, request->state != TW_REQUEST_FREE)
        tw_request_delete(request);
    tw_handles_clear(&pool);
    halted = false;
}

bool tw_request_add_notification(struct tw_request *request, struct tw_counter *counter, int pe)
{
    uint32_t count = request->notification_count;
    if ((count & (count - 1)) == 0) { /* the capacity is the next power of two */
        struct tw_notification *grown =
            realloc(request->notifications, TW_MAX(2 * (size_t)count, 1) * sizeof *grown);
        if (!grown)
            return false;
        request->notifications = grown;
    }
    struct tw_op *op = NULL;
    if (request->kind->one_sided && pe == request->pe && !tw_job_is_neighbour(pe) &&
        !(op = malloc(sizeof *op)))
        return false;
    request->notifications[request->notification_count++] =
        (struct tw_notification){ counter, counter->life, pe, false, op };
    return true;
}

bool tw_request_arm(struct tw_request *request, struct tw_counter *counter, uint64_t threshold)
{
    if (!tw_counter_enqueue(counter, threshold, &request->ticket))
        return false;
    request->trigger = counter;
    atomic_store_explicit(&request->state, TW_REQUEST_ARMED, memory_order_relaxed);
    return true;
}

void tw_request_fire(uint64_t *ticket) { tw_request_run(TW_CONTAINER(ticket, struct tw_request, ticket)); }

/* A program that has seen a notification may find the request running for an instant longer. It then takes
 * the progress lock before it believes that. */
static void end_run(struct tw_request *request)
{
    bool awaited = tw_request_is_awaited(request);
    atomic_store_explicit(&request->awaited, false, memory_order_relaxed);
    request->notifies_early = request->is_irrevocable = false;
    atomic_store_explicit(&request->state, TW_REQUEST_IDLE, memory_order_release);
    if (awaited)
        tw_event_signal(&tw_own_doorbell->waiters);
}

void tw_request_finish(struct tw_request *request)
{
    for (uint32_t i = 0; i < request->notification_count && !halted; i++) {
        struct tw_notification *each = &request->notifications[i];
        if (!each->is_sent && each->counter->life == each->life)
            tw_counter_notify(each->counter, each->pe);
        each->is_sent = false;
    }
    end_run(request);
}

bool tw_request_cancel(struct tw_request *request)
{
    enum tw_request_state state = tw_request_state(request);
    if (state == TW_REQUEST_ARMED) {
        tw_queue_withdraw(&request->trigger->queue, &request->ticket);
        if (request->kind->discard)
            request->kind->discard(request);
    } else if (state != TW_REQUEST_RUNNING || !request->kind->cancel || !request->kind->cancel(request)) {
        return false;
    }
    request->status = (shmemx_status_t){ .error = SHMEMX_ERR_CANCELLED, .pe = request->rank };
    end_run(request);
    return true;
}

void tw_requests_cancel_armed(void)
{
    FOR_EACH_REQUEST (request, request->state == TW_REQUEST_ARMED)
        tw_request_cancel(request);
}

void tw_requests_halt(void)
{
    halted = true;
    FOR_EACH_REQUEST (request, request->state == TW_REQUEST_RUNNING && !tw_request_cancel(request))
        if (request->kind->halt)
            request->kind->halt(request);
}
