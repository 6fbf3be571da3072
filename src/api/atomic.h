/* The cores of the atomics. Operands and results are words, as in word.h. */
#pragma once

#include "api/entry.h"
#include "api/handle.h"
#include "api/word.h"
#include "comm/rma.h"

/* The target of a call for 8 bytes on another node. */
struct tw_remote_word {
    struct tw_stream *stream;
    struct tw_symaddr at;
    int pe; /* in the world */
};

/* False for any other call, or a PE that is not below the bound, which is as for tw_map_direct. It calls
 * nothing, so the way into a batch needs no stack frame. */
TW_INLINE bool tw_api_remote_word(const struct tw_entry *entry, shmem_ctx_t ctx, const void *address,
                                  size_t bytes, int pe, unsigned bound, struct tw_remote_word *word)
{
    const struct tw_context *context = tw_context_of(ctx);
    if (bytes != sizeof(uint64_t))
        return false;
    if (ctx != SHMEM_CTX_DEFAULT) {
        if (!context || !atomic_load_explicit(&context->alive, memory_order_relaxed) ||
            (unsigned)pe >= (unsigned)context->group.size)
            return false;
        pe = tw_group_pe(&context->group, pe);
    }
    if ((unsigned)pe >= bound || !tw_map_find_word(address, &word->at) || tw_heap_of[(unsigned)pe])
        return false;
    word->stream = context->stream_state;
    word->pe = pe;
    tw_routine = entry->name;
    return true;
}

/* The bound for a slow function, which is also reached while shmemx_forall has suspended the fast paths. */
TW_INLINE unsigned tw_api_unchecked_pes(void) { return tw_check_bypassed ? (unsigned)tw_job.pes : 0; }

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
    struct tw_remote_word remote;
    unsigned bound = op == TW_ATOMIC_SET ? tw_map.direct_atomic_pes : tw_map.direct_update_pes;
    if (tw_likely(tw_api_direct(ctx, dest, entry->bytes, pe, bound, &direct)))
        tw_direct_update(direct, entry->bytes, op, operand);
    else if (tw_api_remote_word(entry, ctx, dest, entry->bytes, pe, bound, &remote))
        tw_update_word(remote.at.offset, operand, remote.pe, remote.stream, remote.at.segment, op);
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
