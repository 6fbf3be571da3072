#include "transport/trigger.h"

#include "base/error.h"
#include "transport/atomic.h"
#include "transport/flush.h"
#include "transport/put_get.h"
#include "transport/sleeper.h"

#include <string.h>

struct tw_net_armed {
    struct fid_cntr *counter; /* opened at first use */
    uint64_t threshold;
    struct tw_fragment *fragment; /* NULL while the slot is free */
};

static struct tw_net_armed slots[TW_NET_ARMED_LIMIT];
static uint64_t fired;

void tw_armed_open(void)
{
    memset(slots, 0, sizeof slots);
    fired = 0;
}

void tw_armed_close(void)
{
    for (struct tw_net_armed *slot = slots; slot < slots + TW_NET_ARMED_LIMIT; slot++)
        if (slot->counter)
            fi_close(&slot->counter->fid);
}

static void finish_fired(struct tw_fragment *fragment)
{
    if (!fragment->completion)
        tw_fatal("the provider ran a triggered operation before its time. Build with -Dtriggered=software.");
    fired++;
    fragment->armed->fragment = NULL;
    if (fragment->kind == TW_FRAGMENT_WRITE && tw_endpoint.limits.flush != TW_FLUSH_NEVER)
        tw_flush_add(fragment);
    else
        tw_fragment_complete(fragment);
}

static struct tw_net_armed *find_free_slot(void)
{
    if (!(tw_endpoint.info->caps & FI_TRIGGER))
        return NULL;
    /* Each may hold a place in the provider's queue, which must never fill with them. */
    size_t limit = TW_MIN(TW_NET_ARMED_LIMIT, tw_endpoint.info->tx_attr->size / 4);
    struct fi_cntr_attr attributes = { .events = FI_CNTR_EVENTS_COMP, .wait_obj = FI_WAIT_NONE };
    for (struct tw_net_armed *slot = slots; slot < slots + limit; slot++)
        if (!slot->fragment)
            return slot->counter || fi_cntr_open(tw_endpoint.domain, &attributes, &slot->counter, NULL) == 0
                       ? slot
                       : NULL;
    return NULL;
}

/* Posts the fragment now or frees it, since in a backlog it would hold up its peer's other traffic. */
static struct tw_net_armed *arm(struct tw_net_armed *slot, struct tw_fragment *fragment)
{
    if (!fragment)
        return NULL;
    fragment->armed = slot;
    fragment->finish = finish_fired;
    fragment->flags = FI_TRIGGER;
    fragment->trigger.event_type = FI_TRIGGER_THRESHOLD;
    fragment->trigger.trigger.threshold = (struct fi_trigger_threshold){ slot->counter, slot->threshold + 1 };
    if (!fragment->connection->resolved || fragment->post(fragment) != 0) {
        tw_fragment_free(fragment);
        return NULL;
    }
    TW_TRACE("fabric: armed trigger %td for PE %d", slot - slots, fragment->connection->peer);
    slot->threshold++;
    slot->fragment = fragment;
    return slot;
}

struct tw_net_armed *tw_net_arm_copy(struct tw_net_target target, bool put, struct tw_iov_cursor local)
{
    tw_endpoint_lock();
    struct tw_net_armed *slot = find_free_slot();
    if (slot)
        slot = arm(slot, tw_put_get_describe_whole(put, target, local));
    tw_sleeper_unlock(false);
    return slot;
}

struct tw_net_armed *tw_net_arm_atomic(struct tw_net_target target, const struct tw_net_atomic *atomic)
{
    tw_endpoint_lock();
    struct tw_net_armed *slot = find_free_slot();
    if (slot)
        slot = arm(slot, tw_provider_atomic_describe(target, atomic, true));
    tw_sleeper_unlock(false);
    return slot;
}

bool tw_net_fire(struct tw_net_armed *armed, struct tw_net_completion *completion)
{
    tw_endpoint_lock();
    TW_ASSERT(armed->fragment && !armed->fragment->completion);
    /* It must not start before earlier fragments to its peer. */
    bool ready = !armed->fragment->connection->transmits.backlog.first;
    if (ready) {
        TW_TRACE("fabric: firing trigger %td", armed - slots);
        tw_fragment_start(armed->fragment, completion);
        tw_endpoint_check(fi_cntr_add(armed->counter, 1), "release a triggered operation");
        /* PSM starts it only when it next makes progress, and a later post would get ahead. */
        fi_cq_read(tw_endpoint.cq, NULL, 0);
    }
    tw_sleeper_unlock(ready);
    return ready;
}

/* No provider is sure to cancel a triggered operation. So its counter is never raised again, and its slot and
 * fragment stay taken until close. */
void tw_net_disarm(struct tw_net_armed *armed)
{
    TW_ASSERT(armed->fragment && !armed->fragment->completion);
    TW_TRACE("fabric: abandoned trigger %td", armed - slots);
}

uint64_t tw_net_fired(void)
{
    tw_endpoint_lock();
    uint64_t count = fired;
    tw_endpoint_unlock();
    return count;
}
