#include "coll/combine.h"

#include <stdint.h>

#define AND(a, b) ((a) & (b))
#define OR(a, b) ((a) | (b))
#define XOR(a, b) ((a) ^ (b))
#define MIN(a, b) ((b) < (a) ? (b) : (a))
#define MAX(a, b) ((b) > (a) ? (b) : (a))
#define SUM(a, b) ((a) + (b))
#define PROD(a, b) ((a) * (b))
#define WRAPPING_PROD(a, b) (1u * (a) * (b)) /* a narrow type would be promoted to int, and overflow */

/* Each kernel is X(instruction set, name, C type, operator, tw_op, tw_type). */
#define UNSIGNED_KERNELS(X, isa, bits)                                        \
    X(isa, and##bits, uint##bits##_t, AND, TW_AND, TW_UINT##bits)             \
    X(isa, or ##bits, uint##bits##_t, OR, TW_OR, TW_UINT##bits)               \
    X(isa, xor##bits, uint##bits##_t, XOR, TW_XOR, TW_UINT##bits)             \
    X(isa, sum##bits, uint##bits##_t, SUM, TW_SUM, TW_UINT##bits)             \
    X(isa, prod##bits, uint##bits##_t, WRAPPING_PROD, TW_PROD, TW_UINT##bits) \
    ORDER_KERNELS(X, isa, unsigned##bits, uint##bits##_t, TW_UINT##bits)      \
    ORDER_KERNELS(X, isa, signed##bits, int##bits##_t, TW_INT##bits)
#define ORDER_KERNELS(X, isa, name, type, id) \
    X(isa, min_##name, type, MIN, TW_MIN, id) X(isa, max_##name, type, MAX, TW_MAX, id)
#define FIELD_KERNELS(X, isa, name, type, id) \
    X(isa, sum_##name, type, SUM, TW_SUM, id) X(isa, prod_##name, type, PROD, TW_PROD, id)
#define REAL_KERNELS(X, isa, name, type, id) \
    ORDER_KERNELS(X, isa, name, type, id) FIELD_KERNELS(X, isa, name, type, id)

#define VECTOR_KERNELS(X, isa)                   \
    UNSIGNED_KERNELS(X, isa, 8)                  \
    UNSIGNED_KERNELS(X, isa, 16)                 \
    UNSIGNED_KERNELS(X, isa, 32)                 \
    UNSIGNED_KERNELS(X, isa, 64)                 \
    REAL_KERNELS(X, isa, float, float, TW_FLOAT) \
    REAL_KERNELS(X, isa, double, double, TW_DOUBLE)

/* Complex products stay portable: fused multiply-adds would give other bits on other hosts. */
#define SCALAR_KERNELS(X, isa)                                             \
    REAL_KERNELS(X, isa, long_double, long double, TW_LONG_DOUBLE)         \
    FIELD_KERNELS(X, isa, complex_float, float _Complex, TW_COMPLEX_FLOAT) \
    FIELD_KERNELS(X, isa, complex_double, double _Complex, TW_COMPLEX_DOUBLE)

#define TARGET_portable
#define TARGET_avx2 __attribute__((target("avx2")))
#define TARGET_avx512 __attribute__((target("avx512f,avx512bw,avx512dq")))

#define DEFINE(isa, name, type, OPERATOR, op, id)                                                       \
    TARGET_##isa static void isa##_##name(void *out, const void *left, const void *right, size_t count) \
    {                                                                                                   \
        _Pragma("omp simd") for (size_t i = 0; i < count; i++)((type *)out)[i] =                        \
            (type)OPERATOR(((const type *)left)[i], ((const type *)right)[i]);                          \
    }
#define ENTRY(isa, name, type, OPERATOR, op, id) [id][op] = isa##_##name,

VECTOR_KERNELS(DEFINE, portable)
SCALAR_KERNELS(DEFINE, portable)
static tw_combine_fn *const portable[TW_TYPES][TW_REDUCE_OPS] = { VECTOR_KERNELS(ENTRY, portable)
                                                                      SCALAR_KERNELS(ENTRY, portable) };

#if defined(__x86_64__)
VECTOR_KERNELS(DEFINE, avx2)
VECTOR_KERNELS(DEFINE, avx512)
static tw_combine_fn *const avx2[TW_TYPES][TW_REDUCE_OPS] = { VECTOR_KERNELS(ENTRY, avx2) };
static tw_combine_fn *const avx512[TW_TYPES][TW_REDUCE_OPS] = { VECTOR_KERNELS(ENTRY, avx512) };
#endif

tw_combine_fn *tw_combiner(enum tw_type type, enum tw_reduce_op op)
{
    if (type <= TW_INT64 && op != TW_MIN && op != TW_MAX) /* only order depends on the sign */
        type += TW_UINT8 - TW_INT8;
#if defined(__x86_64__)
    if (avx512[type][op] && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq"))
        return avx512[type][op];
    if (avx2[type][op] && __builtin_cpu_supports("avx2"))
        return avx2[type][op];
#endif
    return portable[type][op];
}

size_t tw_type_bytes(enum tw_type type)
{
    static const unsigned char bytes[TW_TYPES] = { 1, 2, 4, 8, 1, 2, 4, 8, 4, 8, sizeof(long double), 8, 16 };
    return bytes[type];
}
