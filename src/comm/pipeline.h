/* Overlaps the cache misses of a long run of non-fetching atomics and non-blocking gets of one word. Each
 * call prefetches its word, and executes the operation of TW_PIPELINE_DEPTH calls before.
 *
 * It serves the thread that initialised the library, in a job of one node. In larger jobs few operations go
 * to neighbours, and the target of a batch prefetches instead.
 *
 * It has three states:
 * - OFF: every call takes its fast path. The watchdog moves on to SAMPLING, less often after each failure.
 * - SAMPLING: those operations come here, and are executed at once. A fast run over scattered addresses
 *   starts DELAYING, and anything else is a failure.
 * - DELAYING: no call takes its fast path. Any other call, from any thread, first executes the delayed
 *   operations, so it sees them. So does the watchdog, once the run slows down.
 *
 * An operation on the PE's own memory is never delayed, and none is once the program has used shmem_ptr. A
 * plain load could otherwise miss it. Thread-safe. */
#pragma once

#include "comm/atomic.h"

#include <stdatomic.h>
#include <string.h>

enum { TW_PIPELINE_DEPTH = 32 };
enum { TW_PIPELINE_OFF, TW_PIPELINE_SAMPLING, TW_PIPELINE_DELAYING, TW_PIPELINE_STOPPING };

/* An operation is a word, an operand and a kind. A get is a TW_ATOMIC_FETCH whose operand is its dest. */
#define TW_PIPELINE_KIND(op, width) ((unsigned)(op) << 8 | (unsigned)(width))

extern struct tw_pipeline {
    _Alignas(TW_CACHE_LINE) atomic_uint state;
    const char *owner; /* that thread's tw_pipeline_thread */

    /* The owner writes these while `busy` is set. Another thread may use the slots once it has set STOPPING,
     * and then seen `busy` clear. */
    _Alignas(TW_CACHE_LINE) atomic_bool busy;
    _Atomic uint64_t issued;
    void *words[TW_PIPELINE_DEPTH];
    uint64_t operands[TW_PIPELINE_DEPTH];
    unsigned kinds[TW_PIPELINE_DEPTH]; /* 0 in an empty slot */
} tw_pipeline TW_HIDDEN;
extern TW_THREAD_LOCAL char tw_pipeline_thread TW_HIDDEN;

/* Between tw_comm_prepare and tw_comm_start. */
void tw_pipeline_prepare(void);

/* Once tw_map's other bounds are set. */
void tw_pipeline_start(void);
void tw_pipeline_stop(void);

/* The second gives up, with false, if that thread is in the middle of an operation. */
void tw_pipeline_drain(void);
bool tw_pipeline_try_drain(void);

/* The rare ways of tw_pipeline_issue. */
void tw_pipeline_bypass(void *word, uint64_t operand, unsigned kind, bool own_memory);
void tw_pipeline_execute_and_leave(void *word, uint64_t operand, unsigned kind);

TW_INLINE unsigned tw_pipeline_state(void)
{
    return atomic_load_explicit(&tw_pipeline.state, memory_order_relaxed);
}

/* Executes whatever is delayed. */
TW_INLINE void tw_pipeline_flush(void)
{
    if (tw_unlikely(tw_pipeline_state() >= TW_PIPELINE_DELAYING))
        tw_pipeline_drain();
}

/* True if this thread may use the slots, until tw_pipeline_leave. The membarrier of a thread that stops it
 * stands in for a fence between the store and the load. */
TW_INLINE bool tw_pipeline_enter(void)
{
    /* The owner finds itself busy only in a signal handler. */
    if (tw_unlikely(tw_pipeline.owner != &tw_pipeline_thread ||
                    atomic_load_explicit(&tw_pipeline.busy, memory_order_relaxed)))
        return false;
    atomic_store_explicit(&tw_pipeline.busy, true, memory_order_relaxed);
    atomic_signal_fence(memory_order_seq_cst);
    if (tw_likely(tw_pipeline_state() == TW_PIPELINE_DELAYING))
        return true;
    atomic_store_explicit(&tw_pipeline.busy, false, memory_order_relaxed);
    return false;
}

TW_INLINE void tw_pipeline_leave(void)
{
    atomic_store_explicit(&tw_pipeline.busy, false, memory_order_release); /* pairs with owner_has_left */
}

/* Executes the operation, now or later. Every call here is a tail call, so that it needs no stack frame. */
TW_INLINE void tw_pipeline_issue(void *word, uint64_t operand, unsigned kind, bool own_memory, bool gets)
{
    if (tw_unlikely(own_memory || !tw_pipeline_enter())) {
        tw_pipeline_bypass(word, operand, kind, own_memory);
        return;
    }
    if (gets)
        __builtin_prefetch(word);
    else
        TW_PREFETCH_FOR_WRITE(*(char *)word);
    uint64_t issued = atomic_load_explicit(&tw_pipeline.issued, memory_order_relaxed);
    atomic_store_explicit(&tw_pipeline.issued, issued + 1, memory_order_relaxed);
    size_t slot = issued % TW_PIPELINE_DEPTH;
    void *old_word = tw_pipeline.words[slot];
    uint64_t old_operand = tw_pipeline.operands[slot];
    unsigned old_kind = tw_pipeline.kinds[slot];
    tw_pipeline.words[slot] = word;
    tw_pipeline.operands[slot] = operand;
    tw_pipeline.kinds[slot] = kind;
    if (tw_unlikely(old_kind != TW_PIPELINE_KIND(gets ? TW_ATOMIC_FETCH : TW_ATOMIC_ADD, 8))) {
        tw_pipeline_execute_and_leave(old_word, old_operand, old_kind);
        return;
    }
    if (gets)
        memmove((void *)old_operand, old_word, 8);
    else
        tw_atomic_apply(old_word, (struct tw_atomic){ TW_ATOMIC_ADD, 8, old_operand, 0 });
    tw_pipeline_leave();
}
