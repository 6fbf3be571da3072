#include "trigger/request.h"

#include "comm/door.h"
#include "job/job.h"

#include <stdlib.h>
#include <string.h>

enum { CHUNK = 1024 };

static struct tw_request **chunks;
static _Atomic uint32_t made; /* its release publishes the chunks */
static struct tw_list spare;

static struct {
    struct tw_lock lock;
    struct tw_request *first, *last;
} errands;

static struct tw_request *numbered(uint32_t number) { return &chunks[number / CHUNK][number % CHUNK]; }

bool tw_requests_exist(void) { return made > 0; }

bool tw_requests_need_partners(void)
{
    for (uint32_t number = 0; number < made; number++)
        if (numbered(number)->state == TW_REQUEST_RUNNING && numbered(number)->kind->partner)
            return true;
    return false;
}

static struct tw_request *take_record(void)
{
    struct tw_node *node = spare.last;
    if (node) {
        tw_list_remove(&spare, node);
        return TW_OWNER(node, struct tw_request, node);
    }
    uint32_t number = made;
    if (number == TW_REQUEST_LIMIT ||
        (!chunks && !(chunks = calloc(TW_REQUEST_LIMIT / CHUNK, sizeof *chunks))))
        return NULL;
    if (number % CHUNK == 0 &&
        !(chunks[number / CHUNK] = aligned_alloc(_Alignof(struct tw_request), CHUNK * sizeof **chunks)))
        return NULL;
    *numbered(number) = (struct tw_request){ .number = number };
    atomic_store_explicit(&made, number + 1, memory_order_release);
    return numbered(number);
}

struct tw_request *tw_request_new(const struct tw_request_kind *kind, const struct tw_vector *local)
{
    size_t bytes = local->count * sizeof *local->pieces;
    struct iovec *pieces = local->count > 1 ? malloc(bytes) : NULL;
    struct tw_request *request = pieces || local->count == 1 ? take_record() : NULL;
    if (!request) {
        free(pieces);
        return NULL;
    }
    *request = (struct tw_request){
        .kind = kind, .state = TW_REQUEST_IDLE, .number = request->number, .local = *local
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
    free(request->notices);
    atomic_store_explicit(&request->state, TW_REQUEST_FREE, memory_order_relaxed);
    tw_list_append(&spare, &request->node);
}

void tw_requests_stop(void)
{
    for (uint32_t number = 0; number < made; number++)
        if (numbered(number)->state != TW_REQUEST_FREE && !numbered(number)->parent)
            tw_request_delete(numbered(number));
    for (uint32_t number = 0; number < made; number += CHUNK)
        free(chunks[number / CHUNK]);
    free(chunks);
    chunks = NULL;
    made = 0;
    spare = (struct tw_list){ 0 };
    errands.first = errands.last = NULL;
}

bool tw_request_add_notice(struct tw_request *request, struct tw_counter *counter, int pe)
{
    uint32_t count = request->notice_count;
    if ((count & (count - 1)) == 0) { /* the capacity is the next power of two */
        struct tw_notice *notices = realloc(request->notices, TW_MAX(2 * (size_t)count, 1) * sizeof *notices);
        if (!notices)
            return false;
        request->notices = notices;
    }
    request->notices[request->notice_count++] = (struct tw_notice){ counter, counter->life, pe };
    return true;
}

bool tw_request_arm(struct tw_request *request, struct tw_counter *counter, uint64_t threshold)
{
    if (!tw_counter_enqueue(counter, threshold, &request->ticket))
        return false;
    request->trigger = counter;
    atomic_store_explicit(&request->state, TW_REQUEST_ARMED, memory_order_relaxed);
    if (request->kind->arm)
        request->kind->arm(request);
    return true;
}

void tw_request_fire(uint64_t *ticket) { tw_request_run(TW_OWNER(ticket, struct tw_request, ticket)); }

static void notify(const struct tw_notice *notice, struct tw_context *context)
{
    if (notice->counter->life == notice->life)
        tw_counter_add(context, notice->counter, 1, notice->pe);
}

bool tw_request_tell_target(struct tw_request *request)
{
    bool others = false;
    for (uint32_t i = 0; i < request->notice_count; i++) {
        bool rides = request->notices[i].pe == request->pe;
        if (rides)
            notify(&request->notices[i], request->context);
        request->told_target |= rides;
        others |= !rides;
    }
    return others;
}

/* A program that has seen a notification may find the request running for an instant longer. It then takes
 * the engine's lock before it believes that. */
static void end_run(struct tw_request *request)
{
    bool awaited = request->awaited;
    request->awaited = request->told_target = false;
    atomic_store_explicit(&request->state, TW_REQUEST_IDLE, memory_order_release);
    if (awaited)
        tw_event_signal(&tw_own_door->bell);
}

void tw_request_finish(struct tw_request *request)
{
    for (uint32_t i = 0; i < request->notice_count; i++)
        if (!request->told_target || request->notices[i].pe != request->pe)
            notify(&request->notices[i], &tw_default_context);
    end_run(request);
    if (request->parent && --request->parent->unfinished_parts == 0)
        tw_request_defer(request->parent);
}

bool tw_request_cancel(struct tw_request *request)
{
    enum tw_request_state state = tw_request_state(request);
    if (state == TW_REQUEST_ARMED) {
        tw_queue_withdraw(&request->trigger->queue, &request->ticket);
        if (request->kind->disarm)
            request->kind->disarm(request);
    } else if (state != TW_REQUEST_RUNNING || !request->kind->withdraw || !request->kind->withdraw(request)) {
        return false;
    }
    request->status = (shmemx_status_t){ .error = SHMEMX_ERR_CANCELLED, .pe = request->rank };
    end_run(request);
    return true;
}

void tw_requests_cancel_armed(void)
{
    for (uint32_t number = 0; number < made; number++)
        if (numbered(number)->state == TW_REQUEST_ARMED)
            tw_request_cancel(numbered(number));
}

static void add_errand(struct tw_request *request)
{
    request->next_errand = NULL;
    tw_lock(&errands.lock);
    *(errands.last ? &errands.last->next_errand : &errands.first) = request;
    errands.last = request;
    tw_unlock(&errands.lock);
}

void tw_request_defer(struct tw_request *request)
{
    add_errand(request);
    tw_engine_stir(tw_job.pe, TW_NEWS_ERRANDS);
}

void tw_request_defer_quietly(struct tw_request *request)
{
    add_errand(request);
    atomic_fetch_or(&tw_own_post->news, TW_NEWS_ERRANDS);
}

void tw_requests_resume(void)
{
    tw_lock(&errands.lock);
    struct tw_request *request = errands.first;
    errands.first = errands.last = NULL;
    tw_unlock(&errands.lock);
    for (struct tw_request *next; request; request = next) {
        next = request->next_errand;
        request->resume(request);
    }
}

struct tw_request *tw_request_expecting(uint32_t number, enum tw_letter_kind kind, int pe)
{
    if (number >= atomic_load_explicit(&made, memory_order_acquire))
        return NULL;
    struct tw_request *request = numbered(number);
    return atomic_load_explicit(&request->expected_letter, memory_order_acquire) == kind && request->pe == pe
               ? request
               : NULL;
}
