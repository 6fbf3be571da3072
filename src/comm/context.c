#include "comm/context.h"

#include "base/error.h"
#include "comm/fabric.h"
#include "comm/lane.h"

/* A record is reused only after this many others, so that a stale handle is still seen as one. */
enum { QUARANTINE = 64 };

struct tw_context tw_default_context, tw_library_context;

static struct tw_lock contexts_lock;
static struct tw_context live = { .next = &live, .previous = &live },
                         retired = { .next = &retired, .previous = &retired };
static size_t live_count, retired_count;

static void append(struct tw_context *ring, struct tw_context *context)
{
    context->next = ring;
    context->previous = ring->previous;
    context->previous->next = ring->previous = context;
}

static struct tw_context *detach(struct tw_context *context)
{
    context->previous->next = context->next;
    context->next->previous = context->previous;
    return context;
}

static void set_up(struct tw_context *context, const struct tw_group *group, void *team, struct tw_lane *lane)
{
    *context = (struct tw_context){ .group = *group, .team = team, .holders = 1, .alive = true };
    if (!tw_fabric.traits)
        return;
    tw_lane_prepare(lane);
    lane->contexts++;
    context->lane = lane;
    context->defers = true;
}

/* With the contexts' lock held. */
static void retire(struct tw_context *context)
{
    atomic_store(&context->alive, false);
    if (context->lane)
        context->lane->contexts--;
    context->lane = NULL;
    append(&retired, detach(context));
    live_count--;
    retired_count++;
}

void tw_contexts_start(void)
{
    struct tw_group world = tw_group_world();
    set_up(&tw_default_context, &world, NULL, &tw_lanes[TW_DEFAULT_LANE]);
    set_up(&tw_library_context, &world, NULL, &tw_lanes[TW_LIBRARY_LANE]);
}

void tw_contexts_stop(void)
{
    while (live_count)
        retire(live.next);
    tw_default_context = tw_library_context = (struct tw_context){ 0 };
}

static struct tw_lane *least_used_lane(void)
{
    struct tw_lane *best = &tw_lanes[TW_LIBRARY_LANE + 1];
    for (struct tw_lane *lane = best; lane < tw_lanes + TW_LANES; lane++)
        best = lane->contexts < best->contexts ? lane : best;
    return best;
}

struct tw_context *tw_context_create(const struct tw_group *group, void *team)
{
    struct tw_context *context = NULL;
    tw_lock(&contexts_lock);
    if (live_count < TW_CONTEXT_LIMIT) {
        bool reuse = retired_count > QUARANTINE;
        context = reuse ? detach(retired.next) : tw_malloc(sizeof *context);
        retired_count -= reuse;
        set_up(context, group, team, least_used_lane());
        append(&live, context);
        live_count++;
    }
    tw_unlock(&contexts_lock);
    return context;
}

void tw_context_hold(struct tw_context *context) { atomic_fetch_add(&context->holders, 1); }

void tw_context_release(struct tw_context *context)
{
    if (atomic_fetch_sub(&context->holders, 1) != 1)
        return;
    tw_quiet(context);
    tw_lock(&contexts_lock);
    retire(context);
    tw_unlock(&contexts_lock);
}

void tw_context_destroy(struct tw_context *context)
{
    if (!atomic_exchange(&context->alive, false))
        return;
    tw_context_set_session(context, false);
    tw_quiet(context);
    tw_context_release(context);
}

void tw_context_destroy_all_of(const void *team)
{
    for (;;) {
        tw_lock(&contexts_lock);
        struct tw_context *context = live.next;
        while (context != &live && (context->team != team || !atomic_load(&context->alive)))
            context = context->next;
        tw_unlock(&contexts_lock);
        if (context == &live)
            return;
        tw_context_destroy(context);
    }
}

void tw_context_set_session(struct tw_context *context, bool batching)
{
    if (context->lane && atomic_exchange(&context->in_session, batching) != batching)
        atomic_fetch_add(&context->lane->sessions, batching ? 1u : -1u);
}
