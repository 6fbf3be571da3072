#include "trigger/verbs.h"

#include "comm/fabric.h"
#include "comm/lane.h"
#include "comm/progress.h"
#include "job/job.h"
#include "trigger/confirm.h"
#include "trigger/worker.h"

/* What a call that must return soon sees to. Long copies and streams come only from the other kinds of news.
 */
enum { PROMPT_NEWS = TW_NEWS_COUNTERS | TW_NEWS_REPLIES };

struct mark {
    const struct tw_lane *lane;
    uint64_t order;
};

static bool has_passed(const void *argument)
{
    const struct mark *mark = argument;
    return tw_confirm_has_passed(mark->lane, mark->order);
}

static void quiet_requests(struct tw_context *context)
{
    /* In the order that a request passes through them. Each load pairs with the release that ends its stage.
     */
    bool firing = (tw_engine_news() & TW_NEWS_COUNTERS) ||
                  atomic_load_explicit(&tw_engine_mutex.held, memory_order_acquire);
    struct mark mark = { context->lane, TW_CONFIRM_EVERYTHING };
    if (tw_engine_use.held || (!firing && (!mark.lane || has_passed(&mark))))
        return;
    tw_worker_attend();
    tw_engine_lock();
    tw_worker_work(TW_NEWS_COUNTERS);
    mark.order = mark.lane ? tw_confirm_hurry_lane(mark.lane) : 0;
    tw_engine_unlock();
    if (mark.lane)
        tw_worker_wait(has_passed, &mark, NULL);
    tw_worker_leave();
}

void tw_verb_adopt(struct tw_request *request, struct tw_context *context, struct tw_team *team)
{
    request->context = context;
    request->team = team;
    tw_team_hold(team);
    if (!context)
        return;
    tw_context_hold(context);
    if (request->kind->hurry) { /* it is one-sided */
        atomic_store_explicit(&tw_quiet_requests, quiet_requests, memory_order_release);
        atomic_store_explicit(&context->defers, true, memory_order_relaxed);
    }
}

static bool is_idle(const void *request) { return tw_request_state(request) <= TW_REQUEST_IDLE; }

/* With the lock held. */
static void want(struct tw_request *request)
{
    request->awaited = !is_idle(request);
    if (request->kind->hurry && tw_request_state(request) == TW_REQUEST_RUNNING)
        request->kind->hurry(request);
}

/* Called as an attendant, with the lock held. Returns as neither. */
static void await_and_leave(struct tw_request *request)
{
    want(request);
    tw_worker_work(TW_NEWS_ALL);
    tw_engine_unlock();
    tw_worker_wait(is_idle, request, request);
    tw_worker_leave();
}

void tw_verb_wait(struct tw_request *request)
{
    if (is_idle(request))
        return;
    tw_worker_attend();
    tw_engine_lock();
    await_and_leave(request);
}

bool tw_verb_test(struct tw_request *request)
{
    if (is_idle(request))
        return true;
    tw_engine_lock();
    want(request);
    tw_worker_work(PROMPT_NEWS);
    tw_engine_unlock();
    tw_worker_poll();
    return is_idle(request);
}

/* Takes the lock, and says whether the request is idle. One whose target has been notified is complete as far
 * as the program can tell, so it is not refused for lack of the reply. */
TW_INLINE bool lock_idle(struct tw_request *request)
{
    tw_engine_lock();
    if (tw_likely(tw_request_state(request) == TW_REQUEST_IDLE))
        return true;
    tw_worker_work(TW_NEWS_ALL);
    if (request->told_target) {
        tw_worker_attend();
        await_and_leave(request);
        tw_engine_lock();
    }
    return tw_request_state(request) == TW_REQUEST_IDLE;
}

int tw_verb_start(struct tw_request *request, struct tw_counter *counter, uint64_t threshold)
{
    int error = 0;
    if (!lock_idle(request)) {
        error = SHMEMX_ERR_BUSY;
    } else if (!counter) {
        tw_request_run(request);
    } else if (tw_counter_value(counter) < threshold) {
        error = tw_request_arm(request, counter, threshold) ? 0 : SHMEMX_ERR_NO_MEMORY;
    } else {
        tw_counter_fire(counter); /* those that were armed before it go first */
        tw_request_run(request);
    }
    tw_worker_work(PROMPT_NEWS);
    bool is_long = request->local.bytes >= TW_EAGER_LIMIT && !is_idle(request);
    tw_engine_unlock();
    /* Something that is this long has been started in order to overlap it, and is worth a wake-up. */
    if (tw_unlikely(is_long) && tw_fabric.traits && !counter && !error) {
        tw_lanes_flush(true);
        tw_progress_hand_over();
    }
    return error;
}

int tw_verb_notify(struct tw_request *request, struct tw_counter *counter, int pe)
{
    int error = !lock_idle(request)                           ? SHMEMX_ERR_BUSY
                : tw_request_add_notice(request, counter, pe) ? 0
                                                              : SHMEMX_ERR_NO_MEMORY;
    tw_engine_unlock();
    return error;
}

int tw_verb_cancel(struct tw_request *request)
{
    tw_engine_lock();
    tw_worker_work(TW_NEWS_COUNTERS | TW_NEWS_LETTERS);
    bool cancelled = tw_request_cancel(request);
    tw_engine_unlock();
    return cancelled ? 0 : SHMEMX_ERR_BUSY;
}

int tw_verb_free(struct tw_request *request)
{
    bool idle = lock_idle(request);
    struct tw_context *context = request->context;
    struct tw_team *team = request->team;
    if (idle)
        tw_request_delete(request);
    tw_engine_unlock();
    if (!idle)
        return SHMEMX_ERR_BUSY;
    if (context)
        tw_context_release(context);
    tw_team_release(team);
    return 0;
}

int tw_verb_exchange(bool sending, struct tw_address address, struct tw_message *claimed,
                     const struct tw_vector *data, shmemx_status_t *status)
{
    tw_worker_attend();
    tw_engine_lock();
    struct tw_request *request = sending ? tw_send_new(address, data) : tw_receive_new(address, data);
    int error = request ? 0 : SHMEMX_ERR_NO_MEMORY;
    if (request && !claimed)
        tw_request_run(request);
    else if (request && !tw_receive_run_claimed(request, claimed))
        error = SHMEMX_ERR_INVALID;
    if (!error && !is_idle(request)) {
        want(request);
        tw_engine_unlock();
        tw_worker_wait(is_idle, request, request);
        tw_engine_lock();
    }
    if (!error && status)
        *status = request->status;
    if (request) {
        error = error ? error : request->status.error;
        tw_request_delete(request);
    }
    tw_engine_unlock();
    tw_worker_leave();
    return error;
}

struct tw_message *tw_verb_probe(struct tw_address from, shmemx_status_t *status)
{
    struct tw_message *message = tw_receive_claim(from, status);
    if (message)
        return message;
    tw_worker_poll();
    tw_engine_lock(); /* another thread may be half way through the mailbox */
    tw_engine_unlock();
    return tw_receive_claim(from, status);
}

void tw_verb_add(struct tw_counter *counter, uint64_t amount, int pe)
{
    if (pe == tw_job.pe)
        tw_worker_attend();
    tw_counter_add(&tw_default_context, counter, amount, pe);
    if (pe == tw_job.pe)
        tw_worker_leave();
}

/* The adder may not have made its news yet. */
static void catch_up_with(struct tw_counter *counter)
{
    if (!tw_counter_is_due(counter))
        return;
    tw_engine_lock();
    tw_counter_fire(counter);
    tw_worker_act(PROMPT_NEWS);
    tw_engine_unlock();
}

uint64_t tw_verb_read(struct tw_counter *counter)
{
    tw_worker_poll();
    uint64_t value = tw_counter_value(counter);
    catch_up_with(counter);
    return value;
}

struct goal {
    const struct tw_counter *counter;
    uint64_t threshold;
};

static bool is_reached(const void *argument)
{
    const struct goal *goal = argument;
    return tw_counter_value(goal->counter) >= goal->threshold;
}

void tw_verb_await(struct tw_counter *counter, uint64_t threshold)
{
    tw_worker_attend();
    tw_worker_wait(is_reached, &(struct goal){ counter, threshold }, NULL);
    catch_up_with(counter);
    tw_worker_leave();
}
