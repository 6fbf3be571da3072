#include "runtime/allocate.h"

#include "base/error.h"
#include "base/settings.h"
#include "coll/team.h"
#include "comm/context.h"
#include "comm/fabric.h"
#include "job/job.h"
#include "memory/annotate.h"
#include "memory/heap.h"
#include "memory/map.h"

#include <inttypes.h>
#include <string.h>

static size_t exposed;
static bool warned_of_room, warned_of_pinning;

void tw_allocate_start(void)
{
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

static void barrier(struct tw_call call)
{
    tw_quiet_operations(&tw_default_context);
    tw_coll_sync_as(tw_team_world.comm, call);
}

static bool must_expose(void) { return tw_fabric.traits && tw_heap_reach() > exposed; }

/* A barrier at which the PEs agree on whether the fabric can reach all of the grown heap. */
static bool expose(struct tw_call call)
{
    tw_quiet_operations(&tw_default_context);
    if (tw_coll_agree(tw_team_world.comm, call, tw_fabric_expose_heap(tw_heap_reach()))) {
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
static void undo_growth(void) { tw_heap_retreat(exposed, tw_fabric_withdraw_heap(exposed)); }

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
 * progress. False if it has not begun one. */
static bool begin_barrier(struct tw_call call)
{
    if (tw_fabric.traits || tw_settings.check)
        return false;
    tw_quiet_operations(&tw_default_context);
    tw_coll_sync_begin(tw_team_world.comm, call);
    return true;
}

void *tw_allocate(size_t bytes, size_t alignment, bool zeroed)
{
    if (!bytes)
        return NULL;
    struct tw_call call = { TW_CALL_ALLOCATE, bytes, alignment };
    bool begun = !zeroed && begin_barrier(call);
    void *block = tw_heap_take(bytes, alignment, zeroed);
    if (begun) {
        tw_coll_sync_end(tw_team_world.comm);
    } else if (!must_expose()) {
        barrier(call);
    } else if (!expose(call)) {
        tw_heap_release(block, bytes);
        undo_growth();
        return NULL;
    }
    if (!block)
        warn_of_full_heap(bytes, alignment);
    return block;
}

void tw_deallocate(void *block)
{
    if (!block)
        return;
    struct tw_extent extent = extent_of(block);
    struct tw_call call = { TW_CALL_FREE, 0, extent.offset };
    bool begun = extent.bytes < TW_HEAP_RETURNED_BYTES && begin_barrier(call);
    if (!begun)
        barrier(call);
    tw_heap_release(block, extent.bytes);
    if (begun)
        tw_coll_sync_end(tw_team_world.comm);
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
    void *moved = tw_heap_resize(block, bytes) ? block : tw_heap_take(bytes, 0, false);
    if (!moved) {
        warn_of_full_heap(bytes, 0);
        return NULL;
    }
    if (must_expose() && !expose(call)) {
        if (moved != block)
            tw_heap_release(moved, bytes);
        else
            tw_heap_resize(block, old.bytes);
        undo_growth();
        return NULL;
    }
    if (moved != block)
        memcpy(moved, block, old.bytes);
    barrier(call);
    if (moved != block)
        tw_heap_release(block, old.bytes);
    return moved;
}
