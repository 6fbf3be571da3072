/* The provider's counter behind one of Twill's, in a build with -Dtriggered=native. Notifications from other
 * nodes then arrive there and not as messages, and are copied into Twill's value. Other additions are copied
 * the other way, but only while an offloaded request waits. Under the progress lock, unless it says
 * otherwise.
 */
#pragma once

#include "comm/op.h"

struct tw_provider_counter {
    unsigned number;           /* the same on every PE */
    _Atomic uint64_t arrivals; /* that Twill's value includes */
    atomic_uint offloaded;     /* requests that the provider holds on it, or is running */
    uint64_t shift;  /* while there are any: Twill's value less the provider's, were that up to date */
    uint64_t raised; /* the last value passed on */
};

/* Without the lock. Every PE proposes a number, and tries the greatest. TW_NET_COUNTERS stands for none, and
 * then the result is NULL. */
unsigned tw_provider_counter_propose(void);
struct tw_provider_counter *tw_provider_counter_take(unsigned number);
void tw_provider_counter_release(struct tw_provider_counter *counter);

/* From any thread. The acquire pairs with the release that follows an addition to Twill's value. */
TW_INLINE uint64_t tw_provider_counter_unseen(const struct tw_provider_counter *counter)
{
    uint64_t known = atomic_load_explicit(&counter->arrivals, memory_order_acquire);
    return tw_net_counter_arrivals(counter->number) - known;
}

/* Both take Twill's value. The first gives the provider's threshold for one that is above that. */
uint64_t tw_provider_counter_threshold(struct tw_provider_counter *counter, uint64_t value,
                                       uint64_t threshold);
void tw_provider_counter_follow(struct tw_provider_counter *counter, uint64_t value);

/* From any thread: adds 1 on a PE, as an operation of the default context. It never waits. */
void tw_provider_counter_notify(const struct tw_provider_counter *counter, int pe);
