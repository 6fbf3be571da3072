/* Small patterns, each repeated, whose forbidden outcome shows a broken ordering or atomicity promise. */
#include "harness/case.h"

enum { MAX_WORDS = 1 << 16 };
/* On both sides of each size at which a transfer may change protocol. */
static const size_t word_counts[] = { 1, 7, 9, 511, 1025, 4097, 8200, MAX_WORDS };

static uint64_t data[MAX_WORDS], source[MAX_WORDS];

static uint64_t rounds(void) { return full_run ? 1600 : 64; }

static size_t words_in(uint64_t round)
{
    return word_counts[round % (sizeof word_counts / sizeof *word_counts)];
}

static const uint64_t *filled(uint64_t value, size_t words)
{
    for (size_t i = 0; i < words; i++)
        source[i] = value;
    return source;
}

/* From the end, which is what arrives last. */
static void check_filled(const uint64_t *words, size_t count, uint64_t value)
{
    while (count > 0 && CHECK_EQ(words[count - 1], value))
        count--;
}

/* Message passing round the ring: whoever sees the flag must see the data. */
static void pass_messages(void (*publish)(uint64_t *flag, uint64_t round))
{
    uint64_t *flag = shmem_calloc(2, sizeof *flag), *acknowledged = flag + 1;
    for (uint64_t round = 1; round <= rounds(); round++) {
        filled(round, words_in(round));
        publish(flag, round);
        shmem_uint64_wait_until(flag, SHMEM_CMP_EQ, round);
        check_filled(data, words_in(round), round);
        shmem_uint64_atomic_set(acknowledged, round, previous_pe);
        shmem_uint64_wait_until(acknowledged, SHMEM_CMP_EQ, round);
        shmem_quiet();
    }
    shmem_free(flag);
}

static void put_fence_put(uint64_t *flag, uint64_t round)
{
    shmem_uint64_put(data, source, words_in(round), next_pe);
    shmem_fence();
    shmem_uint64_p(flag, round, next_pe);
}

static void put_nbi_fence_add(uint64_t *flag, uint64_t round)
{
    shmem_uint64_put_nbi(data, source, words_in(round), next_pe);
    shmem_fence();
    shmem_uint64_atomic_inc(flag, next_pe);
}

static void put_signal(uint64_t *flag, uint64_t round)
{
    shmem_uint64_put_signal(data, source, words_in(round), flag, round, SHMEM_SIGNAL_SET, next_pe);
}

static void put_signal_nbi(uint64_t *flag, uint64_t round)
{
    shmem_uint64_put_signal_nbi(data, source, words_in(round), flag, 1, SHMEM_SIGNAL_ADD, next_pe);
}

static void put_nbi_fence_signal(uint64_t *flag, uint64_t round)
{
    shmem_uint64_put_nbi(data + 1, source, words_in(round) - 1, next_pe);
    shmem_fence();
    shmem_uint64_put_signal(data, source, 1, flag, round, SHMEM_SIGNAL_SET, next_pe);
}

static shmem_ctx_t other_context;

static void quiet_then_put_on_another_context(uint64_t *flag, uint64_t round)
{
    shmem_ctx_uint64_put_nbi(other_context, data, source, words_in(round), next_pe);
    shmem_ctx_quiet(other_context);
    shmem_uint64_p(flag, round, next_pe);
}

CASE(fence_orders_a_put_before_a_put) { pass_messages(put_fence_put); }
CASE(fence_orders_a_non_blocking_put_before_an_atomic) { pass_messages(put_nbi_fence_add); }
CASE(fence_orders_a_non_blocking_put_before_a_signal) { pass_messages(put_nbi_fence_signal); }
CASE(a_signal_follows_its_data) { pass_messages(put_signal); }
CASE(a_non_blocking_signal_follows_its_data) { pass_messages(put_signal_nbi); }

CASE(quiet_orders_one_context_before_another)
{
    REQUIRE(shmem_ctx_create(0, &other_context) == 0);
    pass_messages(quiet_then_put_on_another_context);
    shmem_ctx_destroy(other_context);
}

CASE(the_last_of_fenced_writes_wins_whatever_their_sizes)
{
    for (uint64_t round = 1; round <= rounds(); round++) {
        size_t words = words_in(round);
        shmem_uint64_atomic_set(&data[0], 0, next_pe);
        shmem_fence();
        shmem_uint64_put_nbi(data, filled(round, words), words, next_pe);
        shmem_fence();
        shmem_uint64_atomic_add(&data[words - 1], round, next_pe);
        shmem_barrier_all();
        check_filled(data, words - 1, round);
        CHECK_EQ(data[words - 1], 2 * round);
        shmem_sync_all();
    }
}

/* PE 0 writes to the last PE and tells PE 1, which reads from there. */
CASE(quiet_makes_a_put_visible_to_a_third_pe, .min_pes = 3)
{
    static uint64_t told, acknowledged;
    int last = n_pes - 1;
    for (uint64_t round = 1; round <= rounds() && my_pe < 2; round++) {
        size_t words = words_in(round);
        if (my_pe == 0) {
            shmem_uint64_put_nbi(data, filled(round, words), words, last);
            if (round / 8 % 2)
                shmem_quiet();
            else
                shmem_pe_quiet(&last, 1);
            shmem_uint64_atomic_set(&told, round, 1);
            shmem_uint64_wait_until(&acknowledged, SHMEM_CMP_EQ, round);
        } else {
            shmem_uint64_wait_until(&told, SHMEM_CMP_EQ, round);
            CHECK_EQ(shmem_uint64_g(&data[words - 1], last), round);
            shmem_uint64_atomic_set(&acknowledged, round, 0);
        }
    }
}

/* Store buffering: each writes, quiets, then reads what its neighbour writes. They cannot all miss. */
CASE(quiet_orders_a_put_before_a_later_get)
{
    size_t count = 8 * rounds();
    int *written = shmem_calloc(count, sizeof *written), *seen = shmem_calloc(count, sizeof *seen);
    for (size_t i = 0; i < count; i++) {
        shmem_sync_all();
        shmem_int_p(&written[i], 1, next_pe);
        shmem_quiet();
        seen[i] = shmem_int_g(&written[i], my_pe);
    }
    shmem_int_sum_reduce(SHMEM_TEAM_WORLD, seen, seen, count);
    for (size_t i = 0; i < count; i++)
        CHECK(seen[i] > 0);
    shmem_free(seen);
    shmem_free(written);
}

static long take_ticket(long *counter, long way)
{
    long ticket = 0;
    if (way == 0)
        return shmem_long_atomic_fetch_inc(counter, 0);
    if (way == 1) {
        shmem_long_atomic_fetch_add_nbi(&ticket, counter, 1, 0);
        shmem_quiet();
        return ticket;
    }
    for (long found; (found = shmem_long_atomic_compare_swap(counter, ticket, ticket + 1, 0)) != ticket;)
        ticket = found;
    return ticket;
}

/* On the mixed path the word's owner, its neighbour and remote PEs all take part. */
CASE(local_and_remote_atomics_on_one_word_give_each_ticket_once)
{
    static long counter;
    long each = 3 * (long)rounds(), total = each * n_pes;
    int *taken = shmem_calloc(total, sizeof *taken);
    for (long i = 0; i < each; i++) {
        long ticket = take_ticket(&counter, i % 3);
        REQUIRE(ticket >= 0 && ticket < total);
        taken[ticket]++;
    }
    shmem_int_sum_reduce(SHMEM_TEAM_WORLD, taken, taken, total);
    for (long i = 0; i < total; i++)
        CHECK_EQ(taken[i], 1);
    shmem_free(taken);
}

/* The owner keeps adding until all the others have finished, so that their adds surely meet its own. */
CASE(local_and_remote_adds_on_one_word_lose_nothing)
{
    static long counter, finished;
    long each = 200 * (long)rounds(), own = 0;
    if (my_pe == 0) {
        for (; !shmem_long_test(&finished, SHMEM_CMP_EQ, n_pes - 1); own++)
            shmem_long_atomic_fetch_inc(&counter, 0);
        CHECK_EQ(shmem_long_atomic_fetch(&counter, 0), own + each * (n_pes - 1));
        return;
    }
    for (long i = 0; i < each; i++)
        shmem_long_atomic_inc(&counter, 0);
    shmem_fence();
    shmem_long_atomic_inc(&finished, 0);
}

CASE(releasing_a_lock_completes_the_puts_made_under_it)
{
    static long lock, count;
    for (uint64_t round = 0; round < rounds(); round++) {
        shmem_set_lock(&lock);
        shmem_long_p(&count, shmem_long_g(&count, n_pes - 1) + 1, n_pes - 1);
        shmem_clear_lock(&lock);
    }
    shmem_barrier_all();
    CHECK_EQ(shmem_long_g(&count, n_pes - 1), rounds() * n_pes);
}
