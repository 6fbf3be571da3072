#include "support.h"

enum { ELEMENTS = 6 };

/* Checks one type against C's own arithmetic. Negative values tell the signed types from the unsigned. */
#define TYPE_CASE(name, type, constant, last_op, BITWISE)                                             \
    static type name##_expected(shmemx_op_t op, type old, type operand, type compare)                 \
    {                                                                                                 \
        switch (op) {                                                                                 \
        case SHMEMX_SET: return operand;                                                              \
        case SHMEMX_ADD: return old + operand;                                                        \
        case SHMEMX_MIN: return operand < old ? operand : old;                                        \
        case SHMEMX_MAX: return operand > old ? operand : old;                                        \
        case SHMEMX_COMPARE_SWAP: return old == compare ? operand : old;                              \
        default: return BITWISE;                                                                      \
        }                                                                                             \
    }                                                                                                 \
    CASE(every_operation_on_##name)                                                                   \
    {                                                                                                 \
        static type words[2][SHMEMX_COMPARE_SWAP + 1][ELEMENTS];                                      \
        const type before[] = { 5, (type)-5, 12, (type)-1, 0, (type)100 / 3 },                        \
                   operands[] = { (type)-3, 3, 10, (type)-7, 9, (type)10 / 7 },                       \
                   compare[] = { 5, 5, 12, (type)-1, 1, 0 };                                          \
        for (int i = 0; i < 2 * (SHMEMX_COMPARE_SWAP + 1); i++)                                       \
            memcpy(words[i % 2][i / 2], before, sizeof before);                                       \
        shmem_barrier_all();                                                                          \
        for (int i = 0; i < 2 * (SHMEMX_COMPARE_SWAP + 1); i++) {                                     \
            shmemx_op_t op = i / 2;                                                                   \
            type olds[ELEMENTS], after[ELEMENTS];                                                     \
            if (op > last_op && op != SHMEMX_COMPARE_SWAP)                                            \
                continue;                                                                             \
            shmemx_atomic_t atomic = { words[i % 2][op], operands, compare, i % 2 ? olds : NULL,      \
                                       ELEMENTS,         constant, op };                              \
            run_once(NEW(atomic, CTX, &atomic, next_pe));                                             \
            shmem_getmem(after, atomic.dest, sizeof after, next_pe);                                  \
            for (int at = 0; at < ELEMENTS; at++)                                                     \
                CHECK_THAT(after[at] == name##_expected(op, before[at], operands[at], compare[at]) && \
                               (!atomic.result || olds[at] == before[at]),                            \
                           "operation %d, element %d", op, at);                                       \
        }                                                                                             \
    }
#define INTEGER_CASE(name, constant)                \
    TYPE_CASE(name, name##_t, constant, SHMEMX_XOR, \
              op == SHMEMX_AND  ? old & operand     \
              : op == SHMEMX_OR ? old | operand     \
                                : old ^ operand)

INTEGER_CASE(int32, SHMEMX_INT32)
INTEGER_CASE(uint32, SHMEMX_UINT32)
INTEGER_CASE(int64, SHMEMX_INT64)
INTEGER_CASE(uint64, SHMEMX_UINT64)
TYPE_CASE(floats, float, SHMEMX_FLOAT, SHMEMX_MAX, 0)
TYPE_CASE(doubles, double, SHMEMX_DOUBLE, SHMEMX_MAX, 0)

CASE(no_update_is_lost_beside_the_standard_atomics)
{
    enum { ROUNDS = 50 };
    static double total;
    static int64_t count;
    const double half = 0.5;
    const int64_t one = 1, nothing = 0;
    shmemx_atomic_t atomics[] = { { &total, &half, NULL, NULL, 1, SHMEMX_DOUBLE, SHMEMX_ADD },
                                  { &count, &one, NULL, NULL, 1, SHMEMX_INT64, SHMEMX_ADD },
                                  { &count, &nothing, NULL, NULL, 1, SHMEMX_INT64, SHMEMX_MAX } };
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < COUNT(atomics); i++)
            run_once(NEW(atomic, CTX, &atomics[i], 0));
        shmem_int64_atomic_inc(&count, 0);
    }
    shmem_barrier_all();
    CHECK(my_pe != 0 || (total == 0.5 * ROUNDS * n_pes && count == 2 * ROUNDS * n_pes));
}

CASE(operands_are_read_when_it_fires)
{
    static uint32_t word;
    uint32_t operand = 1;
    shmemx_counter_t counter = new_counter();
    shmemx_atomic_t atomic = { &word, &operand, NULL, NULL, 1, SHMEMX_UINT32, SHMEMX_ADD };
    shmemx_request_t add = NEW(atomic, CTX, &atomic, next_pe);
    memset(&atomic, 0, sizeof atomic); /* the description has been copied */
    for (uint64_t round = 1; round <= 3; round++) {
        OK(shmemx_request_start_when(add, counter, round));
        operand *= round;
        shmemx_counter_add(counter, 1, my_pe);
        OK(shmemx_request_wait(add, NULL));
    }
    finish(add);
    OK(shmemx_counter_destroy(counter));
    CHECK_EQ(word, 1 + 2 + 6);
}
