/* The cores of the atomics. Operands and results are words, as in word.h. */
#pragma once

#include "api/entry.h"
#include "api/handle.h"
#include "api/word.h"
#include "comm/rma.h"

void tw_slow_update(void *dest, uint64_t operand, int pe, shmem_ctx_t ctx, const struct tw_entry *entry,
                    enum tw_atomic_op op);

/* An _nbi form has the old value written to `fetch`; any other gets it returned. */
uint64_t tw_slow_fetch(const void *dest, uint64_t operand, int pe, shmem_ctx_t ctx,
                       const struct tw_entry *entry, enum tw_atomic_op op, uint64_t compare, void *fetch);

TW_INLINE void tw_direct_update(void *word, unsigned bytes, enum tw_atomic_op op, uint64_t operand)
{
    if (op == TW_ATOMIC_SET)
        tw_word_store(word, bytes, operand, __ATOMIC_RELEASE); /* pairs with the acquire in a wait or fetch */
    else
        tw_atomic_apply(word, (struct tw_atomic){ op, bytes, operand, 0 });
}

TW_INLINE void tw_api_update(const struct tw_entry *entry, shmem_ctx_t ctx, enum tw_atomic_op op, void *dest,
                             uint64_t operand, int pe)
{
    void *direct;
    if (tw_likely(tw_api_direct(ctx, dest, entry->bytes, pe, tw_map.direct_atomic_pes, &direct)))
        tw_direct_update(direct, entry->bytes, op, operand);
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
