#include "trigger/offload.h"

#include "comm/progress.h"
#include "comm/wait.h"
#include "trigger/one_sided.h"

/* A longer queue is not searched, and its requests stay in software. */
enum { SEARCH_LIMIT = 1024 };

/* Also gives the notifications that the provider might send. False if it could not take the request. */
static bool describe(struct tw_request *request, const struct tw_counter *counter,
                     struct tw_net_offload *offload, struct tw_notification **notifications)
{
    if (!counter->provider || !request->kind->one_sided || !tw_one_sided_describe_offload(request, offload))
        return false;
    offload->counter = counter->provider->number;
    for (uint32_t i = 0;
         i < request->notification_count && offload->notification_count < TW_NET_NOTIFICATIONS; i++) {
        struct tw_notification *each = &request->notifications[i];
        if (each->counter->life != each->life || !each->counter->provider)
            continue;
        notifications[offload->notification_count] = each;
        offload->notifications[offload->notification_count++] =
            tw_net_counter_on(each->pe, each->counter->provider->number);
    }
    return true;
}

static bool can_reach_all(const struct tw_net_offload *offload)
{
    bool can = tw_net_can_reach(offload->target);
    for (size_t i = 0; i < offload->notification_count; i++)
        can &= tw_net_can_reach(offload->notifications[i]);
    return can;
}

void tw_offload_prepare(struct tw_request *request, const struct tw_counter *counter)
{
    struct tw_net_offload offload;
    struct tw_notification *notifications[TW_NET_NOTIFICATIONS];
    tw_progress_lock();
    bool may =
        tw_request_state(request) == TW_REQUEST_IDLE && describe(request, counter, &offload, notifications);
    tw_progress_unlock();
    if (!may)
        return;
    TW_WAIT_FOR_FABRIC(can_reach_all(&offload));
    tw_quiet_pes(request->context, &offload.target.peer, 1);
}

/* The provider would not wait for such a request to start. */
static bool follows_software(const struct tw_request *request, uint64_t threshold)
{
    const struct tw_queue *queue = &request->trigger->queue;
    if (queue->used > SEARCH_LIMIT)
        return true;
    for (const struct tw_queue_entry *entry = queue->entries; entry < queue->entries + queue->used; entry++) {
        const struct tw_request *other = TW_CONTAINER(entry->holder, struct tw_request, ticket);
        if (other->ticket == entry->ticket && other != request && entry->threshold <= threshold &&
            !(other->kind->one_sided && other->one_sided.offloaded))
            return true;
    }
    return false;
}

void tw_offload_try(struct tw_request *request, uint64_t threshold)
{
    struct tw_net_offload offload;
    struct tw_notification *notifications[TW_NET_NOTIFICATIONS];
    struct tw_provider_counter *counter = request->trigger->provider;
    uint64_t value = tw_counter_value(request->trigger);
    if (value >= threshold || !describe(request, request->trigger, &offload, notifications) ||
        follows_software(request, threshold))
        return;
    offload.threshold = tw_provider_counter_threshold(counter, value, threshold);
    if (!(request->one_sided.offloaded = tw_net_offload(&offload)))
        return;
    request->one_sided.provider_counter = counter;
    counter->offloaded++;
    for (size_t i = 0; i < offload.notification_count; i++)
        notifications[i]->is_sent = offload.notifies[i];
}
