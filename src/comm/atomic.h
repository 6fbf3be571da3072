/* Atomics on words of 4 or 8 bytes, and how this CPU executes them. Thread-safe. */
#pragma once

#include "base/compiler.h"

#include <stdbool.h>
#include <stdint.h>

enum tw_atomic_op {
    TW_ATOMIC_FETCH,
    TW_ATOMIC_SET, /* a swap, if the old value is wanted */
    TW_ATOMIC_ADD,
    TW_ATOMIC_AND,
    TW_ATOMIC_OR,
    TW_ATOMIC_XOR,
    TW_ATOMIC_COMPARE_SWAP,
    TW_ATOMIC_OPS,
    /* The arithmetic ones. No instruction or fabric is sure to have them, so they are loops of
       compare-and-swap. */
    TW_ATOMIC_MIN_SIGNED,
    TW_ATOMIC_MAX_SIGNED,
    TW_ATOMIC_MIN_UNSIGNED,
    TW_ATOMIC_MAX_UNSIGNED,
    TW_ATOMIC_MIN_REAL,
    TW_ATOMIC_MAX_REAL,
    TW_ATOMIC_ADD_REAL,
};

struct tw_atomic {
    enum tw_atomic_op op;
    unsigned width;
    uint64_t operand, compare;
};

TW_INLINE bool tw_is_arithmetic(enum tw_atomic_op op)
{
    return op >= TW_ATOMIC_MIN_SIGNED && op <= TW_ATOMIC_ADD_REAL;
}

/* For the arithmetic ones: what a word that holds `old` becomes, and the loop that executes them. */
uint64_t tw_arithmetic_result(uint64_t old, struct tw_atomic atomic);
uint64_t tw_arithmetic_loop(void *word, enum tw_atomic_op op, unsigned width, uint64_t operand);

TW_INLINE uint64_t tw_arithmetic_apply(void *word, struct tw_atomic atomic)
{
    return tw_arithmetic_loop(word, atomic.op, atomic.width, atomic.operand);
}

/* Acquire and release pair with each other across PEs, and with the acquire that ends a wait. */
#define TW_ATOMIC_APPLY(type, word, atomic)                                                     \
    type compare = (type)(atomic).compare, operand = (type)(atomic).operand;                    \
    switch ((atomic).op) {                                                                      \
    case TW_ATOMIC_FETCH: return __atomic_load_n((type *)(word), __ATOMIC_ACQUIRE);             \
    case TW_ATOMIC_SET: return __atomic_exchange_n((type *)(word), operand, __ATOMIC_ACQ_REL);  \
    case TW_ATOMIC_ADD: return __atomic_fetch_add((type *)(word), operand, __ATOMIC_ACQ_REL);   \
    case TW_ATOMIC_AND: return __atomic_fetch_and((type *)(word), operand, __ATOMIC_ACQ_REL);   \
    case TW_ATOMIC_OR: return __atomic_fetch_or((type *)(word), operand, __ATOMIC_ACQ_REL);     \
    case TW_ATOMIC_XOR: return __atomic_fetch_xor((type *)(word), operand, __ATOMIC_ACQ_REL);   \
    case TW_ATOMIC_COMPARE_SWAP:                                                                \
        __atomic_compare_exchange_n((type *)(word), &compare, operand, false, __ATOMIC_ACQ_REL, \
                                    __ATOMIC_ACQUIRE);                                          \
        return compare;                                                                         \
    default: return tw_arithmetic_apply(word, atomic);                                          \
    }

/* Executes it with this CPU, and returns the old value. */
TW_INLINE uint64_t tw_atomic_apply(void *word, struct tw_atomic atomic)
{
    if (atomic.width == 4) {
        TW_ATOMIC_APPLY(uint32_t, word, atomic)
    }
    TW_ATOMIC_APPLY(uint64_t, word, atomic)
}

TW_INLINE void tw_atomic_deliver(void *result, uint64_t old, unsigned width)
{
    if (width == 4)
        __builtin_memcpy(result, &(uint32_t){ (uint32_t)old }, 4);
    else
        __builtin_memcpy(result, &old, 8);
}

TW_INLINE uint64_t tw_atomic_load_bits(const void *from, unsigned width)
{
    uint32_t narrow;
    uint64_t wide;
    __builtin_memcpy(width == 4 ? (void *)&narrow : &wide, from, width == 4 ? 4 : 8);
    return width == 4 ? narrow : wide;
}
