/* Puts, gets, atomics and signals from PE 0 to its peer. */
#include "driver/bench.h"

#include <stdint.h>

enum { WINDOW = 256, SLOTS = 4096 };

static size_t last_word(size_t bytes) { return bytes / sizeof(long) - 1; }

/* An odd multiplier permutes the slots, so that successive operations touch words far apart. */
static size_t slot(long i) { return (size_t)i * 2654435761U % SLOTS; }

/* Transfers in flight together go to different places, within MAX_BYTES. */
static size_t offset_of(long i, size_t bytes)
{
    return (size_t)i % WINDOW * bytes % MAX_BYTES / sizeof(long);
}

static void begin_transfers(size_t bytes)
{
    target[last_word(bytes)] = -1;
    start_clock();
}

static void verify_transfer(size_t bytes, int from, int to)
{
    stop_clock();
    VERIFY(me != to || target[last_word(bytes)] == (long)last_word(bytes) + from);
}

BENCHMARK(put_latency, LATENCY, .sized = true)
{
    begin_transfers(bytes);
    for (long i = 0; i < count && me == 0; i++) {
        shmem_putmem(target, source, bytes, peer);
        shmem_quiet();
    }
    verify_transfer(bytes, 0, peer);
}

BENCHMARK(get_latency, LATENCY, .sized = true)
{
    begin_transfers(bytes);
    for (long i = 0; i < count && me == 0; i++)
        shmem_getmem(target, source, bytes, peer);
    verify_transfer(bytes, peer, 0);
}

BENCHMARK(put_stream, THROUGHPUT, .sized = true)
{
    begin_transfers(bytes);
    for (long i = 0; i < count && me == 0; i++)
        shmem_putmem_nbi(target + offset_of(i, bytes), source, bytes, peer);
    verify_transfer(bytes, 0, peer);
}

BENCHMARK(get_stream, THROUGHPUT, .sized = true)
{
    begin_transfers(bytes);
    for (long i = 0; i < count && me == 0; i++) {
        shmem_getmem_nbi(target + offset_of(i, bytes), source, bytes, peer);
        if (i % WINDOW == WINDOW - 1)
            shmem_quiet();
    }
    verify_transfer(bytes, peer, 0);
}

/* Before OpenSHMEM 1.5, programs wrote a signal as a fence and a second put. */
static void put_with_signal(long *to, size_t bytes, long value, int pe)
{
#if SHMEM_MAJOR_VERSION * 100 + SHMEM_MINOR_VERSION >= 105
    shmem_putmem_signal(to, source, bytes, (uint64_t *)flag, value, SHMEM_SIGNAL_SET, pe);
#else
    shmem_putmem(to, source, bytes, pe);
    shmem_fence();
    shmem_long_p(flag, value, pe);
#endif
}

/* One way: half of a round trip. */
BENCHMARK(signal_latency, LATENCY, .sized = true)
{
    begin_transfers(bytes);
    for (long i = 1; i <= count && (me == 0 || me == peer); i++) {
        if (i % 2 == (me == 0))
            put_with_signal(target, bytes, i, peer - me);
        else
            shmem_long_wait_until(flag, SHMEM_CMP_EQ, i);
    }
    verify_transfer(bytes, 0, peer);
}

BENCHMARK(signal_stream, THROUGHPUT, .sized = true)
{
    begin_transfers(bytes);
    for (long i = 0; i < count && me == 0; i++)
        put_with_signal(target + offset_of(i, bytes), bytes, i + 1, peer);
    verify_transfer(bytes, 0, peer);
}

static void scatter(long *words, long count)
{
    for (long i = 0; i < count && me == 0; i++)
        shmem_long_p(&words[slot(i)], count, peer);
    stop_clock();
    VERIFY(me != peer || words[slot(count - 1)] == count);
}

BENCHMARK(p_heap, THROUGHPUT) { scatter(target, count); }

BENCHMARK(p_static, THROUGHPUT)
{
    static long words[SLOTS];
    scatter(words, count);
}

BENCHMARK(g, LATENCY)
{
    for (long i = 0; i < count && me == 0; i++)
        VERIFY(shmem_long_g(&source[slot(i)], peer) == (long)slot(i) + peer);
}

BENCHMARK(strided_put, LATENCY, .bytes = 8192)
{
    size_t last = last_word(bytes);
    for (long i = 0; i < count && me == 0; i++) {
        shmem_long_iput(target, source, 3, 2, last + 1, peer);
        shmem_quiet();
    }
    stop_clock();
    VERIFY(me != peer || target[3 * last] == 2 * (long)last);
}

BENCHMARK(atomic_fetch_add, LATENCY)
{
    for (long i = 0; i < count && me == 0; i++)
        VERIFY(shmem_long_atomic_fetch_add(flag, 1, peer) == i);
}

BENCHMARK(atomic_compare_swap, LATENCY)
{
    for (long i = 0; i < count && me == 0; i++)
        VERIFY(shmem_long_atomic_compare_swap(flag, i, i + 1, peer) == i);
}

BENCHMARK(atomic_add, THROUGHPUT)
{
    for (long i = 0; i < count && me == 0; i++)
        shmem_long_atomic_add(flag, 1, peer);
    stop_clock();
    VERIFY(me != peer || *flag == count);
}
