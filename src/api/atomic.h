/* The cores of the atomics. Operands and results are words, as in word.h. */
#pragma once

#include "api/entry.h"
#include "api/handle.h"
#include "api/word.h"
#include "comm/rma.h"

/* Gives the context, and numbers the PE in the world, if the call is for 8 bytes on another node and is not
 * checked. Otherwise NULL. It calls nothing, so the way into a batch needs no stack frame. */
TW_INLINE struct tw_context *tw_api_remote_word(const struct tw_entry *entry, shmem_ctx_t ctx, size_t bytes,
                                                int pe, int *target)
{
    struct tw_context *context = &tw_default_context;
    *target = pe;
    if (tw_unlikely(!tw_check_bypassed || bytes != sizeof(uint64_t)))
        return NULL;
    if (ctx != SHMEM_CTX_DEFAULT) {
        context = (struct tw_context *)ctx;
        if (!context || !atomic_load_explicit(&context->alive, memory_order_relaxed) ||
            (unsigned)pe >= (unsigned)context->group.size)
            return NULL;
        *target = tw_group_pe(&context->group, pe);
    }
    tw_routine = entry->name;
    return tw_likely((unsigned)*target < (unsigned)tw_job.pes && !tw_heap_of[*target]) ? context : NULL;
}

void tw_slow_update(void *dest, uint64_t operand, int pe, shmem_ctx_t ctx, const struct tw_entry *entry,
                    enum tw_atomic_op op);

/* For an atomic that the pipeline may take. */
void tw_pipelined_update(void *dest, uint64_t operand, int pe, shmem_ctx_t ctx, const struct tw_entry *entry,
                         unsigned kind);

/* An _nbi form has the old value written to `fetch`; any other gets it returned. */
uint64_t tw_slow_fetch(const void *dest, uint64_t operand, int pe, shmem_ctx_t ctx,
                       const struct tw_entry *entry, enum tw_atomic_op op, uint64_t compare, void *fetch);

/* tw_api_direct for a word, while the pipeline has closed the fast path. */
TW_INLINE bool tw_api_pipelined(shmem_ctx_t ctx, const void *address, int pe, void **direct)
{
    if (tw_likely(ctx == SHMEM_CTX_DEFAULT))
        return tw_map_direct(address, sizeof(uint64_t), pe, (unsigned)tw_job.pes, direct);
    return tw_api_direct(ctx, address, sizeof(uint64_t), pe, (unsigned)tw_job.pes, direct);
}

TW_INLINE void tw_direct_update(void *word, unsigned bytes, enum tw_atomic_op op, uint64_t operand)
{
    if (op == TW_ATOMIC_SET) {
        tw_prefetch_for_store(word);
        tw_word_store(word, bytes, operand, __ATOMIC_RELEASE); /* pairs with the acquire in a wait or fetch */
    } else {
        tw_atomic_apply(word, (struct tw_atomic){ op, bytes, operand, 0 });
    }
}

TW_INLINE void tw_api_update(const struct tw_entry *entry, shmem_ctx_t ctx, enum tw_atomic_op op, void *dest,
                             uint64_t operand, int pe)
{
    void *direct;
    unsigned bound = op == TW_ATOMIC_SET ? tw_map.direct_atomic_pes : tw_map.direct_update_pes;
    if (tw_likely(tw_api_direct(ctx, dest, entry->bytes, pe, bound, &direct)))
        tw_direct_update(direct, entry->bytes, op, operand);
    else if (op != TW_ATOMIC_SET && tw_pipeline_state() != TW_PIPELINE_OFF)
        tw_pipelined_update(dest, operand, pe, ctx, entry, TW_PIPELINE_KIND(op, entry->bytes));
    else
        tw_slow_update(dest, operand, pe, ctx, entry, op);
}

TW_INLINE uint64_t tw_api_fetch(const struct tw_entry *entry, shmem_ctx_t ctx, enum tw_atomic_op op,
                                const void *dest, uint64_t operand, uint64_t compare, int pe)
{
    void *direct;
    if (tw_likely(tw_api_direct(ctx, dest, entry->bytes, pe, tw_map.direct_atomic_pes, &direct)))
        return tw_atomic_apply(direct, (struct tw_atomic){ op, entry->bytes, operand, compare });
    return tw_slow_fetch(dest, operand, pe, ctx, entry, op, compare, NULL);
}

TW_INLINE void tw_api_fetch_into(const struct tw_entry *entry, shmem_ctx_t ctx, enum tw_atomic_op op,
                                 void *fetch, const void *dest, uint64_t operand, uint64_t compare, int pe)
{
    void *direct;
    if (tw_likely(tw_api_direct(ctx, dest, entry->bytes, pe, tw_map.direct_atomic_pes, &direct))) {
        uint64_t old = tw_atomic_apply(direct, (struct tw_atomic){ op, entry->bytes, operand, compare });
        tw_word_store(fetch, entry->bytes, old, __ATOMIC_RELAXED);
    } else {
        tw_slow_fetch(dest, operand, pe, ctx, entry, op, compare, fetch);
    }
}
