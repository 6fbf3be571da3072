/* One wrong program for each mistake, on two PEs. */
#include "scenario.h"

#include <shmemx.h>

#define ON_PE_0(call)     \
    do {                  \
        if (me == 0)      \
            BLAMED(call); \
    } while (0)

static long source[4096], dest[4096], lock;
static uint64_t signal_word;

SCENARIO(different_sizes) { shmem_malloc(me == 0 ? 64 : 128); }
SCENARIO(different_sizes_one_growing_the_heap) { shmem_malloc(me == 0 ? 64 : 8 << 20); }

SCENARIO(different_blocks)
{
    void *first = shmem_malloc(64), *second = shmem_malloc(64);
    shmem_free(me == 0 ? first : second);
}

SCENARIO(finalize_during_barrier) { ON_PE_0(shmem_barrier_all()); }
SCENARIO(finalize_during_broadcast) { ON_PE_0(shmem_long_broadcast(SHMEM_TEAM_WORLD, dest, source, 1, 1)); }

SCENARIO(finalize_during_team_sync)
{
    shmem_team_t team;
    shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, 2, NULL, 0, &team);
    ON_PE_0(shmem_team_sync(team));
}

SCENARIO(put_past_the_end)
{
    long *block = shmem_malloc(8 * sizeof *block);
    ON_PE_0(shmem_long_put(block, source, 9, 1));
}

/* All on one line, which is the location to report whether or not the call becomes a jump. */
// clang-format off
static __attribute__((noinline)) void put_last(long *block, size_t count) { ANNOUNCE(); shmem_long_put(block, source, count, 1); }
// clang-format on

SCENARIO(mistake_in_a_tail_call)
{
    long *block = shmem_malloc(8 * sizeof *block);
    put_last(block, 9);
    shmem_free(block);
}

SCENARIO(index_into_the_next_block)
{
    long *block = shmem_malloc(8 * sizeof *block);
    shmem_malloc(8 * sizeof *block);
    ON_PE_0(shmem_long_p(&block[8], 1, 1));
}

SCENARIO(strided_get_past_the_end)
{
    long *block = shmem_malloc(8 * sizeof *block);
    ON_PE_0(shmem_long_iget(dest, block, 1, 2, 5, 1));
}

SCENARIO(get_past_the_local_end)
{
    long *block = shmem_malloc(8 * sizeof *block);
    ON_PE_0(shmem_getmem(block, source, 65, 1));
}

SCENARIO(fcollect_past_the_end)
{
    long *block = shmem_malloc(8 * sizeof *block);
    BLAMED(shmem_long_fcollect(SHMEM_TEAM_WORLD, block, source, 8));
}

SCENARIO(collect_past_the_end)
{
    long *block = shmem_malloc(8 * sizeof *block);
    BLAMED(shmem_long_collect(SHMEM_TEAM_WORLD, block, source, 4 + me));
}

SCENARIO(request_started_after_free)
{
    shmemx_request_t put;
    long *block = shmem_malloc(64);
    shmemx_put_init(SHMEM_CTX_DEFAULT, block, source, 64, 1, &put);
    shmem_free(block);
    ON_PE_0(shmemx_request_start(put));
}

SCENARIO(vectored_get_past_the_local_end)
{
    struct iovec pieces[] = { { dest, 8 }, { shmem_malloc(64), 65 } };
    ON_PE_0(shmemx_getv(SHMEM_CTX_DEFAULT, pieces, 2, source, 1));
}

SCENARIO(receive_past_the_end)
{
    long *block = shmem_malloc(64);
    ON_PE_0(shmemx_recv(SHMEM_CTX_DEFAULT, block, 72, 0, 0, 1, NULL));
}

SCENARIO(put_after_free)
{
    long *block = shmem_malloc(64);
    shmem_long_p(block, 1, 1);
    shmem_free(block);
    shmem_malloc(64);
    ON_PE_0(shmem_long_put_signal(block, source, 1, &signal_word, 1, SHMEM_SIGNAL_SET, 1));
}

SCENARIO(double_free)
{
    void *block = shmem_malloc(64);
    shmem_free(block);
    shmem_malloc(64);
    BLAMED(shmem_free(block));
}

SCENARIO(misaligned_atomic) { ON_PE_0(shmem_long_atomic_fetch_add((long *)((char *)dest + 4), 1, 1)); }

SCENARIO(different_collectives)
{
    if (me == 0)
        BLAMED(shmem_long_sum_reduce(SHMEM_TEAM_WORLD, dest, source, 1));
    else
        BLAMED(shmem_barrier_all());
}

SCENARIO(different_operations)
{
    if (me == 0)
        BLAMED(shmem_long_sum_reduce(SHMEM_TEAM_WORLD, dest, source, 1));
    else
        BLAMED(shmem_long_max_reduce(SHMEM_TEAM_WORLD, dest, source, 1));
}

SCENARIO(different_roots) { BLAMED(shmem_long_broadcast(SHMEM_TEAM_WORLD, dest, source, 1, 1 - me)); }
SCENARIO(different_counts)
{
    BLAMED(shmem_long_alltoall(SHMEM_TEAM_WORLD, dest, source, me == 0 ? 1 : 2000));
}
SCENARIO(lock_not_held) { ON_PE_0(shmem_clear_lock(&lock)); }

SCENARIO(destroyed_team)
{
    shmem_team_t team;
    shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, 2, NULL, 0, &team);
    shmem_team_destroy(team);
    ON_PE_0(shmem_team_sync(team));
}

SCENARIO(destroyed_context)
{
    shmem_ctx_t context;
    shmem_ctx_create(0, &context);
    shmem_ctx_destroy(context);
    ON_PE_0(shmem_ctx_long_p(context, dest, 1, 1));
}

SCENARIO(source_changed)
{
    ON_PE_0(shmem_long_put_nbi(dest, source, 4096, 1));
    source[1234] = 1;
    shmem_quiet();
}

SCENARIO(source_changed_after_another_contexts_quiet)
{
    shmem_ctx_t context;
    shmem_ctx_create(0, &context);
    ON_PE_0(shmem_ctx_long_put_signal_nbi(context, dest, source, 1, &signal_word, 1, SHMEM_SIGNAL_SET, 1));
    shmem_barrier_all();
    source[0] = 1;
    shmem_ctx_destroy(context);
}

SCENARIO(source_reused_late_in_a_loop)
{
    for (int i = 0; i < 100; i++) {
        ON_PE_0(shmem_long_put_nbi(dest, source, 4096, 1));
        source[4095] += i == 99;
        shmem_barrier_all();
    }
}
