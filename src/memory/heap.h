/* This PE's symmetric heap: which blocks are live, and which pages hold memory. It does not communicate.
 * Changes come from one thread at a time; tw_heap_find may run beside them. */
#pragma once

#include "base/compiler.h"
#include "memory/allocator.h"
#include "memory/budget.h"

/* The units of TW_HEAP_UNIT that lie wholly within a range. */
static inline struct tw_extent tw_whole_units(struct tw_extent range)
{
    size_t start = TW_ROUND_UP(range.offset, TW_HEAP_UNIT),
           end = (range.offset + range.bytes) / TW_HEAP_UNIT * TW_HEAP_UNIT;
    return (struct tw_extent){ start, end > start ? end - start : 0 };
}

void tw_heap_start(char *base, struct tw_budget budget);
void tw_heap_stop(void);

/* Set when a provider pins the heap, so that freed pages are kept. */
extern bool tw_heap_pinned;

/* Set on every PE before the first allocation, under SHMEM_CHECK or if any PE is annotating. While there is
 * room, blocks then have a gap behind them and are not reused at once, so that a stray address is in no live
 * block. */
extern bool tw_heap_guarded;
enum { TW_HEAP_GUARD_BYTES = 64 };

/* Incremented whenever a block is freed or resized, so that cached lookups can be invalidated. */
extern _Atomic uint64_t tw_heap_changes TW_HIDDEN;

/* NULL if it does not fit. The alignment may be 0. */
void *tw_heap_take(size_t bytes, size_t alignment, bool zeroed);
bool tw_heap_resize(void *block, size_t bytes);
void tw_heap_release(void *block, size_t bytes); /* a live block, and its size */

/* Follows the calls above, once no PE uses what they freed. Its pages may then go back to the system. If
 * tw_reclaim_is_idle was false, that may happen sooner, and to any pages that are not yet taken. */
void tw_heap_settle(void);

/* The live block that holds an address, as an offset in the heap. */
bool tw_heap_find(const void *address, struct tw_extent *block);

/* No block has ever reached past this offset. A multiple of TW_HEAP_UNIT. */
size_t tw_heap_reach(void);

/* Undoes the growth for a block that was released without being written. It gives back the pages beyond
 * `reach`, except the heap's first `pinned` bytes. */
void tw_heap_retreat(size_t reach, size_t pinned);

struct tw_budget tw_heap_budget(void);
