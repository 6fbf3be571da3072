#include "transport/offload.h"

#include "base/error.h"
#include "transport/atomic.h"
#include "transport/counter.h"
#include "transport/put_get.h"
#include "transport/remote.h"
#include "transport/sleeper.h"

#include <rdma/fi_atomic.h>
#include <rdma/fi_rma.h>
#include <string.h>

/* One call to the provider, with all that must last until it has run. */
struct work {
    struct tw_fragment *fragment;
    union {
        struct fi_op_rma rma;
        struct fi_op_atomic atomic;
    };
    struct fi_rma_iov range;
    struct fi_rma_ioc word;
    struct fi_ioc operand;
};

struct tw_net_offloaded {
    enum { FREE, HELD, RELEASED } state;
    unsigned counter;
    uint64_t threshold;
    uint32_t notifies;            /* a bit for each counter */
    struct fid_cntr *completions; /* for deferred work; opened at first use */
    uint64_t expected;            /* its value once all of the work has completed */
    size_t count;
    struct work works[1 + TW_NET_NOTIFICATIONS]; /* the operation, and then its notifications */
};
_Static_assert(TW_NET_COUNTERS <= 32, "a word has a bit for each counter");

static struct tw_net_offloaded slots[TW_NET_OFFLOADS];
static size_t released_count;

#define FOR_EACH_SLOT(slot) \
    for (struct tw_net_offloaded *slot = slots; slot < slots + TW_NET_OFFLOADS; slot++)

static bool is_deferred(void) { return tw_endpoint.limits.triggers == TW_TRIGGERS_DEFERRED_WORK; }

void tw_offloads_close(void)
{
    FOR_EACH_SLOT (slot) {
        if (slot->completions)
            fi_close(&slot->completions->fid);
        if (slot->completions || slot->state != FREE)
            memset(slot, 0, sizeof *slot);
    }
    released_count = 0;
}

bool tw_net_can_reach(struct tw_net_target target)
{
    tw_endpoint_lock();
    bool is_resolved = tw_connection_of(target.peer)->resolved;
    bool has_key = tw_remote_find(target, &(struct tw_remote){ 0 });
    tw_sleeper_unlock(false);
    return is_resolved && has_key;
}

/* With FI_TRIGGER each call holds a place in the provider's queue, which must never fill with them. */
static struct tw_net_offloaded *find_free_slot(void)
{
    size_t limit =
        is_deferred() ? TW_NET_OFFLOADS : tw_endpoint.info->tx_attr->size / 4 / TW_COUNT(slots->works);
    for (struct tw_net_offloaded *slot = slots; slot < slots + TW_MIN(limit, TW_NET_OFFLOADS); slot++)
        if (slot->state == FREE && slot->expected < TW_THRESHOLD_LIMIT - TW_COUNT(slot->works))
            return !is_deferred() || slot->completions || tw_endpoint_open_counter(&slot->completions) ? slot
                                                                                                       : NULL;
    return NULL;
}

static void describe(struct work *work)
{
    struct tw_fragment *fragment = work->fragment;
    void *context = &fragment->context;
    fi_addr_t peer = fragment->connection->address;
    uint64_t flags = fragment->kind == TW_FRAGMENT_READ ? 0 : FI_DELIVERY_COMPLETE;
    if (fragment->kind != TW_FRAGMENT_ATOMIC) {
        work->range = (struct fi_rma_iov){ fragment->address, fragment->bytes, fragment->key };
        work->rma = (struct fi_op_rma){ tw_endpoint.ep,
                                        { fragment->local, &fragment->descriptor, 1, peer, &work->range, 1,
                                          context, 0 },
                                        flags };
        return;
    }
    work->operand = (struct fi_ioc){ fragment->local[0].iov_base, 1 };
    work->word = (struct fi_rma_ioc){ fragment->address, 1, fragment->key };
    work->atomic = (struct fi_op_atomic){ tw_endpoint.ep,
                                          { &work->operand, &fragment->descriptor, 1, peer, &work->word, 1,
                                            fragment->atomic.type, fragment->atomic.op, context, 0 },
                                          flags };
}

static bool queue_work(struct tw_net_offloaded *slot, struct work *work, struct fi_trigger_threshold trigger)
{
    struct fi_deferred_work *deferred = &work->fragment->deferred;
    enum tw_fragment_kind kind = work->fragment->kind;
    *deferred = (struct fi_deferred_work){ .threshold = trigger.threshold,
                                           .triggering_cntr = trigger.cntr,
                                           .completion_cntr = slot->completions,
                                           .op_type = kind == TW_FRAGMENT_ATOMIC ? FI_OP_ATOMIC
                                                      : kind == TW_FRAGMENT_READ ? FI_OP_READ
                                                                                 : FI_OP_WRITE };
    if (kind == TW_FRAGMENT_ATOMIC)
        deferred->op.atomic = &work->atomic;
    else
        deferred->op.rma = &work->rma;
    return fi_control(&tw_endpoint.domain->fid, FI_QUEUE_WORK, deferred) == 0;
}

/* tw_offloads_progress looks at the events. */
static void finish_triggered(struct tw_fragment *fragment) { (void)fragment; }

static bool post_triggered(struct work *work, struct fi_trigger_threshold trigger)
{
    const uint64_t flags = FI_TRIGGER | FI_COMPLETION;
    struct tw_fragment *fragment = work->fragment;
    fragment->trigger.event_type = FI_TRIGGER_THRESHOLD;
    fragment->trigger.trigger.threshold = trigger;
    if (fragment->kind == TW_FRAGMENT_ATOMIC)
        return fi_atomicmsg(tw_endpoint.ep, &work->atomic.msg, work->atomic.flags | flags) == 0;
    return (fragment->kind == TW_FRAGMENT_READ ? fi_readmsg : fi_writemsg)(tw_endpoint.ep, &work->rma.msg,
                                                                           work->rma.flags | flags) == 0;
}

/* The provider takes the fragment, which may be NULL, now or never. */
static bool add_work(struct tw_net_offloaded *slot, struct tw_fragment *fragment,
                     struct fi_trigger_threshold trigger)
{
    if (!fragment)
        return false;
    struct work *work = &slot->works[slot->count];
    work->fragment = fragment;
    fragment->is_offloaded = true;
    fragment->finish = finish_triggered;
    describe(work);
    bool taken = fragment->connection->resolved &&
                 (is_deferred() ? queue_work(slot, work, trigger) : post_triggered(work, trigger));
    if (!taken)
        tw_fragment_free(fragment);
    slot->count += taken;
    slot->expected += taken && is_deferred();
    return taken;
}

static struct tw_fragment *describe_operation(const struct tw_net_offload *offload)
{
    if (offload->kind == TW_NET_OFFLOAD_ATOMIC)
        return tw_provider_atomic_in_place(offload->target, offload->op, offload->local);
    return tw_put_get_describe_whole(offload->kind == TW_NET_OFFLOAD_PUT, offload->target,
                                     (struct tw_iov_cursor){ &offload->local, 0, offload->local.iov_len });
}

static bool stays_behind(const struct tw_net_offload *offload, struct tw_net_target notification)
{
    return offload->kind != TW_NET_OFFLOAD_GET && notification.peer == offload->target.peer &&
           tw_endpoint_grants(FI_ORDER_WAW, offload->local.iov_len);
}

static void add_notifications(struct tw_net_offloaded *slot, struct tw_net_offload *offload,
                              struct fi_trigger_threshold trigger)
{
    static uint64_t one = 1;
    if (is_deferred())
        trigger = (struct fi_trigger_threshold){ slot->completions, slot->expected };
    for (size_t i = 0; i < offload->notification_count; i++) {
        struct tw_net_target word = offload->notifications[i];
        offload->notifies[i] =
            (is_deferred() || stays_behind(offload, word)) &&
            add_work(slot, tw_provider_atomic_in_place(word, TW_NET_ADD, (struct iovec){ &one, sizeof one }),
                     trigger);
        slot->notifies |= (uint32_t)offload->notifies[i] << word.offset / TW_NET_COUNTER_BYTES;
    }
}

static struct tw_net_offloaded *hold(struct tw_net_offload *offload)
{
    struct tw_net_offloaded *slot = offload->threshold <= TW_THRESHOLD_LIMIT ? find_free_slot() : NULL;
    struct fi_trigger_threshold trigger = { tw_cntr_fid(offload->counter), offload->threshold };
    if (!slot || !add_work(slot, describe_operation(offload), trigger))
        return NULL;
    slot->state = HELD;
    slot->counter = offload->counter;
    slot->threshold = offload->threshold;
    add_notifications(slot, offload, trigger);
    TW_TRACE("fabric: offloaded an operation for PE %d and %zu notifications, at %zu on counter %u",
             offload->target.peer, slot->count - 1, (size_t)slot->threshold, slot->counter);
    return slot;
}

struct tw_net_offloaded *tw_net_offload(struct tw_net_offload *offload)
{
    TW_ASSERT(offload->threshold > 0 && offload->notification_count <= TW_NET_NOTIFICATIONS);
    tw_endpoint_lock();
    struct tw_net_offloaded *slot = hold(offload);
    tw_sleeper_unlock(false);
    return slot;
}

/* The lowest threshold on the counter that it has not reached, or UINT64_MAX. */
static uint64_t next_threshold(unsigned counter, uint64_t value)
{
    uint64_t next = UINT64_MAX;
    FOR_EACH_SLOT (slot)
        if (slot->state != FREE && slot->counter == counter && slot->threshold > value)
            next = TW_MIN(next, slot->threshold);
    return next;
}

bool tw_net_counter_raise(unsigned counter, uint64_t wanted)
{
    tw_endpoint_lock();
    uint64_t value = tw_cntr_value(counter), next = next_threshold(counter, value);
    uint64_t limit = next == UINT64_MAX ? 0 : TW_MIN(wanted, next - 1);
    bool raised = limit <= value || tw_cntr_add(counter, limit - value);
    tw_endpoint_unlock();
    return raised && wanted < next;
}

/* It stops at each threshold on the way, since sockets fires all that an addition passes in the order of
 * their arming. If the provider asks for a retry, the next poll goes on. */
static void reach_threshold(const struct tw_net_offloaded *slot)
{
    for (uint64_t value; (value = tw_cntr_value(slot->counter)) < slot->threshold;)
        if (!tw_cntr_add(slot->counter, next_threshold(slot->counter, value) - value))
            return;
}

size_t tw_net_release(struct tw_net_offloaded *slot, struct tw_net_completion *completion)
{
    tw_endpoint_lock();
    TW_ASSERT(slot->state == HELD);
    slot->state = RELEASED;
    released_count++;
    size_t count = slot->count;
    for (size_t i = 0; i < count; i++)
        tw_fragment_start(slot->works[i].fragment, completion);
    reach_threshold(slot);
    tw_sleeper_unlock(true);
    return count;
}

static bool has_finished(const struct tw_net_offloaded *slot)
{
    if (is_deferred()) {
        if (fi_cntr_readerr(slot->completions))
            tw_connection_fail(slot->works->fragment->connection, FI_EIO);
        return fi_cntr_read(slot->completions) >= slot->expected;
    }
    for (size_t i = 0; i < slot->count; i++)
        if (slot->works[i].fragment->events)
            return false;
    return true;
}

/* The slot is free first, since a completion may offload again. */
static void finish(struct tw_net_offloaded *slot)
{
    struct tw_list fragments = { 0 };
    for (size_t i = 0; i < slot->count; i++)
        tw_list_append(&fragments, &slot->works[i].fragment->handle.link);
    slot->state = FREE;
    slot->count = slot->notifies = 0;
    released_count--;
    TW_LIST_FOR_EACH (fragment, &fragments, struct tw_fragment, handle.link)
        tw_fragment_complete(fragment);
}

bool tw_offloads_progress(void)
{
    bool moved = false;
    for (struct tw_net_offloaded *slot = slots; released_count && slot < slots + TW_NET_OFFLOADS; slot++) {
        if (slot->state != RELEASED)
            continue;
        if (has_finished(slot)) {
            finish(slot);
            moved = true;
        } else {
            reach_threshold(slot);
        }
    }
    return moved;
}

uint32_t tw_net_counters_to_be_notified(void)
{
    uint32_t counters = 0;
    tw_endpoint_lock();
    FOR_EACH_SLOT (slot)
        counters |= slot->notifies;
    tw_endpoint_unlock();
    return counters;
}

void tw_net_discard_offloads(void)
{
    tw_endpoint_lock();
    TW_ASSERT(!released_count);
    TW_TRACE("fabric: discarding what has been offloaded and has not fired");
    tw_cntrs_disconnect();
    tw_endpoint_unlock();
}
