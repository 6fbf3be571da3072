#include "transport/arm.h"

#include "base/error.h"
#include "transport/atomic.h"
#include "transport/progress.h"
#include "transport/rma.h"

#include <string.h>

struct tw_net_armed {
    struct fid_cntr *counter; /* opened at first use */
    uint64_t count;
    struct tw_fragment *op; /* NULL while the slot is free */
    void (*finish)(struct tw_fragment *op, size_t bytes);
    bool released;
};

static struct tw_net_armed slots[TW_NET_ARMED_LIMIT];
static uint64_t fired;

void tw_arm_open(void)
{
    memset(slots, 0, sizeof slots);
    fired = 0;
}

void tw_arm_close(void)
{
    for (struct tw_net_armed *slot = slots; slot < slots + TW_NET_ARMED_LIMIT; slot++)
        if (slot->counter)
            fi_close(&slot->counter->fid);
}

static void finish_fired(struct tw_fragment *op, size_t bytes)
{
    struct tw_net_armed *slot = &slots[op->request.id];
    if (!slot->released)
        tw_fatal("the provider ran a triggered operation before its time. Build with -Dtriggered=software.");
    fired++;
    slot->op = NULL;
    slot->finish(op, bytes);
}

static struct tw_net_armed *free_slot(void)
{
    /* Each may hold a place in the provider's queue, which must never fill with them. */
    size_t limit = TW_MIN(TW_NET_ARMED_LIMIT, tw_endpoint.info->tx_attr->size / 4);
    struct fi_cntr_attr attributes = { .events = FI_CNTR_EVENTS_COMP, .wait_obj = FI_WAIT_NONE };
    for (struct tw_net_armed *slot = slots; slot < slots + limit; slot++)
        if (!slot->op)
            return slot->counter || fi_cntr_open(tw_endpoint.domain, &attributes, &slot->counter, NULL) == 0
                       ? slot
                       : NULL;
    return NULL;
}

static bool post_on(struct tw_net_armed *slot, struct tw_transfer *transfer)
{
    struct tw_fragment *op =
        transfer->kind == TW_FRAGMENT_ATOMIC ? tw_atomic_describe(transfer) : tw_rma_describe(transfer);
    if (!op)
        return false;
    op->flags = FI_TRIGGER;
    op->trigger.event_type = FI_TRIGGER_THRESHOLD;
    op->trigger.trigger.threshold = (struct fi_trigger_threshold){ slot->counter, slot->count + 1 };
    if (op->bytes != transfer->left || !tw_fragment_post_triggered(op)) {
        tw_fragment_free(op);
        return false;
    }
    *slot = (struct tw_net_armed){ slot->counter, slot->count + 1, op, op->finish, false };
    transfer->armed = slot;
    op->finish = finish_fired;
    op->request.id = (uint32_t)(slot - slots);
    tw_transfer_advance(transfer, op, op->bytes);
    return true;
}

static struct tw_net_armed *arm(const struct tw_net_transfer *transfer, bool put,
                                const struct tw_net_atomic *atomic)
{
    if (!(tw_endpoint.info->caps & FI_TRIGGER))
        return NULL;
    tw_endpoint_lock();
    struct tw_net_armed *slot = free_slot();
    if (slot) {
        struct tw_transfer *own = tw_transfer_new(atomic ? TW_FRAGMENT_ATOMIC
                                                  : put  ? TW_FRAGMENT_WRITE
                                                         : TW_FRAGMENT_READ,
                                                  transfer, atomic);
        if (!post_on(slot, own)) {
            tw_transfer_free(own);
            slot = NULL;
        }
    }
    tw_sleeper_unlock(false);
    return slot;
}

struct tw_net_armed *tw_net_arm_copy(struct tw_net_target target, bool put, struct tw_iov_cursor local)
{
    struct iovec run = tw_iov_next(&local, SIZE_MAX);
    return local.left ? NULL
                      : arm(&(struct tw_net_transfer){ target.peer, target.segment, target.offset, &run, 1,
                                                       NULL, NULL },
                            put, NULL);
}

struct tw_net_armed *tw_net_arm_atomic(struct tw_net_target target, const struct tw_net_atomic *atomic)
{
    return arm(&(struct tw_net_transfer){ target.peer, target.segment, target.offset, NULL, 0, NULL, NULL },
               false, atomic);
}

static void call_done(void *completion) { ((struct tw_net_completion *)completion)->done(completion); }

bool tw_arm_release(struct tw_net_armed *armed)
{
    if (tw_fragments_stalled(armed->op->peer))
        return false;
    armed->released = true;
    tw_endpoint_check(fi_cntr_add(armed->counter, 1), "release a triggered operation");
    /* PSM starts it only when it next makes progress, and a later post would get ahead. */
    fi_cq_read(tw_endpoint.cq, NULL, 0);
    return true;
}

bool tw_net_fire(struct tw_net_armed *armed, struct tw_net_completion *completion)
{
    tw_endpoint_lock();
    armed->op->transfer->done = call_done;
    armed->op->transfer->argument = completion;
    tw_transfer_start(armed->op->transfer);
    tw_sleeper_unlock(true);
    return true;
}

/* No provider is sure to cancel one. Its counter simply never moves again, and its slot stays taken. */
void tw_net_disarm(struct tw_net_armed *armed)
{
    tw_endpoint_lock();
    tw_transfer_free(armed->op->transfer);
    armed->op->transfer = NULL;
    tw_endpoint_unlock();
}

uint64_t tw_net_fired(void)
{
    tw_endpoint_lock();
    uint64_t count = fired;
    tw_endpoint_unlock();
    return count;
}
