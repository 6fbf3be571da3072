/* The rules of the collectives that no single call shows. */
#include "harness/case.h"

#include <string.h>

CASE(empty_collectives_take_null_pointers)
{
    static long sync[SHMEM_SYNC_SIZE];
    shmem_team_t world = SHMEM_TEAM_WORLD;
    CHECK_EQ(shmem_broadcastmem(world, NULL, NULL, 0, 0), 0);
    CHECK_EQ(shmem_collectmem(world, NULL, NULL, 0), 0);
    CHECK_EQ(shmem_fcollectmem(world, NULL, NULL, 0), 0);
    CHECK_EQ(shmem_alltoallmem(world, NULL, NULL, 0), 0);
    CHECK_EQ(shmem_alltoallsmem(world, NULL, NULL, 1, 1, 0), 0);
    CHECK_EQ(shmem_int_sum_reduce(world, NULL, NULL, 0), 0);
    CHECK_EQ(shmem_int_sum_inscan(world, NULL, NULL, 0), 0);
    CHECK_EQ(shmem_int_sum_exscan(world, NULL, NULL, 0), 0);
    shmem_int_max_to_all(NULL, NULL, 0, 0, 0, n_pes, NULL, sync);
}

CASE(pe_with_nothing_to_collect_needs_no_source)
{
    static int dest[2], source = 6;
    CHECK_EQ(shmem_int_collect(SHMEM_TEAM_WORLD, dest, my_pe == 1 ? &source : NULL, my_pe == 1), 0);
    CHECK(dest[0] == 6 && dest[1] == 0);
}

CASE(reductions_scans_and_broadcasts_work_in_place)
{
    static long words[4];
    for (int i = 0; i < 4; i++)
        words[i] = my_pe + 1;
    shmem_sync_all();
    shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &words[0], &words[0], 1);
    shmem_long_sum_inscan(SHMEM_TEAM_WORLD, &words[1], &words[1], 1);
    shmem_long_sum_exscan(SHMEM_TEAM_WORLD, &words[2], &words[2], 1);
    shmem_long_broadcast(SHMEM_TEAM_WORLD, &words[3], &words[3], 1, 1);
    CHECK_EQ(words[0], n_pes * (n_pes + 1) / 2);
    CHECK_EQ(words[1], (my_pe + 1) * (my_pe + 2) / 2);
    CHECK_EQ(words[2], my_pe * (my_pe + 1) / 2);
    CHECK_EQ(words[3], 2);
}

CASE(active_set_counts_its_root_within_the_set, .min_pes = 3)
{
    static long sync[SHMEM_SYNC_SIZE], dest, source;
    source = my_pe + 100;
    if (my_pe % 2)
        return;
    shmem_broadcast64(&dest, &source, 1, 1, 0, 1, (n_pes + 1) / 2, sync);
    CHECK_EQ(dest, my_pe == 2 ? 0 : 102);
}

CASE(active_set_barrier_completes_puts_and_reuses_its_psync)
{
    static long sync[SHMEM_BARRIER_SYNC_SIZE], word;
    int size = (n_pes + 1 - my_pe % 2) / 2, next = my_pe + 2 < n_pes ? my_pe + 2 : my_pe % 2;
    for (long round = 1; round <= 20; round++) {
        shmem_long_p(&word, round, next);
        shmem_barrier(my_pe % 2, 1, size, sync);
        CHECK_EQ(word, round);
        shmem_sync(my_pe % 2, 1, size, sync);
    }
}

CASE(active_sets_leave_psync_and_pwrk_alone)
{
    static const long zeros[SHMEM_SYNC_SIZE];
    static long sync[2][SHMEM_SYNC_SIZE], work[2][SHMEM_REDUCE_MIN_WRKDATA_SIZE], dest, source;
    for (long round = 0; round < 20; round++) {
        source = round;
        shmem_long_sum_to_all(&dest, &source, 1, 0, 0, n_pes, work[round % 2], sync[round % 2]);
        CHECK_EQ(dest, round * n_pes);
        CHECK_BYTES(sync[round % 2], zeros, sizeof zeros);
        CHECK_EQ(work[round % 2][0], 0);
    }
}
