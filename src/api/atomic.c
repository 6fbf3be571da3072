#include "api/atomic.h"

#include "comm/forall.h"

/* Every atomic that leaves the fast path passes through here. */
TW_INLINE void issue(const struct tw_entry *entry, shmem_ctx_t ctx, void *dest,
                     const struct tw_atomic *atomic, void *result, int pe)
{
    bool checked = tw_api_enter_checked(entry);
    struct tw_context *context = tw_live_context(ctx);
    int target = tw_world_pe(context, pe);
    if (tw_unlikely(checked))
        tw_check_access(&(struct tw_access){ TW_ACCESS_ATOMIC, target, context, TW_CALLER, dest, result,
                                             tw_one_block(atomic->width), *atomic, NULL, entry->blocking });
    else
        tw_forall_atomic(context, dest, atomic, result, target, entry->blocking);
}

static __attribute__((noinline)) void update(void *dest, uint64_t operand, int pe, shmem_ctx_t ctx,
                                             const struct tw_entry *entry, enum tw_atomic_op op)
{
    issue(entry, ctx, dest, &(struct tw_atomic){ op, entry->bytes, operand, 0 }, NULL, pe);
}

void tw_slow_update(void *dest, uint64_t operand, int pe, shmem_ctx_t ctx, const struct tw_entry *entry,
                    enum tw_atomic_op op)
{
    struct tw_remote_word remote;
    if (tw_api_remote_word(entry, ctx, dest, entry->bytes, pe, tw_api_unchecked_pes(), &remote))
        tw_update_word(remote.at.offset, operand, remote.pe, remote.stream, remote.at.segment, op);
    else
        update(dest, operand, pe, ctx, entry, op);
}

void tw_pipelined_update(void *dest, uint64_t operand, int pe, shmem_ctx_t ctx, const struct tw_entry *entry,
                         unsigned kind)
{
    void *word;
    if (tw_likely(tw_api_pipelined(ctx, dest, pe, &word)))
        tw_pipeline_issue(word, operand, kind, word == dest, false);
    else
        tw_slow_update(dest, operand, pe, ctx, entry, kind >> 8);
}

uint64_t tw_slow_fetch(const void *dest, uint64_t operand, int pe, shmem_ctx_t ctx,
                       const struct tw_entry *entry, enum tw_atomic_op op, uint64_t compare, void *fetch)
{
    uint64_t old = 0;
    issue(entry, ctx, (void *)dest, &(struct tw_atomic){ op, entry->bytes, operand, compare },
          entry->blocking ? tw_word_scalar(&old, entry->bytes) : fetch, pe);
    return old;
}
