/* What checking adds to an operation: each of these is measured with and without it.
 * Also run with: SHMEM_CHECK=1 */
#include "driver/bench.h"

enum { SLOTS = 4096, BLOCKS = 1024, PUTS_PER_QUIET = 256 };

static size_t slot(long i) { return (size_t)i * 523 % SLOTS; }

BENCHMARK(check_p, THROUGHPUT)
{
    for (long i = 0; i < count && me == 0; i++)
        shmem_long_p(&target[slot(i)], count, peer);
    stop_clock();
    VERIFY(me != peer || target[slot(count - 1)] == count);
}

/* Each put is to another allocation, which has to be looked up. */
BENCHMARK(check_p_1024_blocks, THROUGHPUT)
{
    static long *blocks[BLOCKS];
    for (int i = 0; i < BLOCKS; i++)
        blocks[i] = blocks[i] ? blocks[i] : shmem_malloc(sizeof(long));
    start_clock();
    for (long i = 0; i < count && me == 0; i++)
        shmem_long_p(blocks[slot(i) % BLOCKS], count, peer);
    stop_clock();
    VERIFY(me != peer || *blocks[slot(count - 1) % BLOCKS] == count);
}

static void put_nbi(long count, size_t bytes)
{
    for (long i = 0; i < count && me == 0; i++) {
        shmem_putmem_nbi(target, source, bytes, peer);
        if (i % PUTS_PER_QUIET == PUTS_PER_QUIET - 1)
            shmem_quiet();
    }
    stop_clock();
    size_t last = bytes / sizeof *target - 1;
    VERIFY(me != peer || target[last] == (long)last);
}

BENCHMARK(check_put_nbi, THROUGHPUT) { put_nbi(count, bytes); }
BENCHMARK(check_put_nbi_4k, THROUGHPUT, .bytes = 4096) { put_nbi(count, bytes); }

BENCHMARK(check_get_nbi, THROUGHPUT)
{
    for (long i = 0; i < count && me == 0; i++)
        shmem_long_get_nbi(&target[slot(i)], &source[slot(i)], 1, peer);
    stop_clock();
    VERIFY(me != 0 || target[slot(count - 1)] == (long)slot(count - 1) + peer);
}

BENCHMARK(check_atomic_add, THROUGHPUT)
{
    for (long i = 0; i < count && me == 0; i++)
        shmem_long_atomic_add(flag, 1, peer);
    stop_clock();
    VERIFY(me != peer || *flag == count);
}

BENCHMARK(check_quiet, LATENCY)
{
    for (long i = 0; i < count && me == 0; i++)
        shmem_quiet();
}

BENCHMARK(check_barrier, LATENCY)
{
    for (long i = 0; i < count; i++)
        shmem_barrier_all();
}
