/* Collectives over all PEs, in the active-set forms that every library has; locks; allocation. */
#include "driver/bench.h"

static long sync_words[2][SHMEM_SYNC_SIZE];

static void clear_sync_words(void)
{
    for (int i = 0; i < SHMEM_SYNC_SIZE; i++)
        sync_words[0][i] = sync_words[1][i] = SHMEM_SYNC_VALUE;
    start_clock();
}

BENCHMARK(barrier, LATENCY, .no_data = true)
{
    for (long i = 0; i < count; i++)
        shmem_barrier_all();
}

/* With a barrier, or the root would run ahead and reuse pSync too early. */
BENCHMARK(broadcast, LATENCY, .sized = true)
{
    long words = (long)(bytes / sizeof(long));
    clear_sync_words();
    for (long i = 0; i < count; i++) {
        shmem_broadcast64(target, source, words, 0, 0, 0, n_pes, sync_words[0]);
        shmem_barrier_all();
    }
    VERIFY(me == 0 || target[words - 1] == words - 1);
}

BENCHMARK(sum, LATENCY, .sized = true)
{
    int words = (int)(bytes / sizeof(long));
    long *work[2] = { target + MAX_BYTES / sizeof(long), target + 2 * (MAX_BYTES / sizeof(long)) };
    clear_sync_words();
    for (long i = 0; i < count; i++)
        shmem_long_sum_to_all(target, source, words, 0, 0, n_pes, work[i % 2], sync_words[i % 2]);
    VERIFY(target[words - 1] == (long)n_pes * (words - 1) + (long)n_pes * (n_pes - 1) / 2);
}

BENCHMARK(fcollect, LATENCY, .sized = true, .per_peer = true)
{
    long words = (long)(bytes / sizeof(long));
    clear_sync_words();
    for (long i = 0; i < count; i++)
        shmem_fcollect64(target, source, words, 0, 0, n_pes, sync_words[i % 2]);
    VERIFY(target[n_pes * words - 1] == words - 1 + n_pes - 1);
}

BENCHMARK(alltoall, LATENCY, .sized = true, .per_peer = true)
{
    long words = (long)(bytes / sizeof(long));
    clear_sync_words();
    for (long i = 0; i < count; i++)
        shmem_alltoall64(target, source, words, 0, 0, n_pes, sync_words[i % 2]);
    VERIFY(target[n_pes * words - 1] == (me + 1) * words - 1 + n_pes - 1);
}

static long *lock(void)
{
    static long *word;
    return word ? word : (word = shmem_calloc(1, sizeof *word));
}

BENCHMARK(lock_uncontended, LATENCY, .no_data = true)
{
    long *word = lock();
    for (long i = 0; i < count && me == peer; i++) {
        shmem_set_lock(word);
        shmem_clear_lock(word);
    }
}

BENCHMARK(locked_increment, THROUGHPUT, .on_every_pe = true)
{
    long *word = lock();
    for (long i = 0; i < count; i++) {
        shmem_set_lock(word);
        shmem_long_p(flag, shmem_long_g(flag, 0) + 1, 0);
        shmem_clear_lock(word);
    }
    stop_clock();
    VERIFY(me != 0 || *flag == count * n_pes);
}

BENCHMARK(malloc_free, LATENCY, .bytes = 4096)
{
    for (long i = 0; i < count; i++) {
        void *block = shmem_malloc(bytes);
        VERIFY(block);
        shmem_free(block);
    }
}
