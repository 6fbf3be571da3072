#include "runtime/allocate.h"

#include "base/error.h"
#include "base/settings.h"
#include "coll/team.h"
#include "comm/context.h"
#include "comm/fabric.h"
#include "comm/watchdog.h"
#include "job/job.h"
#include "memory/annotate.h"
#include "memory/heap.h"
#include "memory/huge.h"
#include "memory/hugetlb.h"
#include "memory/map.h"
#include "memory/numa.h"
#include "memory/reclaim.h"
#include "memory/statics.h"
#include "transport/chunks.h"

#include <inttypes.h>
#include <string.h>

static size_t exposed;
static bool warned_of_room, warned_of_pinning;

static uint64_t tend_pages(void)
{
    uint64_t waits_ns[] = { tw_reclaim_expired(), tw_hugetlb_return_unused(), tw_huge_collapse_filled() };
    return TW_MIN(waits_ns[0], TW_MIN(waits_ns[1], waits_ns[2]));
}

static void place_on_numa_node(void)
{
    tw_numa_start();
    for (unsigned index = 0; index < TW_SEGMENTS; index++) {
        const struct tw_segment *segment = &tw_map.segments[index];
        if (segment->writable && (index == TW_SEGMENT_HEAP || tw_statics_are_shared()))
            tw_numa_place(segment->base, segment->bytes);
    }
}

void tw_allocate_start(void)
{
    place_on_numa_node();
    tw_watchdog_add(tend_pages);
    exposed = 0;
    warned_of_room = warned_of_pinning = false;
}

void tw_allocate_open(void)
{
    bool none_annotates =
        tw_coll_agree(tw_team_world.comm, (struct tw_call){ .kind = TW_CALL_SYNC }, !tw_annotating);
    tw_heap_guarded = tw_settings.check || !none_annotates;
}

static bool should_warn(bool *warned)
{
    bool first = !*warned;
    *warned = true;
    return first && tw_job.pe == 0;
}

static void warn_of_full_heap(size_t bytes, size_t alignment)
{
    struct tw_budget budget = tw_heap_budget();
    if (!should_warn(&warned_of_room))
        return;
    if (alignment > tw_budget_alignment(budget.bytes))
        tw_warn("an alignment of %zu is past this heap's limit of %" PRIu64
                ", so the result is NULL. Ask for less.",
                alignment, tw_budget_alignment(budget.bytes));
    else
        tw_warn("no room for %zu bytes, so the result is NULL. The heap of %" PRIu64
                " bytes is limited by %s",
                bytes, budget.bytes, tw_budget_explain(budget));
}

TW_INLINE void barrier(struct tw_call call)
{
    tw_quiet_operations(&tw_default_context);
    tw_coll_sync_as(tw_team_world.comm, call);
}

static bool must_expose(void) { return tw_fabric.traits && tw_heap_reach() > exposed; }

static struct tw_extent extent_at(const void *block, size_t bytes)
{
    return (struct tw_extent){ (size_t)((const char *)block - tw_map.segments[TW_SEGMENT_HEAP].base), bytes };
}

/* Puts units that hold nothing yet on reserved huge pages, if every PE can. A barrier must follow. */
static bool reserve_huge_pages(struct tw_extent units, bool zeroed, struct tw_call call)
{
    if (units.bytes < TW_HUGETLB_LEAST_BYTES || !tw_settings.huge_pages)
        return false;
    tw_quiet_operations(&tw_default_context);
    bool reserved = tw_coll_agree(tw_team_world.comm, call, tw_hugetlb_reserve(units, zeroed));
    if (reserved)
        tw_hugetlb_map(units);
    else
        tw_hugetlb_cancel(units);
    return reserved;
}

/* How much of the heap is pinned once its first bytes are exposed. */
static size_t pinned_for(size_t bytes)
{
    return bytes ? TW_MIN(tw_chunk_start(tw_chunk_at(bytes - 1) + 1), tw_heap_budget().bytes) : 0;
}

/* Pages cannot be replaced once they are pinned, so they are made huge first. That makes them resident, and
 * goes a chunk at a time so as to stop at the limit on locked memory. */
static bool pin_growth(struct tw_call call)
{
    size_t start = pinned_for(exposed), end = pinned_for(tw_heap_reach());
    if (!reserve_huge_pages((struct tw_extent){ start, end - start }, true, call)) {
        for (size_t next; start < end; start = next) {
            next = pinned_for(start + 1);
            tw_huge_before_pinning_heap((struct tw_extent){ start, next - start });
            if (!tw_fabric_expose_heap(next))
                return false;
        }
    }
    return tw_fabric_expose_heap(end);
}

/* A barrier at which the PEs agree on whether the fabric can reach all of the grown heap. */
static bool expose(struct tw_call call)
{
    tw_quiet_operations(&tw_default_context);
    bool reachable = tw_heap_pinned ? pin_growth(call) : tw_fabric_expose_heap(tw_heap_reach());
    if (tw_coll_agree(tw_team_world.comm, call, reachable)) {
        exposed = tw_heap_reach();
        return true;
    }
    if (should_warn(&warned_of_pinning))
        tw_warn("the provider cannot register %zu bytes of heap, so the result is NULL. Raise the limit on "
                "locked memory (ulimit -l).",
                tw_heap_reach());
    return false;
}

/* After registration has failed on any PE, every PE undoes its own. Pages are freed only once they are
 * unpinned. */
static void undo_growth(void)
{
    size_t pinned = tw_fabric_withdraw_heap(exposed);
    if (tw_heap_pinned)
        tw_hugetlb_release((struct tw_extent){ pinned, tw_heap_budget().bytes - pinned });
    tw_heap_retreat(exposed, pinned);
}

static __attribute__((cold, noinline)) _Noreturn void refuse_block(const char *block)
{
    struct tw_extent extent;
    if (tw_heap_find(block, &extent))
        tw_fatal("%p%s points into the middle of a block: %zu bytes into its %zu. Pass the pointer that the "
                 "allocation returned.",
                 (const void *)block, TW_NAME(block),
                 (size_t)(block - tw_map.segments[TW_SEGMENT_HEAP].base) - extent.offset, extent.bytes);
    tw_fatal("%p%s is not a live block of the symmetric heap: a double free, or not from an allocation. Pass "
             "each pointer that an allocation returned once.",
             (const void *)block, TW_NAME(block));
}

static struct tw_extent extent_of(void *block)
{
    struct tw_extent extent;
    if (!tw_heap_find(block, &extent) || tw_map.segments[TW_SEGMENT_HEAP].base + extent.offset != block)
        refuse_block(block);
    return extent;
}

/* Splits the barrier on one host, so that the allocator's private records are updated while it is in
 * progress. False if it has not begun one. Meanwhile a neighbour may be using a block that those records
 * show as free, so no page may be due for removal. */
TW_INLINE bool begin_barrier(struct tw_call call, size_t bytes)
{
    if (tw_fabric.traits || tw_settings.check || bytes >= TW_HEAP_UNIT || !tw_reclaim_is_idle())
        return false;
    tw_quiet_operations(&tw_default_context);
    tw_coll_sync_begin(tw_team_world.comm, call.kind, call.size, call.other);
    return true;
}

/* In a pinned heap, reserved huge pages go with the heap's growth, not with its blocks. */
TW_INLINE void *take(size_t bytes, size_t alignment, bool zeroed, struct tw_call call)
{
    void *block = tw_heap_take(bytes, alignment, zeroed);
    if (tw_unlikely(bytes >= TW_HUGETLB_LEAST_BYTES) && block && !tw_heap_pinned)
        reserve_huge_pages(tw_whole_units(extent_at(block, bytes)), zeroed, call);
    return block;
}

static void release(void *block, size_t bytes)
{
    if (tw_unlikely(bytes >= TW_HEAP_UNIT) && !tw_heap_pinned)
        tw_hugetlb_release(extent_at(block, bytes));
    tw_heap_release(block, bytes);
}

static bool resize(void *block, size_t old_bytes, size_t bytes)
{
    if (bytes < old_bytes && !tw_heap_pinned)
        tw_hugetlb_release(extent_at((char *)block + bytes, old_bytes - bytes));
    return tw_heap_resize(block, bytes);
}

/* Ends each call, after its last barrier. */
static void *finish(void *block)
{
    tw_heap_settle();
    if (tw_unlikely(tw_huge_should_wake()))
        tw_watchdog_wake();
    return block;
}

void *tw_allocate(size_t bytes, size_t alignment, bool zeroed)
{
    if (!bytes)
        return NULL;
    struct tw_call call = { TW_CALL_ALLOCATE, bytes, alignment };
    bool begun = !zeroed && begin_barrier(call, bytes);
    void *block = take(bytes, alignment, zeroed, call);
    if (begun) {
        tw_coll_sync_end(tw_team_world.comm);
    } else if (!must_expose()) {
        barrier(call);
    } else if (!expose(call)) {
        release(block, bytes);
        undo_growth();
        return finish(NULL);
    }
    if (!block)
        warn_of_full_heap(bytes, alignment);
    return finish(block);
}

void tw_deallocate(void *block)
{
    if (!block)
        return;
    struct tw_extent extent = extent_of(block);
    struct tw_call call = { TW_CALL_FREE, 0, extent.offset };
    bool begun = begin_barrier(call, extent.bytes);
    if (!begun)
        barrier(call);
    release(block, extent.bytes);
    if (begun)
        tw_coll_sync_end(tw_team_world.comm);
    tw_heap_settle();
}

void *tw_reallocate(void *block, size_t bytes)
{
    if (!block)
        return tw_allocate(bytes, 0, false);
    if (!bytes) {
        tw_deallocate(block);
        return NULL;
    }
    struct tw_extent old = extent_of(block);
    struct tw_call call = { TW_CALL_REALLOCATE, bytes, old.offset };
    barrier(call);
    void *moved = resize(block, old.bytes, bytes) ? block : take(bytes, 0, false, call);
    if (!moved) {
        warn_of_full_heap(bytes, 0);
        return finish(NULL);
    }
    if (must_expose() && !expose(call)) {
        if (moved != block)
            release(moved, bytes);
        else
            tw_heap_resize(block, old.bytes);
        undo_growth();
        return finish(NULL);
    }
    if (moved != block)
        memcpy(moved, block, old.bytes);
    barrier(call);
    if (moved != block)
        release(block, old.bytes);
    return finish(moved);
}
