#include "memory/heap.h"

#include "base/sleep.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Smaller blocks keep their pages when freed, since faulting them in again costs more than they are worth. */
enum { RETURNED_BYTES = 64 << 20 };

static struct tw_allocator allocator;
static struct tw_lock allocator_lock;
static struct tw_budget heap_budget;
static char *heap;
static size_t high_water;
bool tw_heap_pinned;

void tw_heap_start(char *base, struct tw_budget budget)
{
    heap = base;
    heap_budget = budget;
    high_water = 0;
    tw_allocator_init(&allocator, budget.bytes);
}

void tw_heap_stop(void) { tw_allocator_clear(&allocator); }
size_t tw_heap_reach(void) { return TW_ROUND_UP(high_water, TW_HEAP_UNIT); }
struct tw_budget tw_heap_budget(void) { return heap_budget; }

static void raise_high_water(size_t end)
{
    size_t before = tw_heap_reach();
    high_water = TW_MAX(high_water, end);
    if (tw_heap_reach() > before)
        madvise(heap, tw_heap_reach(), MADV_DODUMP);
}

void tw_heap_retreat(size_t reach)
{
    if (high_water > reach && madvise(heap + reach, tw_heap_reach() - reach, MADV_REMOVE) == 0)
        high_water = reach;
}

static struct tw_extent whole_pages_in(size_t offset, size_t bytes)
{
    size_t page = (size_t)sysconf(_SC_PAGESIZE), start = TW_ROUND_UP(offset, page);
    return (struct tw_extent){ start, (offset + bytes) / page * page - start };
}

/* Pages that a provider has pinned must stay the ones that it knows. */
static bool return_pages(size_t offset, size_t bytes)
{
    if (bytes < RETURNED_BYTES || tw_heap_pinned)
        return false;
    struct tw_extent pages = whole_pages_in(offset, bytes);
    return madvise(heap + pages.offset, pages.bytes, MADV_REMOVE) == 0;
}

static void zero(size_t offset, size_t bytes)
{
    if (!return_pages(offset, bytes)) {
        memset(heap + offset, 0, bytes);
        return;
    }
    struct tw_extent pages = whole_pages_in(offset, bytes);
    memset(heap + offset, 0, pages.offset - offset);
    memset(heap + pages.offset + pages.bytes, 0, offset + bytes - pages.offset - pages.bytes);
}

void *tw_heap_take(size_t bytes, size_t alignment, bool zeroed)
{
    size_t offset, natural = bytes >= 256 ? 64 : TW_ALLOCATOR_GRAIN; /* arrays start on a cache line */
    if (alignment > tw_budget_alignment(heap_budget.bytes))
        return NULL;
    tw_lock(&allocator_lock);
    bool taken = tw_allocator_take(&allocator, bytes, TW_MAX(alignment, natural), &offset);
    tw_unlock(&allocator_lock);
    if (!taken)
        return NULL;
    if (zeroed && offset < high_water)
        zero(offset, TW_MIN(bytes, high_water - offset));
    raise_high_water(offset + bytes);
    return heap + offset;
}

bool tw_heap_resize(void *block, size_t bytes)
{
    size_t offset = (size_t)((char *)block - heap);
    tw_lock(&allocator_lock);
    bool resized = tw_allocator_resize(&allocator, offset, bytes);
    tw_unlock(&allocator_lock);
    if (resized)
        raise_high_water(offset + bytes);
    return resized;
}

void tw_heap_release(void *block)
{
    struct tw_extent extent;
    if (!tw_heap_find(block, &extent))
        return;
    tw_lock(&allocator_lock);
    tw_allocator_release(&allocator, extent.offset);
    tw_unlock(&allocator_lock);
    return_pages(extent.offset, extent.bytes);
}

bool tw_heap_find(const void *address, struct tw_extent *block)
{
    tw_lock(&allocator_lock);
    bool found = tw_allocator_find(&allocator, (uintptr_t)address - (uintptr_t)heap, block);
    tw_unlock(&allocator_lock);
    return found;
}
