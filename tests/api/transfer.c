/* The edges of puts, gets, signals, ordering and locks. */
#include "harness/case.h"

#include <math.h>
#include <string.h>

CASE(empty_transfers_take_any_arguments)
{
    static long word = 5;
    const int pes[] = { next_pe, -1, n_pes };
    for (int i = 0; i < 3; i++) {
        shmem_putmem(NULL, NULL, 0, pes[i]);
        shmem_getmem(NULL, NULL, 0, pes[i]);
        shmem_long_put(&word, NULL, 0, pes[i]);
        shmem_long_get_nbi(NULL, &word, 0, pes[i]);
        shmem_ctx_put64_nbi(SHMEM_CTX_INVALID, NULL, NULL, 0, pes[i]);
        shmem_long_iput(NULL, NULL, 0, -1, 0, pes[i]);
        shmem_long_ibget(NULL, NULL, 1, 1, 0, 5, pes[i]);
        shmem_long_ibput(&word, NULL, 1, 1, 5, 0, pes[i]);
    }
    shmem_pe_quiet(NULL, 0);
    shmem_barrier_all();
    CHECK_EQ(word, 5);
}

CASE(empty_put_still_signals)
{
    static uint64_t signal;
    shmem_putmem_signal(NULL, NULL, 0, &signal, 3, SHMEM_SIGNAL_ADD, next_pe);
    shmem_long_put_signal_nbi(NULL, NULL, 0, &signal, 4, SHMEM_SIGNAL_ADD, next_pe);
    CHECK_EQ(shmem_signal_wait_until(&signal, SHMEM_CMP_GE, 5), 7);
}

CASE(mem_routines_take_any_size_and_alignment)
{
    enum { ROOM = 64, SIZES = 40 };
    static char dest[SIZES][ROOM];
    char source[ROOM], expected[ROOM], fetched[ROOM];
    for (int i = 0; i < ROOM; i++)
        source[i] = (char)(i + 1);
    for (int size = 0; size < SIZES; size++) {
        int at = size % 7 + 1;
        shmem_putmem(&dest[size][at], &source[3], size, next_pe);
        shmem_quiet();
        memset(expected, 0, ROOM);
        memcpy(&expected[at], &source[3], size);
        shmem_getmem(fetched, dest[size], ROOM, next_pe);
        CHECK_BYTES(fetched, expected, ROOM);
    }
}

CASE(lone_block_ignores_its_strides)
{
    static int dest[3];
    shmem_int_iput(dest, &my_pe, 0, 0, 1, next_pe);
    shmem_barrier_all();
    CHECK(dest[0] == previous_pe && dest[1] == 0);
}

CASE(constants_can_be_read_remotely)
{
    static const long primes[] = { 2, 3, 5, 7 };
    long fetched[2];
    CHECK_EQ(shmem_long_g(&primes[3], next_pe), 7);
    CHECK_EQ(shmem_long_atomic_fetch(&primes[2], next_pe), 5);
    shmem_long_iget(fetched, primes, 1, 2, 2, next_pe);
    CHECK(fetched[0] == 2 && fetched[1] == 5);
}

CASE(reals_keep_every_bit)
{
    static float narrow;
    static double wide;
    static long double widest;
    shmem_float_atomic_set(&narrow, -0.0F, next_pe);
    shmem_double_p(&wide, 1.0 / 3, next_pe);
    shmem_longdouble_p(&widest, 1.0L / 3, next_pe);
    shmem_quiet();
    float old = shmem_float_atomic_swap(&narrow, 1.0F / 3, next_pe);
    CHECK(old == 0 && signbit(old));
    CHECK(shmem_float_g(&narrow, next_pe) == 1.0F / 3);
    CHECK(shmem_double_atomic_fetch(&wide, next_pe) == 1.0 / 3);
    CHECK(shmem_longdouble_g(&widest, next_pe) == 1.0L / 3);
}

CASE(signals_are_set_and_added_with_or_without_a_context)
{
    static uint64_t signals[4] = { 1, 1, 1, 1 };
    const uint64_t big = UINT64_C(1) << 63;
    shmem_signal_set(&signals[0], big, next_pe);
    shmem_signal_add(&signals[1], big, next_pe);
    shmem_signal_set(SHMEM_CTX_DEFAULT, &signals[2], big, next_pe);
    shmem_signal_add(SHMEM_CTX_DEFAULT, &signals[3], big, next_pe);
    for (int i = 0; i < 4; i++) {
        while (shmem_signal_fetch(&signals[i]) == 1)
            continue;
        CHECK(shmem_signal_wait_until(&signals[i], SHMEM_CMP_GT, 1) == big + i % 2);
    }
}

CASE(fence_orders_a_put_before_its_flag)
{
    static long data[2][1000], flags[2];
    long source[1000] = { [999] = 9 };
    shmem_long_put(data[0], source, 1000, next_pe);
    shmem_fence();
    shmem_long_atomic_set(&flags[0], 1, next_pe);
    shmem_long_put(data[1], source, 1000, next_pe);
    shmem_ctx_fence(SHMEM_CTX_DEFAULT);
    shmem_long_atomic_set(&flags[1], 1, next_pe);
    for (int i = 0; i < 2; i++) {
        shmem_long_wait_until(&flags[i], SHMEM_CMP_EQ, 1);
        CHECK_EQ(data[i][999], 9);
    }
}

CASE(pe_quiet_completes_gets_for_lists_of_any_length)
{
    static long word;
    word = my_pe + 1;
    shmem_sync_all();
    int pes[200];
    for (size_t count = 1; count <= 200; count += 199) {
        for (size_t i = 0; i < count; i++)
            pes[i] = i == 0 ? next_pe : my_pe;
        long fetched = 0;
        shmem_long_get_nbi(&fetched, &word, 1, next_pe);
        shmem_pe_quiet(pes, count);
        CHECK_EQ(fetched, next_pe + 1);
    }
}

CASE(test_lock_gives_0_only_when_it_takes_the_lock)
{
    static long lock;
    if (my_pe == 0)
        shmem_set_lock(&lock);
    shmem_barrier_all();
    if (my_pe != 0)
        CHECK_EQ(shmem_test_lock(&lock), 1);
    shmem_barrier_all();
    if (my_pe == 0)
        shmem_clear_lock(&lock);
    shmem_barrier_all();
    if (my_pe == 1 && CHECK_EQ(shmem_test_lock(&lock), 0))
        shmem_clear_lock(&lock);
}
