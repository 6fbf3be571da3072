/* Gives the heap's free pages back to the system, in whole units of TW_HEAP_UNIT. Faulting a page in again
 * costs more than using it, so they are first kept for about two seconds.
 *
 * tw_reclaim_expired runs on one thread, and the other calls on one thread at a time. Not for a pinned heap.
 */
#pragma once

#include "base/sleep.h"
#include "memory/allocator.h"

#define TW_RECLAIM_DELAY_NS (2 * TW_SECOND)

void tw_reclaim_start(char *heap, size_t bytes);
void tw_reclaim_stop(void);

/* The units are free. None is given back until tw_reclaim_allow, unless some were kept already. */
void tw_reclaim_keep(struct tw_extent units);

/* No PE uses the units that were just kept. If they are much of this PE's share of memory, they go at once.
 */
void tw_reclaim_allow(void);

/* A block is about to be used. Every unit that it touches stays. */
void tw_reclaim_cancel(struct tw_extent block);

/* Zeroes whole units, before tw_reclaim_cancel, and makes no page resident that was not. */
void tw_reclaim_zero(struct tw_extent units);

/* Does a few milliseconds of work at most, and returns how long it can be left, in nanoseconds. */
uint64_t tw_reclaim_expired(void);

extern atomic_size_t tw_reclaim_kept_units TW_HIDDEN;

/* If true, no page is removed until the next tw_reclaim_allow. The acquire pairs with the decrement that
 * follows a removal. */
TW_INLINE bool tw_reclaim_is_idle(void)
{
    return atomic_load_explicit(&tw_reclaim_kept_units, memory_order_acquire) == 0;
}
