#include "api/rma.h"

#include "comm/forall.h"

TW_INLINE void check_transfer(const struct tw_entry *entry, struct tw_context *context,
                              enum tw_direction direction, void *dest, const void *source,
                              struct tw_blocks blocks, int pe)
{
    bool putting = direction == TW_PUT;
    tw_check_access(&(struct tw_access){ .kind = putting ? TW_ACCESS_PUT : TW_ACCESS_GET,
                                         .pe = pe,
                                         .context = context,
                                         .caller = TW_CALLER,
                                         .remote = putting ? dest : (void *)source,
                                         .local = putting ? (void *)source : dest,
                                         .blocks = blocks,
                                         .blocking = entry->blocking });
}

/* Every contiguous put and get that leaves the fast path passes through here. */
TW_INLINE void transfer(const struct tw_entry *entry, shmem_ctx_t ctx, enum tw_direction direction,
                        void *dest, const void *source, size_t count, int pe)
{
    if (tw_unlikely(count == 0))
        return;
    bool checked = tw_api_enter_checked(entry);
    struct tw_context *context = tw_live_context(ctx);
    int target = tw_world_pe(context, pe);
    size_t bytes = tw_api_bytes(count, entry->bytes);
    if (tw_unlikely(checked))
        check_transfer(entry, context, direction, dest, source, tw_one_block(bytes), target);
    else if (direction == TW_PUT)
        tw_put(context, dest, source, bytes, target, entry->blocking);
    else
        tw_forall_get(context, dest, source, bytes, target, entry->blocking);
}

void tw_slow_put(void *dest, const void *source, size_t count, int pe, shmem_ctx_t ctx,
                 const struct tw_entry *entry)
{
    transfer(entry, ctx, TW_PUT, dest, source, count, pe);
}

void tw_slow_get(void *dest, const void *source, size_t count, int pe, shmem_ctx_t ctx,
                 const struct tw_entry *entry)
{
    transfer(entry, ctx, TW_GET, dest, source, count, pe);
}

void tw_pipelined_get(void *dest, const void *source, unsigned bytes, int pe, shmem_ctx_t ctx,
                      const struct tw_entry *entry)
{
    void *word;
    if (tw_likely(tw_api_pipelined(ctx, source, pe, &word)))
        tw_pipeline_issue(word, (uintptr_t)dest, TW_PIPELINE_KIND(TW_ATOMIC_FETCH, bytes), word == source,
                          true);
    else
        tw_slow_get(dest, source, bytes / entry->bytes, pe, ctx, entry);
}

void tw_slow_p(void *dest, uint64_t word, int pe, shmem_ctx_t ctx, const struct tw_entry *entry)
{
    transfer(entry, ctx, TW_PUT, dest, tw_word_scalar(&word, entry->bytes), 1, pe);
}

uint64_t tw_slow_g(const void *source, int pe, shmem_ctx_t ctx, const struct tw_entry *entry)
{
    uint64_t word = 0;
    transfer(entry, ctx, TW_GET, tw_word_scalar(&word, entry->bytes), source, 1, pe);
    return word;
}

static ptrdiff_t stride_bytes(const char *side, ptrdiff_t stride, struct tw_strides strides,
                              size_t element_bytes)
{
    /* A lone block has no use for its stride. */
    if (strides.blocks <= 1)
        return (ptrdiff_t)(strides.block * element_bytes);
    if (stride < (ptrdiff_t)strides.block)
        tw_fatal("the %s stride is %td. Give a stride of at least %zu, counted in elements.", side, stride,
                 strides.block);
    size_t bytes = tw_api_bytes((size_t)stride, element_bytes);
    tw_api_bytes(strides.blocks, bytes);
    return (ptrdiff_t)bytes;
}

struct tw_blocks tw_api_blocks(struct tw_strides strides, size_t element_bytes)
{
    struct tw_blocks blocks = { .bytes = tw_api_bytes(strides.block, element_bytes),
                                .count = strides.blocks };
    blocks.dest_stride = stride_bytes("dest", strides.dest, strides, element_bytes);
    blocks.source_stride = stride_bytes("source", strides.source, strides, element_bytes);
    return blocks;
}

void tw_api_strided(const struct tw_entry *entry, shmem_ctx_t ctx, enum tw_direction direction, void *dest,
                    const void *source, struct tw_strides strides, int pe)
{
    if (strides.block == 0 || strides.blocks == 0)
        return;
    bool checked = tw_api_enter_checked(entry);
    struct tw_context *context = tw_live_context(ctx);
    int target = tw_world_pe(context, pe);
    struct tw_blocks blocks = tw_api_blocks(strides, entry->bytes);
    bool putting = direction == TW_PUT;
    size_t span =
        (blocks.count - 1) * (size_t)(putting ? blocks.dest_stride : blocks.source_stride) + blocks.bytes;
    void *direct;
    if (tw_unlikely(checked))
        check_transfer(entry, context, direction, dest, source, blocks, target);
    else if (tw_map_direct(putting ? dest : source, span, target, tw_map.direct_pes, &direct))
        tw_copy_blocks(putting ? direct : dest, putting ? source : direct, blocks);
    else if (putting)
        tw_put_blocks(context, dest, source, blocks, target);
    else
        tw_forall_get_blocks(context, dest, source, blocks, target);
    if (!putting)
        tw_acquire_copied();
}

void tw_slow_put_signal(void *dest, const void *source, size_t count, uint64_t *word, uint64_t value, int op,
                        int pe, shmem_ctx_t ctx, const struct tw_entry *entry, const void *caller)
{
    bool checked = tw_api_enter_checked(entry);
    struct tw_context *context = tw_live_context(ctx);
    int target = tw_world_pe(context, pe);
    if (op != SHMEM_SIGNAL_SET && op != SHMEM_SIGNAL_ADD)
        tw_fatal("%d is not a signal operator. Give SHMEM_SIGNAL_SET or SHMEM_SIGNAL_ADD.", op);
    struct tw_signal signal = { word, value, op == SHMEM_SIGNAL_SET ? TW_ATOMIC_SET : TW_ATOMIC_ADD };
    size_t bytes = tw_api_bytes(count, entry->bytes);
    if (tw_unlikely(checked))
        tw_check_access(&(struct tw_access){
            TW_ACCESS_PUT, target, context, caller, dest, (void *)source, tw_one_block(bytes),
            (struct tw_atomic){ signal.op, sizeof *word, value, 0 }, word, entry->blocking });
    else
        tw_put_signal(context, dest, source, bytes, signal, target, entry->blocking);
}
