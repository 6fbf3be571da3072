/* The atomics that are a loop of compare-and-swap: minimum, maximum and floating-point addition. They travel
 * in batches like the others, but cannot be given to the fabric. Thread-safe. */
#pragma once

#include "comm/atomic.h"

TW_INLINE bool tw_is_arithmetic(enum tw_atomic_op op)
{
    return op >= TW_ATOMIC_MIN_SIGNED && op <= TW_ATOMIC_ADD_REAL;
}

/* What a word that holds `old` becomes. */
uint64_t tw_arithmetic_result(uint64_t old, struct tw_atomic atomic);

/* Executes it with this CPU, and returns the old value. */
uint64_t tw_arithmetic_apply(void *word, struct tw_atomic atomic);
