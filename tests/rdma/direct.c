/* What needs no CPU at its target, and what the provider's cache of registrations must get right. */
#include "harness/case.h"
#include "harness/stop.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { WORDS = 4096 };

/* Only on real RDMA, since the strict fabric's is the target's software. */
CASE(lone_operations_reach_a_stopped_pe)
{
    static long pid, finished;
    long *table = shmem_calloc(WORDS, sizeof *table), fetched[2] = { 0 };
    int target = n_pes - 1;
    table[1] = 100 + my_pe;
    shmem_barrier_all();
    if (my_pe == target)
        shmem_long_atomic_set(&pid, getpid(), 0);
    if (my_pe == 0) {
        shmem_long_wait_until(&pid, SHMEM_CMP_NE, 0);
        CHECK_EQ(shmem_long_g(&table[1], target), 100 + target);
        for (int i = 2; i < WORDS; i++) /* an earlier stream makes no difference */
            shmem_long_p(&table[i], i, target);
        shmem_quiet();
        stop_process((pid_t)pid);
        for (long round = 1; round <= 20; round++) {
            shmem_long_p(&table[0], round, target);
            shmem_quiet();
            CHECK_EQ(shmem_long_g(&table[0], target), round);
            shmem_putmem(&table[2], &round, 3, target);
            shmem_fence();
            shmem_long_put(&table[3], table, 40, target);
            shmem_long_get_nbi(fetched, &table[0], 2, target);
            shmem_quiet();
            CHECK(fetched[0] == round && fetched[1] == 100 + target);
        }
        for (long round = 1; round <= 20; round++) { /* far apart, and with no quiet between */
            shmem_long_p(&table[0], -round, target);
            usleep(1000);
        }
        shmem_quiet();
        CHECK_EQ(shmem_long_g(&table[0], target), -20);
        kill((pid_t)pid, SIGCONT);
        for (int pe = 0; pe < n_pes; pe++)
            shmem_long_atomic_set(&finished, 1, pe);
    }
    shmem_long_wait_until(&finished, SHMEM_CMP_EQ, 1);
    shmem_free(table);
}

static bool is_filled(const char *bytes, size_t count, char value)
{
    return bytes[0] == value && memcmp(bytes, bytes + 1, count - 1) == 0;
}

/* A registration that outlived its mapping would still name the old pages. */
CASE(a_new_mapping_at_an_old_address_is_registered_afresh)
{
    enum { BYTES = 1 << 20 };
    char *symmetric = shmem_malloc(BYTES), *place = NULL;
    for (char round = 1; round <= 4; round++) {
        bool putting = round <= 2;
        char *private = mmap(place, BYTES, PROT_READ | PROT_WRITE,
                             MAP_PRIVATE | MAP_ANONYMOUS | (place ? MAP_FIXED_NOREPLACE : 0), -1, 0);
        REQUIRE(private != MAP_FAILED && (!place || private == place));
        memset(putting ? private : symmetric, round, BYTES);
        shmem_barrier_all();
        if (putting)
            shmem_putmem(symmetric, private, BYTES, next_pe);
        else
            shmem_getmem(private, symmetric, BYTES, next_pe);
        shmem_barrier_all();
        CHECK_THAT(is_filled(putting ? symmetric : private, BYTES, round), "round %d", round);
        REQUIRE(munmap(place = private, BYTES) == 0);
    }
    shmem_free(symmetric);
}

/* On nodes of two: PE 3 is reached through PE 2. The test counts PE 0's direct puts to it. */
CASE(streams_stay_with_the_relay, .min_pes = 4)
{
    static long table[WORDS];
    for (int round = 0; round < 5 && my_pe == 0; round++) {
        for (int i = 0; i < WORDS; i++) {
            if (i == WORDS - 4) /* past the batch's deadline */
                usleep(30000);
            shmem_long_p(&table[i], i, round ? 3 : 2);
        }
        shmem_quiet();
    }
    shmem_barrier_all();
    CHECK(my_pe < 2 || table[WORDS - 1] == WORDS - 1);
}

CASE(lone_puts_after_a_stream_go_past_the_relay, .min_pes = 4)
{
    static long word;
    for (int round = 1; round <= 5 && my_pe == 0; round++) {
        shmem_long_p(&word, round, 3);
        shmem_quiet();
    }
    shmem_barrier_all();
    CHECK(my_pe != 3 || word == 5);
}

/* The fences follow injects, long puts and records in every order, and within and beyond the lone ones. */
CASE(a_fence_orders_every_path_after_every_other)
{
    enum { ROUNDS = 150, LONG_WORDS = 1024 };
    static long data[LONG_WORDS], flag, seen;
    long source[LONG_WORDS];
    for (long round = 1; round <= ROUNDS; round++) {
        int words = round % 3 == 0 ? LONG_WORDS : round % 3 == 1 ? 1 : 20;
        if (my_pe == 0) {
            for (int i = 0; i < words; i++)
                source[i] = round;
            for (int i = 0; i < 2 && round % 4 < 2; i++) /* the second waits in a batch */
                shmem_long_atomic_set(&data[0], -1, n_pes - 1);
            shmem_fence();
            if (words == LONG_WORDS)
                shmem_long_put(data, source, LONG_WORDS, n_pes - 1);
            for (int i = 0; i < words && words < LONG_WORDS; i++)
                shmem_long_p(&data[i], round, n_pes - 1);
            shmem_fence();
            if (round % 2)
                shmem_long_p(&flag, round, n_pes - 1);
            else
                shmem_long_atomic_set(&flag, round, n_pes - 1);
            shmem_long_wait_until(&seen, SHMEM_CMP_EQ, round);
            if (round % 5)
                shmem_quiet();
        } else if (my_pe == n_pes - 1) {
            shmem_long_wait_until(&flag, SHMEM_CMP_EQ, round);
            int stale = 0;
            for (int i = 0; i < words; i++)
                stale += data[i] != round;
            CHECK_THAT(!stale, "round %ld: %d of %d words came after their flag", round, stale, words);
            shmem_long_atomic_set(&seen, round, 0);
        }
    }
}
