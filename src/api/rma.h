/* The cores of the puts and gets. Counts are in elements of the entry's type. */
#pragma once

#include "api/atomic.h"
#include "api/entry.h"
#include "api/handle.h"
#include "api/word.h"
#include "comm/rma.h"

enum tw_direction { TW_PUT, TW_GET };

/* The program's arguments come first, so that they are in the right registers already. */
void tw_slow_put(void *dest, const void *source, size_t count, int pe, shmem_ctx_t ctx,
                 const struct tw_entry *entry);
void tw_slow_get(void *dest, const void *source, size_t count, int pe, shmem_ctx_t ctx,
                 const struct tw_entry *entry);
void tw_slow_p(void *dest, uint64_t word, int pe, shmem_ctx_t ctx, const struct tw_entry *entry);
uint64_t tw_slow_g(const void *source, int pe, shmem_ctx_t ctx, const struct tw_entry *entry);

/* For a non-blocking get of 4 or 8 bytes, which the pipeline may take. */
void tw_pipelined_get(void *dest, const void *source, unsigned bytes, int pe, shmem_ctx_t ctx,
                      const struct tw_entry *entry);

TW_INLINE void tw_api_p(const struct tw_entry *entry, shmem_ctx_t ctx, void *dest, uint64_t word, int pe)
{
    void *direct;
    struct tw_remote_word remote;
    if (tw_likely(tw_api_direct(ctx, dest, entry->bytes, pe, tw_map.direct_pes, &direct))) {
        tw_prefetch_for_store(direct);
        tw_word_store(direct, entry->bytes, word, __ATOMIC_RELAXED);
    } else if (tw_api_remote_word(entry, ctx, dest, entry->bytes, pe, tw_map.direct_pes, &remote)) {
        tw_put_word(remote.at.offset, word, remote.pe, remote.stream, remote.at.segment);
    } else {
        tw_slow_p(dest, word, pe, ctx, entry);
    }
}

TW_INLINE uint64_t tw_api_g(const struct tw_entry *entry, shmem_ctx_t ctx, const void *source, int pe)
{
    void *direct;
    /* Acquire, so that a flag read this way covers what its writer fenced before it. */
    if (tw_likely(tw_api_direct(ctx, source, entry->bytes, pe, tw_map.direct_pes, &direct)))
        return tw_word_load(direct, entry->bytes, __ATOMIC_ACQUIRE);
    return tw_slow_g(source, pe, ctx, entry);
}

/* One comparison rejects both a count of 0 and one that would overflow. */
TW_INLINE bool tw_api_direct_array(const struct tw_entry *entry, shmem_ctx_t ctx, const void *address,
                                   size_t count, int pe, void **direct)
{
    return tw_likely(count - 1 < INT32_MAX) &&
           tw_api_direct(ctx, address, count * entry->bytes, pe, tw_map.direct_pes, direct);
}

/* One element, or a word of bytes, is the commonest transfer, and its fixed size makes for a shorter path. */
TW_INLINE void tw_api_transfer(const struct tw_entry *entry, shmem_ctx_t ctx, enum tw_direction direction,
                               void *dest, const void *source, size_t count, int pe)
{
    bool putting = direction == TW_PUT;
    const void *remote = putting ? dest : source;
    size_t common = entry->bytes == 1 ? 8 : 1;
    void *direct;
    if (tw_likely(count == common)) {
        size_t bytes = common * entry->bytes;
        bool may_delay = !putting && !entry->blocking && (bytes == 4 || bytes == 8);
        unsigned bound = may_delay ? tw_map.direct_get_nbi_pes : tw_map.direct_pes;
        if (tw_likely(tw_api_direct(ctx, remote, bytes, pe, bound, &direct))) {
            if (putting)
                tw_prefetch_for_store(direct);
            memmove(putting ? direct : dest, putting ? source : direct, bytes);
            if (!putting && entry->blocking)
                tw_acquire_copied();
            return;
        }
        struct tw_remote_word word;
        if ((putting || may_delay) && tw_api_remote_word(entry, ctx, remote, bytes, pe, bound, &word)) {
            if (putting)
                tw_put_word(word.at.offset, tw_atomic_load_bits(source, sizeof(uint64_t)), word.pe,
                            word.stream, word.at.segment);
            else
                tw_get_word(word.at.offset, dest, word.pe, word.stream, word.at.segment);
            return;
        }
        if (may_delay && tw_pipeline_state() != TW_PIPELINE_OFF) {
            tw_pipelined_get(dest, source, (unsigned)bytes, pe, ctx, entry);
            return;
        }
    } else if (tw_likely(tw_api_direct_array(entry, ctx, remote, count, pe, &direct))) {
        tw_copy(putting ? direct : dest, putting ? source : direct, count * entry->bytes);
        if (!putting && entry->blocking)
            tw_acquire_copied();
        return;
    }
    (putting ? tw_slow_put : tw_slow_get)(dest, source, count, pe, ctx, entry);
}

/* A long double does not fit a word, so it travels as an array of one. */
#define TW_API_P(type, entry, ctx, dest, value, pe)                                          \
    __builtin_choose_expr(sizeof(type) <= 8, tw_api_p(entry, ctx, dest, TW_BITS(value), pe), \
                          tw_api_transfer(entry, ctx, TW_PUT, dest, &(value), 1, pe))

#define TW_API_G(type, entry, ctx, source, pe)                                                    \
    __builtin_choose_expr(sizeof(type) <= 8, TW_VALUE(type, tw_api_g(entry, ctx, source, pe)), ({ \
                              type fetched;                                                       \
                              tw_api_transfer(entry, ctx, TW_GET, &fetched, source, 1, pe);       \
                              fetched;                                                            \
                          }))

/* All in elements. */
struct tw_strides {
    ptrdiff_t dest, source;
    size_t block, blocks;
};

/* The same in bytes. Strides shorter than a block, or spanning more than memory, end the job. */
struct tw_blocks tw_api_blocks(struct tw_strides strides, size_t element_bytes);

void tw_api_strided(const struct tw_entry *entry, shmem_ctx_t ctx, enum tw_direction direction, void *dest,
                    const void *source, struct tw_strides strides, int pe);

void tw_slow_put_signal(void *dest, const void *source, size_t count, uint64_t *word, uint64_t value, int op,
                        int pe, shmem_ctx_t ctx, const struct tw_entry *entry, const void *caller);

TW_INLINE void tw_api_put_signal(void *dest, const void *source, size_t count, uint64_t *word, uint64_t value,
                                 int op, int pe, shmem_ctx_t ctx, const struct tw_entry *entry)
{
    void *direct, *direct_word;
    if (tw_unlikely((op != SHMEM_SIGNAL_SET && op != SHMEM_SIGNAL_ADD) ||
                    !tw_api_direct(ctx, word, sizeof *word, pe, tw_map.direct_atomic_pes, &direct_word) ||
                    !tw_api_direct_array(entry, ctx, dest, count, pe, &direct))) {
        tw_slow_put_signal(dest, source, count, word, value, op, pe, ctx, entry, TW_CALLER);
        return;
    }
    tw_copy(direct, source, count * entry->bytes);
    if (op == SHMEM_SIGNAL_SET)
        tw_direct_update(direct_word, sizeof *word, TW_ATOMIC_SET, value);
    else
        tw_direct_update(direct_word, sizeof *word, TW_ATOMIC_ADD, value);
}
