#include "check/bounds.h"

#include "base/error.h"
#include "memory/heap.h"

/* The blocks that this thread used last, so that threads do not queue for the allocator's lock. */
static TW_THREAD_LOCAL struct {
    uint64_t changes;
    struct tw_extent blocks[4];
    unsigned next;
} recent;

static _Noreturn void refuse_stray(const char *role, const char *address, size_t bytes, size_t offset)
{
    struct tw_extent block;
    for (size_t past = 0; past < TW_HEAP_GUARD_BYTES && past < offset; past++)
        if (tw_heap_find(address - past - 1, &block))
            tw_fatal(
                "the %s (%zu bytes at %p) is past the end of its allocation of %zu bytes, at offset %zu. "
                "Check the index and the size that was allocated.",
                role, bytes, (const void *)address, block.bytes, offset - block.offset);
    tw_fatal("the %s (%zu bytes at %p) is in a block that was freed, or outside every allocation. Check the "
             "index, and free a block only after its last use.",
             role, bytes, (const void *)address);
}

static struct tw_extent block_at(const char *role, const void *address, size_t bytes, size_t offset)
{
    uint64_t changes = atomic_load_explicit(&tw_heap_changes, memory_order_relaxed);
    if (recent.changes != changes)
        recent = (__typeof__(recent)){ .changes = changes };
    for (size_t i = 0; i < TW_COUNT(recent.blocks); i++)
        if (offset - recent.blocks[i].offset < recent.blocks[i].bytes)
            return recent.blocks[i];
    struct tw_extent *block = &recent.blocks[recent.next++ % TW_COUNT(recent.blocks)];
    if (!tw_heap_find(address, block))
        refuse_stray(role, address, bytes, offset);
    return *block;
}

void tw_bounds_check(const char *role, const void *address, size_t bytes)
{
    size_t offset = (uintptr_t)address - (uintptr_t)tw_map.spaces[TW_SPACE_HEAP].base;
    if (offset >= tw_map.spaces[TW_SPACE_HEAP].bytes || !bytes)
        return;
    struct tw_extent block = block_at(role, address, bytes, offset);
    size_t room = block.offset + block.bytes - offset;
    if (bytes > room)
        tw_fatal("the %s (%zu bytes at %p) runs %zu bytes past the end of its allocation of %zu bytes. Check "
                 "the count and the size that was allocated.",
                 role, bytes, address, bytes - room, block.bytes);
}

void tw_bounds_check_words(const char *role, const void *address, size_t width, size_t count)
{
    if (count && ((uintptr_t)address & (width - 1)))
        tw_fatal("the %s at %p is misaligned, so access to it is not atomic. Align it to %zu bytes.", role,
                 address, width);
    tw_bounds_check(role, address, width * count);
}

void tw_bounds_check_operation(const struct tw_operation *operation)
{
    struct tw_blocks blocks = operation->blocks;
    if (operation->kind == TW_OPERATION_ATOMIC) {
        tw_bounds_check_words("target", operation->remote, blocks.bytes, 1);
        tw_bounds_check("fetch buffer", operation->local, blocks.bytes);
        return;
    }
    bool putting = operation->kind == TW_OPERATION_PUT;
    tw_bounds_check("dest", putting ? operation->remote : operation->local,
                    tw_span(blocks, blocks.dest_stride));
    tw_bounds_check("source", putting ? operation->local : operation->remote,
                    tw_span(blocks, blocks.source_stride));
    if (operation->signal)
        tw_bounds_check_words("signal", operation->signal, sizeof *operation->signal, 1);
}
