#include "memory/heap.h"

#include "base/sleep.h"
#include "memory/annotate.h"
#include "memory/huge.h"
#include "memory/reclaim.h"

#include <string.h>
#include <sys/mman.h>

static struct tw_allocator allocator;
static struct tw_lock allocator_lock;
static struct tw_budget heap_budget;
static char *heap;
static size_t high_water;
static bool has_freed_units; /* since the last tw_heap_settle */
bool tw_heap_pinned, tw_heap_guarded;
_Atomic uint64_t tw_heap_changes;

enum { QUARANTINE_BYTES = 64 << 20 };

/* Freed blocks that are not yet to be reused, oldest first. Guarded by the allocator's lock. */
static struct quarantine {
    struct tw_extent blocks[256];
    size_t first, count, bytes;
} quarantine;

void tw_heap_start(char *base, struct tw_budget budget)
{
    heap = base;
    heap_budget = budget;
    high_water = quarantine.count = quarantine.bytes = 0;
    tw_heap_changes++;
    tw_heap_pinned = has_freed_units = false;
    tw_allocator_init(&allocator, budget.bytes);
    tw_annotate_start(base, budget.bytes);
    tw_reclaim_start(base, budget.bytes);
}

void tw_heap_stop(void)
{
    tw_annotate_stop();
    tw_allocator_clear(&allocator);
    tw_reclaim_stop();
}

size_t tw_heap_reach(void) { return TW_ROUND_UP(high_water, TW_HEAP_UNIT); }
struct tw_budget tw_heap_budget(void) { return heap_budget; }

static void raise_high_water(size_t end)
{
    size_t before = tw_heap_reach();
    high_water = TW_MAX(high_water, end);
    if (tw_heap_reach() == before)
        return;
    madvise(heap + before, tw_heap_reach() - before, MADV_DODUMP);
    tw_huge_set_reach(tw_heap_reach());
}

void tw_heap_retreat(size_t reach, size_t pinned)
{
    if (high_water <= reach)
        return;
    madvise(heap + reach, tw_heap_reach() - reach, MADV_DONTDUMP);
    high_water = reach;
    tw_huge_set_reach(reach);
    /* Pinning made the pages resident, and may have gone past the block. */
    size_t kept = TW_MAX(reach, pinned);
    madvise(heap + kept, heap_budget.bytes - kept, MADV_REMOVE);
}

static void zero(size_t offset, size_t bytes)
{
    struct tw_extent units = tw_whole_units((struct tw_extent){ offset, bytes });
    /* Pages that a provider has pinned must stay the ones that it knows. */
    if (!units.bytes || tw_heap_pinned) {
        memset(heap + offset, 0, bytes);
        return;
    }
    memset(heap + offset, 0, units.offset - offset);
    tw_reclaim_zero(units);
    memset(heap + units.offset + units.bytes, 0, offset + bytes - units.offset - units.bytes);
}

static void occupy(struct tw_extent block)
{
    if (tw_unlikely(!tw_reclaim_is_idle()))
        tw_reclaim_cancel(block);
    if (tw_unlikely(block.bytes >= TW_HEAP_UNIT))
        tw_huge_add_block(block);
    if (block.offset + block.bytes > high_water)
        raise_high_water(block.offset + block.bytes);
}

/* For the units that these bytes have left wholly free. The heap's first unit always stays, so that a program
 * with a few small blocks never comes further than the first test. */
static void free_units(struct tw_extent freed, struct tw_extent gap)
{
    size_t first = TW_MAX(freed.offset / TW_HEAP_UNIT * TW_HEAP_UNIT, TW_HEAP_UNIT);
    size_t end = TW_ROUND_UP(freed.offset + freed.bytes + TW_HEAP_GUARD_BYTES, TW_HEAP_UNIT);
    first = TW_MAX(first, gap.offset);
    end = TW_MIN(end, gap.offset + gap.bytes);
    if (tw_likely(end < first + TW_HEAP_UNIT) || tw_heap_pinned)
        return;
    struct tw_extent units = tw_whole_units((struct tw_extent){ first, end - first });
    if (units.bytes)
        tw_reclaim_keep(units);
    has_freed_units |= units.bytes != 0;
}

static void release(struct tw_extent block)
{
    free_units(block, tw_allocator_release(&allocator, block.offset));
}

static void release_oldest(void)
{
    struct tw_extent oldest = quarantine.blocks[quarantine.first++ % TW_COUNT(quarantine.blocks)];
    release(oldest);
    quarantine.count--;
    quarantine.bytes -= oldest.bytes;
}

/* The quarantine is a small part of the heap, so that a program that fits without it still fits. */
static bool put_in_quarantine(struct tw_extent block)
{
    size_t limit = TW_MIN(heap_budget.bytes / 64, (size_t)QUARANTINE_BYTES);
    if (!tw_heap_guarded || block.bytes > limit)
        return false;
    while (quarantine.count == TW_COUNT(quarantine.blocks) || quarantine.bytes + block.bytes > limit)
        release_oldest();
    quarantine.blocks[(quarantine.first + quarantine.count++) % TW_COUNT(quarantine.blocks)] = block;
    quarantine.bytes += block.bytes;
    tw_allocator_narrow(&allocator, block.offset, 0);
    return true;
}

static bool take(size_t bytes, size_t alignment, size_t *offset)
{
    if (tw_heap_guarded && bytes < heap_budget.bytes &&
        tw_allocator_take(&allocator, bytes + TW_HEAP_GUARD_BYTES, alignment, offset)) {
        tw_allocator_narrow(&allocator, *offset, bytes);
        return true;
    }
    while (quarantine.count)
        release_oldest();
    return tw_allocator_take(&allocator, bytes, alignment, offset);
}

static bool could_move(size_t offset, size_t bytes)
{
    struct tw_extent block;
    size_t elsewhere;
    if (!tw_allocator_find(&allocator, offset, &block) || bytes <= block.bytes ||
        bytes >= heap_budget.bytes ||
        !tw_allocator_take(&allocator, bytes + TW_HEAP_GUARD_BYTES, TW_HEAP_GUARD_BYTES, &elsewhere))
        return false;
    tw_allocator_release(&allocator, elsewhere);
    return true;
}

static bool resize(size_t offset, size_t bytes)
{
    if (tw_heap_guarded && bytes < heap_budget.bytes &&
        tw_allocator_resize(&allocator, offset, bytes + TW_HEAP_GUARD_BYTES)) {
        tw_allocator_narrow(&allocator, offset, bytes);
        return true;
    }
    /* A block gives up the gap behind it only if it cannot move. */
    return !(tw_heap_guarded && could_move(offset, bytes)) && tw_allocator_resize(&allocator, offset, bytes);
}

void *tw_heap_take(size_t bytes, size_t alignment, bool zeroed)
{
    size_t offset, natural = bytes >= 256 ? 64 : TW_ALLOCATOR_GRAIN; /* arrays start on a cache line */
    if (alignment > TW_HEAP_UNIT && alignment > tw_budget_alignment(heap_budget.bytes))
        return NULL;
    tw_lock(&allocator_lock);
    bool taken = take(bytes, TW_MAX(alignment, natural), &offset);
    tw_unlock(&allocator_lock);
    if (!taken)
        return NULL;
    if (tw_unlikely(tw_annotating))
        tw_annotate_take(heap + offset, bytes);
    if (zeroed && offset < high_water)
        zero(offset, TW_MIN(bytes, high_water - offset));
    occupy((struct tw_extent){ offset, bytes });
    return heap + offset;
}

bool tw_heap_resize(void *block, size_t bytes)
{
    size_t offset = (size_t)((char *)block - heap);
    tw_lock(&allocator_lock);
    struct tw_extent before = tw_allocator_gap_behind(&allocator, offset);
    bool resized = resize(offset, bytes);
    struct tw_extent gap = tw_allocator_gap_behind(&allocator, offset);
    if (gap.offset < before.offset)
        free_units((struct tw_extent){ gap.offset, before.offset - gap.offset }, gap);
    tw_heap_changes++;
    tw_unlock(&allocator_lock);
    if (resized && tw_annotating)
        tw_annotate_resize(block, bytes);
    if (resized)
        occupy((struct tw_extent){ offset, bytes });
    return resized;
}

void tw_heap_release(void *block, size_t bytes)
{
    struct tw_extent extent = { (size_t)((char *)block - heap), bytes };
    if (tw_unlikely(tw_annotating))
        tw_annotate_release(block);
    tw_lock(&allocator_lock);
    if (!put_in_quarantine(extent))
        release(extent);
    tw_heap_changes++;
    tw_unlock(&allocator_lock);
}

void tw_heap_settle(void)
{
    if (tw_unlikely(has_freed_units))
        tw_reclaim_allow();
    has_freed_units = false;
}

bool tw_heap_find(const void *address, struct tw_extent *block)
{
    tw_lock(&allocator_lock);
    bool found = tw_allocator_find(&allocator, (uintptr_t)address - (uintptr_t)heap, block);
    tw_unlock(&allocator_lock);
    return found;
}
