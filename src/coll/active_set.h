/* Active sets. The pSync is never touched, but is part of a set's name: threads may work on one set at once
 * if their pSyncs differ. A set's communicator holds nothing that cannot be made again, so only the most
 * recently used are kept, and there is no limit on their number. Thread-safe. */
#pragma once

#include "coll/communicator.h"

struct tw_active_set {
    struct tw_communicator *comm;
    const void *psync;
    int start, log_stride, size;
    atomic_bool in_use;
    struct tw_link link;
};

/* A set that is out of range, or lacks this PE, ends the job. */
struct tw_active_set *tw_active_set_acquire(int start, int log_stride, int size, const void *psync);

/* The release pairs with the acquire of whoever next takes the set, or drops it. */
TW_INLINE void tw_active_set_release(struct tw_active_set *set)
{
    atomic_store_explicit(&set->in_use, false, memory_order_release);
}

void tw_active_sets_stop(void);
