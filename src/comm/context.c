#include "comm/context.h"

#include "base/cancel.h"
#include "comm/burst.h"
#include "comm/fabric.h"
#include "comm/order.h"
#include "comm/progress.h"
#include "comm/stream.h"
#include "comm/wait.h"

struct tw_context tw_default_context, tw_library_context;

/* The lock guards these two, and every team's list. */
static struct tw_lock lock;
static struct tw_handles pool = { sizeof(struct tw_context), TW_CONTEXT_LIMIT, .quarantine = 64 };
static unsigned users[TW_STREAMS];

static void set_up(struct tw_context *context, const struct tw_group *group, unsigned stream)
{
    *context = (struct tw_context){ .handle = context->handle,
                                    .group = *group,
                                    .stream_state = &tw_streams[stream],
                                    .stream = (uint8_t)stream,
                                    .alive = true,
                                    .defers = tw_fabric.traits != NULL,
                                    .holders = 1 };
    bool is_alone = !users[stream]++;
    if (stream >= TW_STREAM_PRIVATE)
        atomic_store(&tw_streams[stream].owner, is_alone ? &tw_stream_thread : NULL);
    if (tw_fabric.traits)
        tw_stream_open_for_rma(stream);
}

void tw_contexts_start(void)
{
    struct tw_group world = tw_group_world();
    memset(users, 0, sizeof users);
    set_up(&tw_default_context, &world, TW_STREAM_DEFAULT);
    set_up(&tw_library_context, &world, TW_STREAM_LIBRARY);
}

/* The records stay, so that a handle from before finalize is still seen to be stale. */
void tw_contexts_stop(void)
{
    struct tw_context *context;
    for (uint32_t number = 0; (context = tw_handles_at(&pool, number)); number++) {
        atomic_store(&context->alive, false);
        if (atomic_exchange(&context->holders, 0))
            tw_handles_release(&pool, &context->handle);
    }
    tw_default_context = tw_library_context = (struct tw_context){ 0 };
}

static unsigned least_used_stream(bool is_private)
{
    unsigned best = is_private ? TW_STREAM_PRIVATE : TW_STREAM_CONTEXTS;
    for (unsigned stream = best; stream < (is_private ? TW_STREAMS : TW_STREAM_PRIVATE) && users[best];
         stream++)
        best = users[stream] < users[best] ? stream : best;
    return best;
}

struct tw_context *tw_context_create(const struct tw_group *group, bool is_private, void *team,
                                     struct tw_list *siblings)
{
    tw_lock(&lock);
    struct tw_context *context = tw_handles_take(&pool);
    if (context) {
        set_up(context, group, least_used_stream(is_private));
        context->team = team;
        context->siblings = siblings;
        tw_list_append(siblings, &context->handle.link);
    }
    tw_unlock(&lock);
    return context;
}

void tw_context_hold(struct tw_context *context, bool one_sided)
{
    atomic_fetch_add(&context->holders, 1);
    if (context->stream >= TW_STREAM_PRIVATE) /* any thread may fire the request */
        atomic_store(&tw_streams[context->stream].owner, NULL);
    if (one_sided && !atomic_load_explicit(&context->has_requests, memory_order_relaxed)) {
        atomic_store(&context->has_requests, true);
        atomic_store(&context->defers, true);
    }
}

void tw_context_release(struct tw_context *context)
{
    if (atomic_fetch_sub(&context->holders, 1) != 1)
        return;
    tw_quiet(context);
    tw_lock(&lock);
    users[context->stream]--;
    tw_handles_release(&pool, &context->handle);
    tw_unlock(&lock);
}

void tw_context_destroy(struct tw_context *context)
{
    tw_lock(&lock);
    bool was_alive = atomic_exchange(&context->alive, false);
    if (was_alive)
        tw_list_remove(context->siblings, &context->handle.link);
    tw_unlock(&lock);
    if (!was_alive)
        return;
    tw_context_set_session(context, false);
    tw_quiet(context);
    tw_context_release(context);
}

void tw_context_destroy_all(struct tw_list *siblings)
{
    for (;;) {
        tw_lock(&lock);
        struct tw_link *first = siblings->first;
        tw_unlock(&lock);
        if (!first)
            return;
        tw_context_destroy(TW_CONTAINER(first, struct tw_context, handle.link));
    }
}

void tw_context_set_session(struct tw_context *context, bool batching)
{
    if (atomic_exchange(&context->in_session, batching) != batching)
        atomic_fetch_add(&tw_streams[context->stream].sessions, batching ? 1u : -1u);
}

static bool has_requests(const struct tw_context *context)
{
    return atomic_load_explicit(&context->has_requests, memory_order_relaxed);
}

bool tw_context_is_idle(const struct tw_context *context)
{
    return !has_requests(context) && (!tw_fabric.traits || tw_stream_is_idle(context->stream));
}

/* With no list of PEs, it covers all but the skipped one. Every flush is posted before any is awaited. */
static void flush(unsigned stream, const int *pes, size_t count, int skipped_pe)
{
    tw_burst_end();
    if (tw_stream_is_idle(stream))
        return;
    struct tw_completion flushed = { 0 };
    tw_cancel_disable();
    if (pes)
        tw_stream_flush_pes(stream, pes, count, &flushed);
    else
        tw_stream_flush_except(stream, skipped_pe, &flushed);
    TW_WAIT_FOR_FABRIC(tw_completion_is_done(&flushed));
    tw_cancel_restore();
}

static void quiet(const struct tw_context *context, const int *pes, size_t count, int skipped_pe)
{
    /* A request that is due must start first. One that completes may send notifications, which the second
     * flush covers on the default context. */
    if (tw_unlikely(has_requests(context))) {
        tw_progress_catch_up();
        flush(context->stream, pes, count, -1);
        tw_progress_catch_up();
    }
    flush(context->stream, pes, count, skipped_pe);
}

void tw_quiet_deferred(struct tw_context *context, int skipped_pe) { quiet(context, NULL, 0, skipped_pe); }

void tw_quiet_pes(struct tw_context *context, const int *pes, size_t count)
{
    quiet(context, pes, count, -1);
    TW_FULL_FENCE();
}

void tw_quiet_every_stream(void)
{
    for (unsigned stream = 0; stream < TW_STREAMS; stream++)
        if (stream != TW_STREAM_CONTROL)
            flush(stream, NULL, 0, -1);
    TW_FULL_FENCE();
}

void tw_fence_deferred(struct tw_context *context)
{
    tw_stream_fence(context->stream);
    /* A request's atomic reaches even a neighbour through the provider, and a later store must not pass it.
     */
    if (tw_unlikely(tw_fabric.atomics) && has_requests(context))
        flush(context->stream, tw_job.neighbours, (size_t)tw_job.neighbour_count, -1);
}
