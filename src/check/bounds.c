#include "check/bounds.h"

#include "base/error.h"
#include "check/names.h"
#include "check/stack_text.h"
#include "check/thread.h"
#include "check/variables.h"
#include "memory/heap.h"

/* Each thread caches the blocks that it has looked up. The cache is indexed by offset >> shift, with the
 * largest of these shifts that fits the block. So small blocks do not share an entry, and a large one takes
 * few. */
enum { MAX_SHIFT = 21, MIN_SHIFT = 6, SHIFT_STEP = 5 };

TW_INLINE struct tw_cached_block *entry_for(size_t offset, int shift)
{
    return &tw_own_thread->cached_blocks[((offset >> shift) + (size_t)shift * 331) % TW_CACHED_BLOCKS];
}

static _Noreturn void fail_outside_blocks(const char *role, const char *address, size_t bytes, size_t offset)
{
    struct tw_extent block;
    char origin[TW_CALLERS_BYTES];
    for (size_t past = 0; past < TW_HEAP_GUARD_BYTES && past < offset; past++) {
        if (!tw_heap_find(address - past - 1, &block))
            continue;
        tw_names_format_origin(address - offset + block.offset, origin, sizeof origin);
        tw_fatal("the %s (%zu bytes at %p) is past the end of its allocation of %zu bytes, at offset %zu. "
                 "That was "
                 "made at %s. Check the index and the size that was allocated.",
                 role, bytes, (const void *)address, block.bytes, offset - block.offset, origin);
    }
    tw_fatal(
        "the %s, %zu bytes at %p%s, is in a block that was freed, or outside every allocation. Check the "
        "index, and free a block only after its last use.",
        role, bytes, (const void *)address, TW_NAME(address));
}

static _Noreturn void fail_past_block(const char *role, const char *address, size_t bytes, size_t into,
                                      size_t size)
{
    char origin[TW_CALLERS_BYTES];
    tw_names_format_origin(address - into, origin, sizeof origin);
    tw_fatal(
        "the %s (%zu bytes at %p) runs %zu bytes past the end of its allocation of %zu bytes. That was made "
        "at %s. Check the count and the size that was allocated.",
        role, bytes, (const void *)address, bytes - (size - into), size, origin);
}

static _Noreturn void fail_past_variable(const char *role, const void *address, size_t bytes,
                                         const struct tw_variable *variable)
{
    char name[200], element[200];
    tw_variable_name(variable, name, sizeof name);
    tw_variable_name_element(variable, address, element, sizeof element);
    tw_fatal(
        "the %s (%zu bytes at %s) runs %zu bytes past the end of %s, which has %zu bytes. Check the index "
        "and the count.",
        role, bytes, element, (uintptr_t)address + bytes - variable->end, name,
        variable->end - variable->start);
}

static void check_static(const char *role, const void *address, size_t bytes)
{
    const struct tw_variable *variable = tw_variable_at(address);
    if (variable && (uintptr_t)address + bytes > variable->end)
        fail_past_variable(role, address, bytes, variable);
}

static __attribute__((noinline)) void look_up(const char *role, const void *address, size_t bytes,
                                              size_t offset)
{
    struct tw_cached_block cached = { .changes = atomic_load(&tw_heap_changes) };
    if (!tw_heap_find(address, &cached.block))
        fail_outside_blocks(role, address, bytes, offset);
    size_t into = offset - cached.block.offset;
    if (bytes > cached.block.bytes - into)
        fail_past_block(role, address, bytes, into, cached.block.bytes);
    int shift = MAX_SHIFT;
    while (shift > MIN_SHIFT && cached.block.bytes >> shift == 0)
        shift -= SHIFT_STEP;
    *entry_for(offset, shift) = cached;
}

TW_INLINE void check(const char *role, const void *address, size_t bytes)
{
    size_t offset = (uintptr_t)address - (uintptr_t)tw_map.segments[TW_SEGMENT_HEAP].base;
    if (!bytes)
        return;
    if (offset >= tw_map.segments[TW_SEGMENT_HEAP].bytes) {
        check_static(role, address, bytes);
        return;
    }
    uint64_t changes = atomic_load_explicit(&tw_heap_changes, memory_order_relaxed);
    for (int shift = MAX_SHIFT; shift >= MIN_SHIFT; shift -= SHIFT_STEP) {
        const struct tw_cached_block *cached = entry_for(offset, shift);
        size_t into = offset - cached->block.offset;
        if (into < cached->block.bytes && bytes <= cached->block.bytes - into && cached->changes == changes)
            return;
    }
    look_up(role, address, bytes, offset);
}

void tw_bounds_check(const char *role, const void *address, size_t bytes) { check(role, address, bytes); }

void tw_bounds_check_words(const char *role, const void *address, size_t width, size_t count)
{
    TW_ASSERT(width && (width & (width - 1)) == 0);
    if (count && ((uintptr_t)address & (width - 1)))
        tw_fatal("the %s at %p%s is misaligned, so access to it is not atomic. Align it to %zu bytes.", role,
                 address, TW_NAME(address), width);
    check(role, address, width * count);
}

void tw_bounds_check_access(const struct tw_access *access)
{
    struct tw_blocks blocks = access->blocks;
    if (access->kind == TW_ACCESS_ATOMIC) {
        tw_bounds_check_words("target", access->remote, blocks.bytes, 1);
        check("fetch buffer", access->local, blocks.bytes);
        return;
    }
    bool putting = access->kind == TW_ACCESS_PUT;
    check("dest", putting ? access->remote : access->local, tw_span(blocks, blocks.dest_stride));
    check("source", putting ? access->local : access->remote, tw_span(blocks, blocks.source_stride));
    if (access->signal)
        tw_bounds_check_words("signal", access->signal, sizeof *access->signal, 1);
}
