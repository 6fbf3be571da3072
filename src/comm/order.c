/* Fence and quiet across batches and transfers. Batches to one PE are executed in order, so a fence between
 * them is free. It costs only where a transfer could overtake, or be overtaken. */
#include "base/error.h"
#include "comm/context.h"
#include "comm/fabric.h"
#include "comm/lane.h"
#include "comm/wait.h"

#include <stdlib.h>

/* The acquire pairs with the release that ends a transfer. */
static bool has_transfers(struct tw_link *link)
{
    return atomic_load_explicit(&link->transfers, memory_order_acquire);
}

static bool is_settled(struct tw_lane *lane, int pe)
{
    struct tw_link *link = &lane->links[pe];
    return !link->landed && !has_transfers(link) && tw_lane_answered(lane, pe, link->issued);
}

bool tw_lane_is_clear(struct tw_lane *lane, int pe)
{
    tw_lock(&lane->lock);
    bool clear = !lane->open_count && is_settled(lane, pe);
    tw_unlock(&lane->lock);
    return clear;
}

static void pause_unlocked(struct tw_lane *lane, struct tw_waiter *waiter)
{
    tw_unlock(&lane->lock);
    tw_wait_pause(waiter);
    tw_lock(&lane->lock);
}

void tw_lane_drain(struct tw_lane *lane, struct tw_link *link)
{
    if (!has_transfers(link))
        return;
    link->drainers++;
    tw_unlock(&lane->lock);
    for (struct tw_waiter waiter = tw_fabric_waiter(); has_transfers(link);)
        tw_wait_pause(&waiter);
    tw_lock(&lane->lock);
    link->drainers--;
}

void tw_lane_fence(struct tw_lane *lane) { atomic_fetch_add_explicit(&lane->epoch, 1, memory_order_relaxed); }

void tw_lane_catch_up_with_fence(struct tw_lane *lane, struct tw_link *link)
{
    if (link->epoch == atomic_load_explicit(&lane->epoch, memory_order_relaxed))
        return;
    tw_lane_drain(lane, link);
    link->epoch = atomic_load_explicit(&lane->epoch, memory_order_relaxed);
    link->fenced = !is_settled(lane, (int)(link - lane->links));
}

/* Sees to it that batch `serial`, or a later one, has left and wants a reply. With the lock held; may wait.
 */
static void send_asking(struct tw_lane *lane, int pe, uint64_t serial)
{
    struct tw_link *link = &lane->links[pe];
    for (struct tw_waiter waiter = tw_fabric_waiter(); link->asked < serial;) {
        if (!link->batch)
            tw_lane_make_room(lane, pe, 0, 0);
        if (tw_lane_try_send(lane, pe, true))
            return;
        pause_unlocked(lane, &waiter);
    }
}

void tw_lane_push(struct tw_lane *lane, int pe)
{
    struct tw_link *link = &lane->links[pe];
    tw_lock(&lane->lock);
    tw_lane_drain(lane, link);
    for (struct tw_waiter waiter = tw_fabric_waiter(); link->batch && !tw_lane_try_send(lane, pe, false);)
        pause_unlocked(lane, &waiter);
    tw_unlock(&lane->lock);
}

static uint64_t ask(struct tw_lane *lane, int pe, bool drain)
{
    struct tw_link *link = &lane->links[pe];
    tw_lock(&lane->lock);
    if (drain)
        tw_lane_drain(lane, link);
    if (link->landed) {
        tw_lane_make_room(lane, pe, 0, 0);
        lane->send_now = link->landed = false;
    }
    uint64_t serial = link->issued;
    send_asking(lane, pe, serial);
    tw_unlock(&lane->lock);
    return serial;
}

uint64_t tw_lane_ask(struct tw_lane *lane, int pe) { return ask(lane, pe, true); }
uint64_t tw_lane_ask_now(struct tw_lane *lane, int pe) { return ask(lane, pe, false); }

void tw_lane_await(struct tw_lane *lane, int pe, uint64_t serial)
{
    for (struct tw_waiter waiter = tw_fabric_waiter(); !tw_lane_answered(lane, pe, serial);)
        tw_wait_pause(&waiter);
}

void tw_lane_end_and_await(struct tw_lane *lane, struct tw_link *link, int pe, size_t bytes)
{
    uint64_t serial = link->issued;
    link->cursor += bytes;
    lane->send_now = false;
    send_asking(lane, pe, serial);
    tw_lane_send_all(lane);
    tw_unlock(&lane->lock);
    tw_lane_await(lane, pe, serial);
}

static void forget_settled_links(struct tw_lane *lane)
{
    tw_lock(&lane->lock);
    unsigned kept = 0, count = atomic_load_explicit(&lane->touched_count, memory_order_relaxed);
    for (unsigned i = 0; i < count; i++) {
        int pe = lane->touched[i];
        if (is_settled(lane, pe))
            lane->links[pe].touched = lane->links[pe].fenced = false;
        else
            lane->touched[kept++] = pe;
    }
    atomic_store_explicit(&lane->touched_count, kept,
                          memory_order_release); /* pairs with tw_lane_quiet_but */
    tw_unlock(&lane->lock);
}

/* Asks everyone before waiting for anyone. It waits only for what was issued before, however busy other
 * threads keep the lane. With no list, it covers the links that were touched. */
static void quiet(struct tw_lane *lane, const int *pes, size_t count, int skipped)
{
    struct goal {
        uint64_t serial;
        int pe;
    } few[64], *goals = few;

    tw_lock(&lane->lock);
    count = pes ? count : atomic_load_explicit(&lane->touched_count, memory_order_relaxed);
    if (count > TW_COUNT(few))
        goals = tw_malloc(count * sizeof *goals);
    for (size_t i = 0; i < count; i++)
        goals[i].pe = pes ? pes[i] : lane->touched[i];
    tw_unlock(&lane->lock);

    for (size_t i = 0; i < count; i++)
        goals[i].serial = goals[i].pe == skipped ? 0 : tw_lane_ask(lane, goals[i].pe);
    for (size_t i = 0; i < count; i++)
        tw_lane_await(lane, goals[i].pe, goals[i].serial);
    forget_settled_links(lane);
    if (goals != few)
        free(goals);
}

void tw_lane_quiet_but(struct tw_lane *lane, int pe)
{
    if (atomic_load_explicit(&lane->touched_count, memory_order_acquire))
        quiet(lane, NULL, 0, pe);
}

void tw_lane_quiet(struct tw_lane *lane) { tw_lane_quiet_but(lane, -1); }

void (*_Atomic tw_quiet_requests)(struct tw_context *context);

void tw_complete_requests(struct tw_context *context)
{
    void (*complete)(struct tw_context *) = atomic_load_explicit(&tw_quiet_requests, memory_order_acquire);
    if (tw_unlikely(complete))
        complete(context);
}

void tw_quiet_deferred(struct tw_context *context)
{
    tw_complete_requests(context);
    if (context->lane)
        tw_lane_quiet(context->lane);
}

void tw_quiet_pes(struct tw_context *context, const int *pes, size_t count)
{
    tw_complete_requests(context);
    if (context->lane && count)
        quiet(context->lane, pes, count, -1);
    TW_FULL_FENCE();
}

void tw_quiet_every_context(void)
{
    for (int i = 0; i < TW_LANES; i++)
        tw_lane_quiet(&tw_lanes[i]);
    TW_FULL_FENCE();
}
