/* Random access to tables beyond the caches, each kernel in up to three forms: as plain code, under
 * shmemx_forall, and aggregated by hand. An operation is one update, lookup or insertion. */
#include "driver/bench.h"

#include <shmemx.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { TABLE_BITS = 25, WORDS = 1 << TABLE_BITS }; /* 256 MiB on each PE */

/* An exchange carries up to this many words from each PE, shared evenly among the others. */
enum { EXCHANGE_WORDS = 1 << 15, LEAST_BUCKET_WORDS = 64, PREFETCH_DISTANCE = 16 };

static uint64_t *table;

/* Never 0, and different for every operation of every run, so that no run finds the last one's lines. */
static uint64_t run_number;

static uint64_t key_of(size_t index, int pe)
{
    uint64_t bits = (run_number << 48 | (uint64_t)pe << 30 | index) * UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 32) * UINT64_C(0xbf58476d1ce4e5b9);
    return bits ^ bits >> 29;
}

static int owner_of(uint64_t key) { return (int)((key >> 32) * (uint64_t)n_pes >> 32); }
static uint64_t *word_of(uint64_t key) { return &table[key % WORDS]; }
static uint64_t entry_at(uint64_t key, int pe) { return key % WORDS * 3 + (uint64_t)pe; }

/* Every run leaves the table as it found it. */
static void begin_run(bool numbered)
{
    static bool is_numbered;
    bool fresh = !table;
    if (fresh)
        table = shmem_malloc(WORDS * sizeof *table);
    VERIFY(table);
    for (size_t i = 0; (fresh || numbered != is_numbered) && i < WORDS; i++)
        table[i] = numbered ? entry_at(i, me) : 0;
    is_numbered = numbered;
    run_number++;
    start_clock();
}

/* Aggregation by hand, in bulk-synchronous steps. Each PE sorts keys into a bucket for each owner, and puts
 * the buckets there. The owner applies them, prefetching as it goes, and for a gather puts them back. */
struct bucket {
    uint64_t count, words[];
};

static struct {
    size_t capacity;
    char *outgoing, *incoming, *replies;
    size_t *places; /* for each word of the outgoing buckets, its operation */
} exchange;

static size_t bucket_bytes(size_t count) { return sizeof(struct bucket) + count * sizeof(uint64_t); }

static struct bucket *bucket_of(char *buckets, int pe)
{
    return (struct bucket *)(buckets + (size_t)pe * bucket_bytes(exchange.capacity));
}

static void prepare_exchange(void)
{
    if (exchange.capacity)
        return;
    size_t share = EXCHANGE_WORDS / (size_t)n_pes;
    exchange.capacity = share > LEAST_BUCKET_WORDS ? share : LEAST_BUCKET_WORDS;
    size_t bytes = (size_t)n_pes * bucket_bytes(exchange.capacity);
    exchange.outgoing = shmem_calloc(3, bytes);
    exchange.places = calloc((size_t)n_pes * exchange.capacity, sizeof *exchange.places);
    VERIFY(exchange.outgoing && exchange.places);
    exchange.incoming = exchange.outgoing + bytes;
    exchange.replies = exchange.incoming + bytes;
}

/* Stops at a full bucket, and returns the next operation. */
static size_t fill_buckets(size_t next, size_t count, bool gathering)
{
    for (int pe = 0; pe < n_pes; pe++)
        bucket_of(exchange.outgoing, pe)->count = 0;
    for (; next < count; next++) {
        uint64_t key = key_of(next, me);
        int owner = owner_of(key);
        struct bucket *bucket = bucket_of(exchange.outgoing, owner);
        if (bucket->count == exchange.capacity)
            break;
        if (gathering)
            exchange.places[(size_t)owner * exchange.capacity + bucket->count] = next;
        bucket->words[bucket->count++] = key;
    }
    return next;
}

static void put_buckets(char *dest, char *buckets)
{
    for (int step = 0; step < n_pes; step++) {
        int pe = (me + step) % n_pes;
        const struct bucket *bucket = bucket_of(buckets, pe);
        shmem_putmem_nbi(bucket_of(dest, me), bucket, bucket_bytes(bucket->count), pe);
    }
    shmem_barrier_all();
}

/* With `results`, each word that `apply` returns goes back to its operation's place there. */
static inline __attribute__((always_inline)) void aggregate(size_t count, uint64_t (*apply)(uint64_t key),
                                                            uint64_t *results)
{
    static long left;
    size_t next = 0;
    do {
        next = fill_buckets(next, count, results);
        put_buckets(exchange.incoming, exchange.outgoing);
        for (int pe = 0; pe < n_pes; pe++) {
            struct bucket *bucket = bucket_of(exchange.incoming, pe);
            for (size_t i = 0, length = bucket->count; i < length; i++) {
                if (i + PREFETCH_DISTANCE < length)
                    __builtin_prefetch(word_of(bucket->words[i + PREFETCH_DISTANCE]));
                bucket->words[i] = apply(bucket->words[i]);
            }
        }
        if (results)
            put_buckets(exchange.replies, exchange.incoming);
        for (int pe = 0; results && pe < n_pes; pe++) {
            const struct bucket *bucket = bucket_of(exchange.replies, pe);
            for (size_t i = 0, length = bucket->count; i < length; i++)
                results[exchange.places[(size_t)pe * exchange.capacity + i]] = bucket->words[i];
        }
        left = (long)(count - next);
        shmem_long_max_reduce(SHMEM_TEAM_WORLD, &left, &left, 1);
    } while (left);
}

/* Calls `visit` for every PE's keys that this PE owns. */
static void replay(size_t count, void (*visit)(uint64_t key))
{
    for (int pe = 0; pe < n_pes; pe++)
        for (size_t i = 0; i < count; i++)
            if (owner_of(key_of(i, pe)) == me)
                visit(key_of(i, pe));
}

/* Random updates: a key is added to its word. */

static uint64_t add_here(uint64_t key) { return *word_of(key) += key; }
static void subtract_here(uint64_t key) { *word_of(key) -= key; }
static void verify_empty(uint64_t key) { VERIFY(*word_of(key) == 0); }

static void end_updates(size_t count)
{
    stop_clock();
    replay(count, subtract_here);
    replay(count, verify_empty);
}

BENCHMARK(table_update_plain, THROUGHPUT, .on_every_pe = true, .least_count = 1 << 16)
{
    begin_run(false);
    for (long i = 0; i < count; i++) {
        uint64_t key = key_of(i, me);
        shmem_uint64_atomic_add(word_of(key), key, owner_of(key));
    }
    end_updates(count);
}

BENCHMARK(table_update_by_hand, THROUGHPUT, .on_every_pe = true, .least_count = 1 << 16)
{
    prepare_exchange();
    begin_run(false);
    aggregate(count, add_here, NULL);
    end_updates(count);
}

/* An index gather: a key's word is read. */

static void gather(size_t index, void *results)
{
    uint64_t key = key_of(index, me);
    ((uint64_t *)results)[index] = shmem_uint64_g(word_of(key), owner_of(key));
}

static uint64_t read_here(uint64_t key) { return *word_of(key); }

static uint64_t *begin_gather(size_t count)
{
    uint64_t *results = malloc(count * sizeof *results);
    VERIFY(results);
    memset(results, 0xff, count * sizeof *results);
    begin_run(true);
    return results;
}

static void end_gather(size_t count, uint64_t *results)
{
    stop_clock();
    for (size_t i = 0; i < count; i++)
        VERIFY(results[i] == entry_at(key_of(i, me), owner_of(key_of(i, me))));
    free(results);
}

BENCHMARK(table_gather_plain, THROUGHPUT, .on_every_pe = true, .least_count = 256)
{
    uint64_t *results = begin_gather(count);
    for (long i = 0; i < count; i++)
        gather(i, results);
    end_gather(count, results);
}

BENCHMARK(table_gather_forall, THROUGHPUT, .on_every_pe = true, .least_count = 1 << 14)
{
    uint64_t *results = begin_gather(count);
    shmemx_forall(count, gather, results);
    end_gather(count, results);
}

BENCHMARK(table_gather_by_hand, THROUGHPUT, .on_every_pe = true, .least_count = 1 << 16)
{
    prepare_exchange();
    uint64_t *results = begin_gather(count);
    aggregate(count, read_here, results);
    end_gather(count, results);
}

/* A hash table with linear probing: a key goes into the first empty word from its own. */

static void insert(size_t index, void *unused)
{
    (void)unused;
    uint64_t key = key_of(index, me);
    for (uint64_t probe = key; shmem_uint64_atomic_compare_swap(word_of(probe), 0, key, owner_of(key));
         probe++)
        continue;
}

static uint64_t insert_here(uint64_t key)
{
    uint64_t probe = key;
    while (*word_of(probe))
        probe++;
    return *word_of(probe) = key;
}

static void verify_present(uint64_t key)
{
    for (uint64_t probe = key; *word_of(probe) != key; probe++)
        VERIFY(*word_of(probe));
}

static void clear_run(uint64_t key)
{
    for (uint64_t probe = key; *word_of(probe); probe++)
        *word_of(probe) = 0;
}

/* Runs have a fixed length, so that no setting can fill the table. The plain one is short, since each of its
 * probes may be a round trip. */
enum { INSERTIONS = 1 << 17, PLAIN_INSERTIONS = 1 << 13 };

static void end_insertions(size_t count)
{
    stop_clock();
    replay(count, verify_present);
    replay(count, clear_run);
}

BENCHMARK(table_insert_plain, THROUGHPUT, .on_every_pe = true, .count = PLAIN_INSERTIONS)
{
    begin_run(false);
    for (long i = 0; i < count; i++)
        insert(i, NULL);
    end_insertions(count);
}

BENCHMARK(table_insert_forall, THROUGHPUT, .on_every_pe = true, .count = INSERTIONS)
{
    begin_run(false);
    shmemx_forall(count, insert, NULL);
    end_insertions(count);
}

BENCHMARK(table_insert_by_hand, THROUGHPUT, .on_every_pe = true, .count = INSERTIONS)
{
    prepare_exchange();
    begin_run(false);
    aggregate(count, insert_here, NULL);
    end_insertions(count);
}
