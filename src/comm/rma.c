#include "comm/rma.h"

#include "comm/remote.h"
#include "comm/transfer.h"

TW_INLINE bool is_neighbour(int pe) { return tw_heap_of[pe] != NULL; }
TW_INLINE bool is_one_record(size_t bytes)
{
    return bytes <= TW_SMALL_BYTES && !tw_remote_is_transfer(bytes);
}

/* Where a load reads the same bytes as PE pe has, or NULL. */
TW_INLINE const void *readable(struct tw_symaddr place, int pe)
{
    if (tw_unlikely(tw_map.segments[place.segment].identical))
        return tw_map.segments[place.segment].base + place.offset;
    return is_neighbour(pe) ? tw_map_reach(place, pe) : NULL;
}

void tw_put(struct tw_context *context, void *dest, const void *source, size_t bytes, int pe, bool blocking)
{
    struct tw_symaddr place = tw_map_symaddr(dest, bytes, true);
    if (is_neighbour(pe))
        tw_copy(tw_map_reach(place, pe), source, bytes);
    else if (is_one_record(bytes))
        tw_remote_put_small(context->lane, place, source, bytes, pe);
    else
        tw_remote_put(context->lane, place, source, bytes, pe, blocking);
}

void tw_get(struct tw_context *context, void *dest, const void *source, size_t bytes, int pe, bool blocking)
{
    struct tw_symaddr place = tw_map_symaddr(source, bytes, false);
    const void *near = readable(place, pe);
    if (near)
        tw_copy(dest, near, bytes);
    else if (is_one_record(bytes) && !tw_remote_may_fetch(bytes, blocking))
        tw_remote_get_small(context->lane, dest, place, bytes, pe, blocking);
    else
        tw_remote_get(context->lane, dest, place, bytes, pe, blocking);
    if (near)
        tw_acquire_copied();
}

struct tw_symaddr tw_symaddr_of_blocks(const void *first, size_t bytes, size_t count, ptrdiff_t stride,
                                       bool writing)
{
    ptrdiff_t span;
    if (count - 1 > PTRDIFF_MAX || __builtin_mul_overflow((ptrdiff_t)(count - 1), stride, &span) ||
        span == PTRDIFF_MIN || bytes > PTRDIFF_MAX)
        tw_map_refuse(first, SIZE_MAX);
    size_t below = span < 0 ? (size_t)-span : 0, above = span > 0 ? (size_t)span : 0;
    struct tw_symaddr place =
        tw_map_symaddr((const void *)((uintptr_t)first - below), below + above + bytes, writing);
    place.offset += below;
    return place;
}

static bool is_contiguous(struct tw_blocks blocks)
{
    return blocks.count == 1 ||
           (blocks.dest_stride == (ptrdiff_t)blocks.bytes && blocks.source_stride == (ptrdiff_t)blocks.bytes);
}

void tw_put_blocks(struct tw_context *context, void *dest, const void *source, struct tw_blocks blocks,
                   int pe)
{
    struct tw_symaddr place =
        tw_symaddr_of_blocks(dest, blocks.bytes, blocks.count, blocks.dest_stride, true);
    if (is_neighbour(pe))
        tw_copy_blocks(tw_map_reach(place, pe), source, blocks);
    else if (is_contiguous(blocks))
        tw_remote_put(context->lane, place, source, blocks.bytes * blocks.count, pe, true);
    else
        tw_remote_put_blocks(context->lane, place, source, blocks, pe);
}

void tw_get_blocks(struct tw_context *context, void *dest, const void *source, struct tw_blocks blocks,
                   int pe)
{
    struct tw_symaddr place =
        tw_symaddr_of_blocks(source, blocks.bytes, blocks.count, blocks.source_stride, false);
    const void *near = readable(place, pe);
    if (near)
        tw_copy_blocks(dest, near, blocks);
    else if (is_contiguous(blocks))
        tw_remote_get(context->lane, dest, place, blocks.bytes * blocks.count, pe, true);
    else
        tw_remote_get_blocks(context->lane, dest, place, blocks, pe);
    if (near)
        tw_acquire_copied();
}

void tw_put_signal(struct tw_context *context, void *dest, const void *source, size_t bytes,
                   struct tw_signal signal, int pe, bool blocking)
{
    struct tw_atomic update = { .op = signal.op, .width = sizeof *signal.word, .operand = signal.value };
    if (bytes && !is_neighbour(pe) && !tw_fabric.atomics && tw_remote_put_is_transfer(bytes)) {
        struct tw_transfer transfer = { .kind = TW_TRANSFER_PUT,
                                        .pe = pe,
                                        .place = tw_map_symaddr(dest, bytes, true),
                                        .local = &(struct iovec){ (void *)source, bytes },
                                        .pieces = 1,
                                        .signal = update,
                                        .signal_place = tw_map_symaddr(signal.word, update.width, true) };
        tw_transfer(context->lane, &transfer, blocking);
        return;
    }
    if (bytes)
        tw_put(context, dest, source, bytes, pe, blocking);
    if (bytes && tw_fabric.atomics) /* otherwise the signal follows in the same batches, or is a release */
        tw_fence(context);
    tw_atomic(context, signal.word, &update, NULL, pe, false);
}
