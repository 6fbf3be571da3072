#include "harness/case.h"

#include <pthread.h>
#include <unistd.h>

enum { TURNS = 100 };

static long counter;

static void *increment(void *lock)
{
    for (int turn = 0; turn < TURNS; turn++) {
        if (turn % 3 == 0)
            while (shmem_test_lock(lock))
                ;
        else
            shmem_set_lock(lock);
        shmem_long_p(&counter, shmem_long_g(&counter, n_pes - 1) + 1, n_pes - 1);
        shmem_clear_lock(lock);
    }
    return NULL;
}

static void expect_turns(long turns)
{
    shmem_barrier_all();
    CHECK_EQ(shmem_long_g(&counter, n_pes - 1), turns);
    shmem_barrier_all();
    counter = 0;
}

CASE(locks_on_the_heap_exclude_whichever_pe_is_their_home)
{
    long *locks = shmem_calloc(3, sizeof *locks);
    for (int i = 0; i < 3; i++) {
        increment(&locks[i]);
        shmem_barrier_all();
        CHECK_EQ(locks[i], 0);
    }
    expect_turns(3L * TURNS * n_pes);
    shmem_free(locks);
}

CASE(two_threads_of_a_pe_take_turns_at_a_lock, .threads = true)
{
    static long lock;
    pthread_t other;
    REQUIRE(pthread_create(&other, NULL, increment, &lock) == 0);
    increment(&lock);
    pthread_join(other, NULL);
    expect_turns(2L * TURNS * n_pes);
}

/* Reads the queue node of the PE before it, whose upper three bytes name the next PE (src/coll/lock.c). */
static bool has_joined(long *lock, int pe)
{
    return shmem_int_atomic_fetch((int *)lock + 1, pe - 1) >> 8 != 0;
}

CASE(a_lock_is_granted_in_order_of_arrival)
{
    static long lock, turn, go;
    if (my_pe > 0)
        shmem_long_wait_until(&go, SHMEM_CMP_EQ, 1);
    if (my_pe == 0)
        shmem_set_lock(&lock);
    for (int pe = 1; pe < n_pes && my_pe == 0; pe++) {
        shmem_long_atomic_set(&go, 1, pe);
        while (!has_joined(&lock, pe))
            usleep(100);
    }
    if (my_pe > 0)
        shmem_set_lock(&lock);
    CHECK_EQ(shmem_long_atomic_fetch_inc(&turn, 0), my_pe);
    shmem_clear_lock(&lock);
}
