/* Programs that lack a fence or a quiet, yet pass on most machines. Each ends with STALE if that shows.
 * They repeat, since on a busy machine a reader may have no core at the moment that matters. */
#include "scenario.h"

enum { STALE = 3, ROUNDS = 200, WORDS = 1 << 16 };

static long data[WORDS], flag;

static long next(long round)
{
    shmem_barrier_all();
    return round + 1;
}

static void expect(long value, long round)
{
    if (value != round)
        shmem_global_exit(STALE);
}

SCENARIO(put_then_flag)
{
    for (long round = 1; round <= ROUNDS; round = next(round)) {
        if (me == 0) {
            shmem_long_p(data, round, 1);
            shmem_long_p(&flag, round, 1);
        } else {
            shmem_long_wait_until(&flag, SHMEM_CMP_EQ, round);
            expect(data[0], round);
        }
    }
}

/* This one is right. It needs a job in which no pointer has been asked for yet. */
SCENARIO(fence_before_the_first_pointer)
{
    if (me == 0) {
        shmem_long_p(data, 1, 1);
        shmem_fence();
        long *direct = shmem_ptr(&flag, 1);
        expect(*(long *)shmem_ptr(data, 1), 1);
        __atomic_store_n(direct, 1, __ATOMIC_RELEASE);
    } else {
        shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
        expect(data[0], 1);
    }
}

SCENARIO(long_put_then_atomic)
{
    for (long round = 1; round <= ROUNDS; round = next(round)) {
        if (me == 0) {
            data[WORDS - 1] = round;
            shmem_long_put(data, data, WORDS, 1);
            shmem_long_atomic_fetch_inc(&flag, 1);
        } else {
            shmem_long_wait_until(&flag, SHMEM_CMP_EQ, round);
            expect(data[WORDS - 1], round);
        }
    }
}

SCENARIO(put_then_sync)
{
    for (long round = 1; round <= ROUNDS; round = next(round)) {
        shmem_long_p(data, round, 1 - me);
        shmem_sync_all();
        expect(data[0], round);
    }
}

SCENARIO(get_with_no_quiet)
{
    for (long round = 1; round <= ROUNDS; round = next(round)) {
        flag = round;
        shmem_barrier_all();
        shmem_long_get_nbi(data, &flag, 1, 1 - me);
        expect(data[0], round);
    }
}

SCENARIO(fence_where_quiet_is_needed)
{
    for (long round = 1; round <= ROUNDS; round = next(round)) {
        if (me == 0) {
            shmem_long_p(data, round, 1);
            shmem_fence();
            shmem_long_atomic_swap(&flag, round, 2);
        } else if (me == 2) {
            shmem_long_wait_until(&flag, SHMEM_CMP_EQ, round);
            expect(shmem_long_g(data, 1), round);
        }
    }
}
