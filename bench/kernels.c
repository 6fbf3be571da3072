/* Two application kernels. An operation is one update, or one key sorted. */
#include "driver/bench.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { TABLE_WORDS = 1 << 20, KEYS = 1 << 19, KEYS_PER_BUCKET = 1 << 16, INBOX = 2 * KEYS };

static uint64_t random_bits(long index, int pe)
{
    uint64_t bits = ((uint64_t)pe << 40 | (uint64_t)index) * UINT64_C(0x9e3779b97f4a7c15) + 1;
    bits = (bits ^ bits >> 32) * UINT64_C(0xbf58476d1ce4e5b9);
    return bits ^ bits >> 29;
}

static int owner_of(uint64_t bits) { return (int)((bits >> 32) * (uint64_t)n_pes >> 32); }

/* GUPS: exclusive-or into random words of a table spread over all PEs. */
BENCHMARK(random_updates, THROUGHPUT, .on_every_pe = true, .least_count = 16384)
{
    unsigned long *table = memset(target, 0, TABLE_WORDS * sizeof *table);
    start_clock();
    for (long i = 0; i < count; i++) {
        uint64_t bits = random_bits(i, me);
        shmem_ulong_atomic_xor(&table[bits % TABLE_WORDS], bits, owner_of(bits));
    }
    stop_clock();

    /* The owner's own replay of every update must undo them all. */
    for (int pe = 0; pe < n_pes; pe++) {
        for (long i = 0; i < count; i++) {
            uint64_t bits = random_bits(i, pe);
            table[bits % TABLE_WORDS] ^= owner_of(bits) == me ? bits : 0;
        }
    }
    for (size_t i = 0; i < TABLE_WORDS; i++)
        VERIFY(table[i] == 0);
}

/* Groups the keys by owner, reserves room in each owner's inbox, and puts the group there. */
static void exchange(const int *keys, int *grouped, int *inbox)
{
    long *ends = calloc(n_pes + 1, sizeof *ends);
    VERIFY(ends);
    for (long i = 0; i < KEYS; i++)
        ends[keys[i] / KEYS_PER_BUCKET + 1]++;
    for (int pe = 0; pe < n_pes; pe++)
        ends[pe + 1] += ends[pe];
    for (long i = 0; i < KEYS; i++)
        grouped[ends[keys[i] / KEYS_PER_BUCKET]++] = keys[i];
    for (int step = 0; step < n_pes; step++) {
        int pe = (me + step) % n_pes;
        long first = pe ? ends[pe - 1] : 0, length = ends[pe] - first;
        long at = shmem_long_atomic_fetch_add(flag, length, pe);
        VERIFY(at + length <= INBOX);
        shmem_int_put(inbox + at, grouped + first, length, pe);
    }
    shmem_barrier_all();
    free(ends);
}

static void sort_locally(int *keys, long count)
{
    static int counts[KEYS_PER_BUCKET];
    for (long i = 0; i < count; i++) {
        VERIFY(keys[i] / KEYS_PER_BUCKET == me);
        counts[keys[i] % KEYS_PER_BUCKET]++;
    }
    for (int value = 0; value < KEYS_PER_BUCKET; value++)
        for (; counts[value] > 0; counts[value]--)
            *keys++ = me * KEYS_PER_BUCKET + value;
}

static long fingerprint(const int *keys, long count)
{
    long sum = 0;
    for (long i = 0; i < count; i++)
        sum += (long)(random_bits(keys[i], 0) >> 40);
    return sum;
}

BENCHMARK(bucket_sort, THROUGHPUT, .bytes = sizeof(int), .on_every_pe = true, .count = KEYS)
{
    static long imbalance;
    int *inbox = (int *)target, *keys = inbox + INBOX, *grouped = keys + KEYS;
    for (long i = 0; i < KEYS; i++)
        keys[i] = (int)(random_bits(i, me) % ((uint64_t)n_pes * KEYS_PER_BUCKET));
    start_clock();
    exchange(keys, grouped, inbox);
    sort_locally(inbox, *flag);
    stop_clock();

    for (long i = 1; i < *flag; i++)
        VERIFY(inbox[i - 1] <= inbox[i]);
    shmem_long_atomic_add(&imbalance, fingerprint(keys, KEYS) - fingerprint(inbox, *flag), 0);
    shmem_barrier_all();
    VERIFY(imbalance == 0);
}
