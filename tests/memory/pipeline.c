/* Runs of scattered atomics and non-blocking gets to a neighbour, which the library delays by a few calls.
 * It is linked with libtwill.a, so that each case can make sure that some are delayed when it acts. */
#include "comm/pipeline.h"

#include "probe.h"

#include <pthread.h>
#include <stdlib.h>

/* One word in each 256 KiB, which makes a large table of few pages. */
enum { WORDS = 1024, STRIDE = (256 << 10) / sizeof(long), RUN = 2 * WORDS, ROUNDS = 20 };

static long *table;
static long added; /* to each word of the next PE */

static long *word_at(long i) { return &table[i % WORDS * STRIDE]; }
static bool is_delaying(void) { return tw_pipeline_state() == TW_PIPELINE_DELAYING; }

static void begin(void)
{
    REQUIRE((table = shmem_calloc(WORDS, STRIDE * sizeof *table)));
    added = 0;
}

static void add_to_all(void)
{
    for (long i = 0; i < RUN; i++)
        shmem_long_atomic_add(word_at(i), 1, next_pe);
    added += RUN / WORDS;
}

static void repeat_until_delayed(void (*run)(void))
{
    double limit = seconds_now() + 20;
    do
        run();
    while (!is_delaying() && seconds_now() < limit);
    REQUIRE(is_delaying() || seconds_now() < limit);
}

static void check_own_table_and_end(void)
{
    shmem_barrier_all();
    long expected = shmem_long_g(&added, previous_pe), wrong = 0;
    for (long i = 0; i < WORDS; i++)
        wrong += *word_at(i) != expected;
    CHECK_EQ(wrong, 0);
    shmem_free(table);
}

static long by_g(long *word) { return shmem_long_g(word, next_pe); }
static long by_fetch(long *word) { return shmem_long_atomic_fetch(word, next_pe); }
static long by_fetch_add(long *word) { return shmem_long_atomic_fetch_add(word, 0, next_pe); }

static long by_get(long *word)
{
    long values[2];
    shmem_long_get(values, word, 2, next_pe);
    return values[0];
}

static long by_iget(long *word)
{
    long value;
    shmem_long_iget(&value, word, 1, 1, 1, next_pe);
    return value;
}

static long by_get_nbi(long *word)
{
    long value;
    shmem_long_get_nbi(&value, word, 1, next_pe);
    shmem_quiet();
    return value;
}

static void *read_last_word(void *value)
{
    *(long *)value = by_g(word_at(WORDS - 1));
    return NULL;
}

static long by_another_thread(long *word)
{
    pthread_t thread;
    long value = -1;
    REQUIRE(word == word_at(WORDS - 1) && pthread_create(&thread, NULL, read_last_word, &value) == 0);
    pthread_join(thread, NULL);
    return value;
}

CASE(a_later_call_sees_them, .threads = true)
{
    long (*const readers[])(long *) = { by_g,    by_fetch,   by_fetch_add,     by_get,
                                        by_iget, by_get_nbi, by_another_thread };
    begin();
    for (size_t i = 0; i < sizeof readers / sizeof *readers; i++) {
        repeat_until_delayed(add_to_all);
        CHECK_EQ(readers[i](word_at(WORDS - 1)), added);
    }
    repeat_until_delayed(add_to_all);
    check_own_table_and_end();
}

static void by_put(long *word) { shmem_long_p(word, 1, next_pe); }
static void by_set(long *word) { shmem_long_atomic_set(word, 1, next_pe); }

CASE(a_later_store_replaces_them)
{
    void (*const writers[])(long *) = { by_put, by_set };
    begin();
    for (size_t i = 0; i < 2; i++) {
        repeat_until_delayed(add_to_all);
        writers[i](word_at(WORDS - 1));
        shmem_quiet();
        CHECK_EQ(by_g(word_at(WORDS - 1)), 1);
    }
    shmem_free(table);
}

CASE(they_arrive_while_the_origin_spins)
{
    static volatile long answer;
    static long token;
    begin();
    for (long round = 1; round <= 3; round++) {
        if (my_pe == 0) {
            repeat_until_delayed(add_to_all);
            shmem_long_atomic_inc(&token, next_pe);
            while (answer != round)
                continue;
        } else if (previous_pe == 0) {
            shmem_long_wait_until(&token, SHMEM_CMP_EQ, round);
            shmem_long_p((long *)&answer, round, 0);
        }
    }
    check_own_table_and_end();
}

CASE(own_memory_is_updated_at_once)
{
    static long own;
    begin();
    for (long round = 1; round <= ROUNDS; round++) {
        repeat_until_delayed(add_to_all);
        shmem_long_atomic_inc(&own, my_pe);
        CHECK_EQ(*(volatile long *)&own, round);
    }
    check_own_table_and_end();
}

static long wide[RUN];
static int narrow[RUN + 1];

static void gather(void)
{
    for (long i = 0; i < RUN; i++) {
        if (i % 3)
            shmem_long_get_nbi(&wide[i], word_at(i), 1, next_pe);
        else
            shmem_int_get_nbi(&narrow[i], (int *)(word_at(i) + 1), 1, next_pe);
    }
}

CASE(gets_fill_their_destinations_in_order)
{
    static long own = -5, copy;
    begin();
    for (long i = 0; i < WORDS; i++) {
        *word_at(i) = i + my_pe;
        *(int *)(word_at(i) + 1) = (int)-i;
        *((int *)(word_at(i) + 1) + 1) = 9;
    }
    shmem_barrier_all();
    repeat_until_delayed(gather);
    shmem_long_get_nbi(&copy, word_at(7), 1, next_pe);
    shmem_long_get_nbi(&copy, &own, 1, my_pe);
    shmem_quiet();
    CHECK_EQ(copy, own);
    memset(wide, 0, sizeof wide);
    repeat_until_delayed(gather);
    shmem_quiet();
    long wrong = 0;
    for (long i = 0; i < RUN; i++)
        wrong += i % 3 ? wide[i] != i % WORDS + next_pe || narrow[i] : narrow[i] != -(i % WORDS);
    CHECK_EQ(wrong, 0);
    shmem_free(table);
}

static shmem_ctx_t context;

/* These do not commute. Each word is left with 0x30 in one half and 5 in the other. */
static void mix_operators(void)
{
    for (long i = 0; i < RUN; i++)
        shmem_ctx_long_atomic_or(context, word_at(i), 0xff, next_pe);
    for (long i = 0; i < RUN; i++) {
        shmem_ctx_long_atomic_and(context, word_at(i + RUN - 1), 0x3c, next_pe);
        shmem_ctx_long_atomic_and(context, word_at(i), 0x33, next_pe);
        shmem_ctx_int_atomic_and(context, (int *)(word_at(i * 7) + 1), 0, next_pe);
        shmem_ctx_int_atomic_xor(context, (int *)(word_at(i * 7) + 1), 5, next_pe);
    }
}

CASE(operators_widths_and_contexts_keep_their_order)
{
    long wrong = 0;
    begin();
    REQUIRE(shmem_ctx_create(0, &context) == 0);
    repeat_until_delayed(mix_operators);
    shmem_ctx_destroy(context);
    shmem_sync_all();
    for (long i = 0; i < WORDS; i++)
        wrong += *word_at(i) != 0x30 || *(int *)(word_at(i) + 1) != 5;
    CHECK_EQ(wrong, 0);
    shmem_free(table);
}

static atomic_bool finished;
static atomic_int interruptions;

static void *interrupt(void *unused)
{
    while (!finished) {
        interruptions += is_delaying();
        shmem_quiet();
        pause_briefly();
    }
    return unused;
}

CASE(none_is_lost_or_repeated_when_another_thread_stops_them, .threads = true)
{
    pthread_t thread;
    begin();
    REQUIRE(pthread_create(&thread, NULL, interrupt, NULL) == 0);
    for (double limit = seconds_now() + 20;
         interruptions < (full_run ? 200 : ROUNDS) && seconds_now() < limit;)
        add_to_all();
    finished = true;
    pthread_join(thread, NULL);
    CHECK(interruptions > 0);
    check_own_table_and_end();
}

/* Each of the rest is the only case of its job. */

CASE(alone_a_small_table_is_never_delayed)
{
    begin();
    for (double limit = seconds_now() + 0.3; seconds_now() < limit;)
        for (long i = 0; i < RUN; i++)
            shmem_long_atomic_inc(&table[i * 4099 % (4 * MIB / sizeof *table)], next_pe);
    CHECK_EQ(tw_pipeline.issued, 0);
    shmem_free(table);
}

CASE(alone_a_pointer_sees_them)
{
    begin();
    repeat_until_delayed(add_to_all);
    const volatile long *last = shmem_ptr(word_at(WORDS - 1), next_pe);
    for (int round = 0; round < 100; round++) {
        CHECK_EQ(*last, added);
        add_to_all();
    }
    check_own_table_and_end();
}
