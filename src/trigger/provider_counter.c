#include "trigger/provider_counter.h"

#include "comm/fabric.h"
#include "comm/order.h"

static struct tw_provider_counter counters[TW_NET_COUNTERS];
static bool is_taken[TW_NET_COUNTERS];

/* The provider may still hold a notification for a counter that has been destroyed, which must not reach the
 * next one of that number. All PEs have the same free numbers, so the greatest proposal is past all of those.
 */
unsigned tw_provider_counter_propose(void)
{
    if (!tw_fabric.traits || !tw_fabric.traits->triggers)
        return TW_NET_COUNTERS;
    uint32_t notified = tw_net_counters_to_be_notified();
    unsigned proposal = TW_NET_COUNTERS;
    for (unsigned number = TW_NET_COUNTERS; number-- > 0;) {
        if (is_taken[number])
            continue;
        if (notified >> number & 1)
            break;
        proposal = number;
    }
    return proposal;
}

struct tw_provider_counter *tw_provider_counter_take(unsigned number)
{
    if (number == TW_NET_COUNTERS || !tw_net_counters_open(number + 1))
        return NULL;
    is_taken[number] = true;
    counters[number] =
        (struct tw_provider_counter){ .number = number, .arrivals = tw_net_counter_arrivals(number) };
    return &counters[number];
}

void tw_provider_counter_release(struct tw_provider_counter *counter) { is_taken[counter->number] = false; }

uint64_t tw_provider_counter_threshold(struct tw_provider_counter *counter, uint64_t value,
                                       uint64_t threshold)
{
    if (!counter->offloaded) {
        counter->shift = value - (counter->arrivals + tw_net_counter_added(counter->number));
        counter->raised = value;
    }
    uint64_t reached = value - counter->shift;
    return reached + TW_MIN(threshold - value, UINT64_MAX - reached);
}

void tw_provider_counter_follow(struct tw_provider_counter *counter, uint64_t value)
{
    if (counter->offloaded && value != counter->raised &&
        tw_net_counter_raise(counter->number, value - counter->shift))
        counter->raised = value;
}

void tw_provider_counter_notify(const struct tw_provider_counter *counter, int pe)
{
    struct tw_net_target word = tw_net_counter_on(pe, counter->number);
    struct tw_op *op = tw_op_take(TW_STREAM_DEFAULT, pe, true, true);
    tw_op_init(op, TW_OP_ATOMIC, TW_OP_RMA | TW_OP_POOLED, TW_STREAM_DEFAULT, pe, NULL);
    tw_op_set_atomic(op, (struct tw_symaddr){ word.segment, word.offset },
                     &(struct tw_atomic){ TW_ATOMIC_ADD, sizeof(uint64_t), 1, 0 }, NULL);
    tw_op_post(op);
}
