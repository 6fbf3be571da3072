#include "check/bounds.h"

#include "base/error.h"
#include "check/thread.h"
#include "memory/heap.h"

/* A block is remembered by the pieces of it that were used. Their size is the largest of these powers of two
 * that fits the block, so that small blocks do not share an entry and large ones do not take them all. */
enum { LARGEST_PIECE = 21, SMALLEST_PIECE = 6, PIECE_STEP = 5 };

TW_INLINE struct tw_known_block *entry_for(size_t offset, int piece)
{
    return &tw_own_thread->known_blocks[((offset >> piece) + (size_t)piece * 331) % TW_KNOWN_BLOCKS];
}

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

static __attribute__((noinline)) void look_up(const char *role, const void *address, size_t bytes,
                                              size_t offset)
{
    struct tw_known_block known = { .changes = atomic_load(&tw_heap_changes) };
    if (!tw_heap_find(address, &known.block))
        refuse_stray(role, address, bytes, offset);
    size_t room = known.block.offset + known.block.bytes - offset;
    if (bytes > room)
        tw_fatal("the %s (%zu bytes at %p) runs %zu bytes past the end of its allocation of %zu bytes. Check "
                 "the count and the size that was allocated.",
                 role, bytes, address, bytes - room, known.block.bytes);
    int piece = LARGEST_PIECE;
    while (piece > SMALLEST_PIECE && known.block.bytes >> piece == 0)
        piece -= PIECE_STEP;
    *entry_for(offset, piece) = known;
}

TW_INLINE void check(const char *role, const void *address, size_t bytes)
{
    size_t offset = (uintptr_t)address - (uintptr_t)tw_map.segments[TW_SEGMENT_HEAP].base;
    if (offset >= tw_map.segments[TW_SEGMENT_HEAP].bytes || !bytes)
        return;
    uint64_t changes = atomic_load_explicit(&tw_heap_changes, memory_order_relaxed);
    for (int piece = LARGEST_PIECE; piece >= SMALLEST_PIECE; piece -= PIECE_STEP) {
        const struct tw_known_block *known = entry_for(offset, piece);
        size_t into = offset - known->block.offset;
        if (into < known->block.bytes && bytes <= known->block.bytes - into && known->changes == changes)
            return;
    }
    look_up(role, address, bytes, offset);
}

void tw_bounds_check(const char *role, const void *address, size_t bytes) { check(role, address, bytes); }

void tw_bounds_check_words(const char *role, const void *address, size_t width, size_t count)
{
    if (count && ((uintptr_t)address & (width - 1)))
        tw_fatal("the %s at %p is misaligned, so access to it is not atomic. Align it to %zu bytes.", role,
                 address, width);
    check(role, address, width * count);
}

void tw_bounds_check_operation(const struct tw_operation *operation)
{
    struct tw_blocks blocks = operation->blocks;
    if (operation->kind == TW_OPERATION_ATOMIC) {
        tw_bounds_check_words("target", operation->remote, blocks.bytes, 1);
        check("fetch buffer", operation->local, blocks.bytes);
        return;
    }
    bool putting = operation->kind == TW_OPERATION_PUT;
    check("dest", putting ? operation->remote : operation->local, tw_span(blocks, blocks.dest_stride));
    check("source", putting ? operation->local : operation->remote, tw_span(blocks, blocks.source_stride));
    if (operation->signal)
        tw_bounds_check_words("signal", operation->signal, sizeof *operation->signal, 1);
}
