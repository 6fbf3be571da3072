#include "comm/atomic.h"

union narrow {
    uint32_t bits;
    float real;
};

union wide {
    uint64_t bits;
    double real;
};

static int64_t as_signed(uint64_t bits, unsigned width) { return width == 4 ? (int32_t)bits : (int64_t)bits; }

static double as_real(uint64_t bits, unsigned width)
{
    return width == 4 ? (union narrow){ .bits = (uint32_t)bits }.real : (union wide){ .bits = bits }.real;
}

TW_INLINE uint64_t result_of(uint64_t old, struct tw_atomic atomic)
{
    unsigned width = atomic.width;
    uint64_t operand = atomic.operand;
    switch (atomic.op) {
    case TW_ATOMIC_MIN_SIGNED: return as_signed(operand, width) < as_signed(old, width) ? operand : old;
    case TW_ATOMIC_MAX_SIGNED: return as_signed(operand, width) > as_signed(old, width) ? operand : old;
    case TW_ATOMIC_MIN_UNSIGNED: return TW_MIN(operand, old);
    case TW_ATOMIC_MAX_UNSIGNED: return TW_MAX(operand, old);
    case TW_ATOMIC_MIN_REAL: return as_real(operand, width) < as_real(old, width) ? operand : old;
    case TW_ATOMIC_MAX_REAL: return as_real(operand, width) > as_real(old, width) ? operand : old;
    default: break;
    }
    /* A double has so many more digits that rounding twice gives the sum of floats exactly. */
    double sum = as_real(old, width) + as_real(operand, width);
    return width == 4 ? (union narrow){ .real = (float)sum }.bits : (union wide){ .real = sum }.bits;
}

uint64_t tw_arithmetic_result(uint64_t old, struct tw_atomic atomic) { return result_of(old, atomic); }

/* Most minimums and maximums change nothing, and those leave the cache line shared. */
uint64_t tw_arithmetic_loop(void *word, enum tw_atomic_op op, unsigned width, uint64_t operand)
{
    uint64_t old = tw_atomic_apply(word, (struct tw_atomic){ .op = TW_ATOMIC_FETCH, .width = width });
    for (;;) {
        uint64_t seen = old, wanted = result_of(seen, (struct tw_atomic){ op, width, operand, 0 });
        if (wanted != seen)
            old = tw_atomic_apply(word, (struct tw_atomic){ TW_ATOMIC_COMPARE_SWAP, width, wanted, seen });
        if (old == seen)
            return old;
    }
}
