/* Scalars of up to 8 bytes, carried through the untyped cores as the low bits of a uint64_t. Pure. */
#pragma once

#include "base/compiler.h"

#include <stdint.h>

union tw_float_word {
    float value;
    uint32_t bits;
};

union tw_double_word {
    double value;
    uint64_t bits;
};

#define TW_BITS(scalar)                                                  \
    _Generic((scalar), float                                             \
             : (union tw_float_word){ .value = (scalar) }.bits, double   \
             : (union tw_double_word){ .value = (scalar) }.bits, default \
             : (uint64_t)(scalar))

#define TW_VALUE(type, word)                                           \
    _Generic((type)0, float                                            \
             : (union tw_float_word){ .bits = (word) }.value, double   \
             : (union tw_double_word){ .bits = (word) }.value, default \
             : (type)(word))

/* Where the scalar lies within its word. */
TW_INLINE void *tw_word_scalar(uint64_t *word, unsigned bytes)
{
    return (char *)word + (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? sizeof *word - bytes : 0);
}

/* Stores leave a core in order, so their cache misses come one after another unless something else asks for
 * the lines. */
TW_INLINE void tw_prefetch_for_store(void *address) { TW_PREFETCH_FOR_WRITE(*(char *)address); }

/* Each is a single access, so that a waiting PE never sees half of a value. */
TW_INLINE uint64_t tw_word_load(const void *address, unsigned bytes, int order)
{
    switch (bytes) {
    case 1: return __atomic_load_n((const uint8_t *)address, order);
    case 2: return __atomic_load_n((const uint16_t *)address, order);
    case 4: return __atomic_load_n((const uint32_t *)address, order);
    default: return __atomic_load_n((const uint64_t *)address, order);
    }
}

TW_INLINE void tw_word_store(void *address, unsigned bytes, uint64_t word, int order)
{
    switch (bytes) {
    case 1: __atomic_store_n((uint8_t *)address, (uint8_t)word, order); break;
    case 2: __atomic_store_n((uint16_t *)address, (uint16_t)word, order); break;
    case 4: __atomic_store_n((uint32_t *)address, (uint32_t)word, order); break;
    default: __atomic_store_n((uint64_t *)address, word, order); break;
    }
}
