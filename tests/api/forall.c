/* shmemx_forall. Results must not depend on how many iterations overlap. */
#include "harness/case.h"

#include <pthread.h>
#include <shmemx.h>
#include <stdlib.h>

/* More than can be in flight, and few enough for a case that takes turns. */
enum { MANY = 1500, FEW = 24, WORDS = 257 };

static long table[WORDS];

static long entry_of(size_t word, int pe) { return (long)(word * 31 + (size_t)pe * 7 + 1) % WORDS; }
static int pe_for(size_t index) { return (int)(((size_t)my_pe + index) % (size_t)n_pes); }

static void fill_table(void)
{
    for (size_t word = 0; word < WORDS; word++)
        table[word] = entry_of(word, my_pe);
    shmem_barrier_all();
}

/* The PE that is least likely to be a neighbour. */
static int far_pe(void)
{
    for (int step = 1; step < n_pes; step++)
        if (!shmem_ptr(table, pe_for((size_t)step)))
            return pe_for((size_t)step);
    return next_pe;
}

/* Suspends the iteration, if any PE is no neighbour. */
static void fetch_from_afar(void) { shmem_long_g(table, far_pe()); }

struct tally {
    size_t started, ended, most_in_flight;
    pthread_t thread;
    shmem_ctx_t context;
};

static void chase(size_t index, void *argument)
{
    struct tally *tally = argument;
    CHECK_EQ(index, tally->started++);
    if (tally->started - tally->ended > tally->most_in_flight)
        tally->most_in_flight = tally->started - tally->ended;
    long word = (long)(index % WORDS), expected = word;
    double sum = 0.5 * (double)index; /* lives in a register that a switch must keep */
    for (size_t hop = 0; hop <= index % 3; hop++) {
        word =
            shmem_ctx_long_g(hop % 2 ? SHMEM_CTX_DEFAULT : tally->context, &table[word], pe_for(index + hop));
        expected = entry_of((size_t)expected, pe_for(index + hop));
        sum += (double)(word - expected);
    }
    CHECK(word == expected && sum == 0.5 * (double)index && pthread_equal(tally->thread, pthread_self()));
    tally->ended++;
}

static void *chase_many(void *unused)
{
    struct tally tally = { .thread = pthread_self() };
    REQUIRE(shmem_ctx_create(0, &tally.context) == 0);
    CHECK_EQ(shmemx_forall(MANY, chase, &tally), 0);
    CHECK(tally.started == MANY && tally.ended == MANY);
    if (shmem_ptr(table, far_pe()))
        CHECK_EQ(tally.most_in_flight, 1);
    else
        CHECK_THAT(tally.most_in_flight >= 32, "only %zu in flight", tally.most_in_flight);
    shmem_ctx_destroy(tally.context);
    return unused;
}

CASE(dependent_gets_overlap_and_start_in_order)
{
    fill_table();
    chase_many(NULL);
}

CASE(threads_each_run_a_loop, .threads = true)
{
    pthread_t threads[2];
    fill_table();
    for (int i = 0; i < 2; i++)
        REQUIRE(pthread_create(&threads[i], NULL, chase_many, NULL) == 0);
    for (size_t i = 0; i < FEW; i++)
        CHECK_EQ(shmem_long_g(&table[i], pe_for(i)), entry_of(i, pe_for(i)));
    for (int i = 0; i < 2; i++)
        pthread_join(threads[i], NULL);
}

static void fail_if_called(size_t index, void *argument) { CHECK_THAT(false, "%zu %p", index, argument); }

static void add_index(size_t index, void *sum) { *(size_t *)sum += index; }

CASE(library_has_the_function_that_the_header_inlines)
{
    __typeof__(shmemx_forall) *volatile forall = shmemx_forall;
    size_t sum = 0;
    CHECK(forall(100, add_index, &sum) == 0 && sum == 4950);
    CHECK_EQ(forall(1, NULL, NULL), SHMEMX_ERR_INVALID);
}

CASE(empty_loop_and_null_body)
{
    CHECK_EQ(shmemx_forall(0, fail_if_called, NULL), 0);
    CHECK_EQ(shmemx_forall(0, NULL, NULL), SHMEMX_ERR_INVALID);
    CHECK_EQ(shmemx_forall(5, NULL, NULL), SHMEMX_ERR_INVALID);
}

static void get_in_every_way(size_t index, void *unused)
{
    (void)unused;
    static const long constant[2] = { 11, 12 };
    int pe = pe_for(index);
    long whole[WORDS], strided[6] = { 0 }, later = -1, pieces[2];
    shmem_long_get(whole, table, WORDS, pe);
    shmem_long_iget(strided, table + index, 2, 5, 3, pe);
    shmemx_getv(SHMEM_CTX_DEFAULT, &(struct iovec){ pieces, sizeof pieces }, 1, table + index, pe);
    shmem_long_get_nbi(&later, table + index, 1, pe);
    if (index % 2)
        shmem_quiet();
    else
        shmem_pe_quiet(&pe, 1);
    CHECK_EQ(later, entry_of(index, pe));
    CHECK_EQ(pieces[1], entry_of(index + 1, pe));
    CHECK_EQ(shmem_long_g(&constant[1], pe), 12);
    for (size_t i = 0; i < WORDS; i++)
        CHECK_EQ(whole[i], entry_of(i, pe));
    for (size_t i = 0; i < 6; i++)
        CHECK_EQ(strided[i], i % 2 ? 0 : entry_of(index + i / 2 * 5, pe));
}

CASE(every_get_fills_local_variables)
{
    fill_table();
    shmemx_forall(FEW, get_in_every_way, NULL);
}

static void take_ticket(size_t index, void *owners)
{
    static long next_ticket;
    long ticket = shmem_long_atomic_fetch_inc(&next_ticket, pe_for(index));
    if (CHECK(ticket >= 0 && ticket < MANY))
        CHECK_EQ(shmem_int_atomic_compare_swap((int *)owners + ticket, 0, 1, pe_for(index)), 0);
}

CASE(fetching_atomics_give_each_ticket_once)
{
    int *owners = shmem_calloc(MANY, sizeof *owners);
    shmemx_forall(MANY, take_ticket, owners);
    shmem_barrier_all();
    for (size_t i = 0; i < MANY; i++)
        CHECK_EQ(owners[i], 1);
    shmem_free(owners);
}

/* A few iterations post enough to meet back-pressure. */
static void post_without_switching(size_t index, void *argument)
{
    static long words[512], count;
    static uint64_t signal;
    static const long source[512];
    size_t *running = argument;
    long fetched;
    fetch_from_afar();
    *running = index;
    for (int i = 0; i < (index % 8 ? 1 : 150); i++)
        shmem_long_put(words, source, 512, far_pe());
    shmem_long_put_signal(words, source, 1, &signal, 1, SHMEM_SIGNAL_ADD, far_pe());
    shmem_fence();
    shmem_long_atomic_inc(&count, far_pe());
    shmem_long_atomic_fetch_nbi(&fetched, &count, far_pe());
    CHECK_EQ(*running, index);
    shmem_quiet();
}

CASE(puts_and_non_blocking_calls_never_switch) { shmemx_forall(FEW, post_without_switching, &(size_t){ 0 }); }

/* Each way to poll on this PE, until the iteration before has had its turn. That one is suspended. */
static void poll_for_turn(size_t index, void *argument)
{
    static uint64_t turn;
    uint64_t copy = 0;
    fetch_from_afar();
    for (size_t i = index; i < FEW; i += 8) /* later iterations get there first */
        fetch_from_afar();
    switch (index % 12) {
    case 0:
        while (shmem_uint64_g(&turn, my_pe) != index)
            continue;
        break;
    case 1:
        while (shmem_uint64_atomic_fetch(&turn, my_pe) != index)
            continue;
        break;
    case 2:
        while (shmem_uint64_atomic_compare_swap(&turn, index, index, my_pe) != index)
            continue;
        break;
    case 3:
        while (copy != index)
            shmem_getmem(&copy, &turn, sizeof turn, my_pe);
        break;
    case 4:
        while (copy != index)
            shmem_uint64_iget(&copy, &turn, 1, 1, 1, my_pe);
        break;
    case 5:
        while (!shmem_uint64_test(&turn, SHMEM_CMP_EQ, index))
            continue;
        break;
    case 6:
        while (shmem_uint64_test(&turn, SHMEM_CMP_NE, index))
            continue;
        break;
    case 7:
        while (shmem_signal_fetch(&turn) != index)
            continue;
        break;
    case 8:
        while (copy != index)
            shmem_uint64_get_nbi(&copy, &turn, 1, my_pe), shmem_quiet();
        break;
    case 9: shmem_uint64_wait_until_any(&turn, 1, NULL, SHMEM_CMP_EQ, index); break;
    case 10: shmemx_counter_wait(argument, index); break;
    default: shmem_uint64_wait_until(&turn, SHMEM_CMP_EQ, index);
    }
    CHECK_EQ(shmem_uint64_atomic_fetch_inc(&turn, my_pe), index);
    shmemx_counter_add(argument, 1, my_pe);
}

CASE(polling_lets_earlier_iterations_run)
{
    shmemx_counter_t counter;
    REQUIRE(shmemx_counter_create(&counter) == 0);
    shmemx_forall(FEW, poll_for_turn, counter);
    CHECK_EQ(shmemx_counter_read(counter), FEW);
    shmemx_counter_destroy(counter);
}

/* One of them would hang without the other, which is later in its own PE's loop. */
static void meet_in_reverse(size_t index, void *unused)
{
    static int arrived[4];
    shmem_int_atomic_inc(&arrived[3 - index], next_pe);
    shmem_int_wait_until(&arrived[index], SHMEM_CMP_EQ, 1);
    (void)unused;
}

static shmemx_counter_t counters[2];
static long echo;

/* The second iteration makes no call, so only the library's threads can fire this PE's request. */
static void wait_or_spin(size_t index, void *unused)
{
    (void)unused;
    if (index == 0) {
        shmemx_counter_wait(counters[0], 1);
        return;
    }
    shmemx_counter_add(counters[1], 1, next_pe);
    while (!__atomic_load_n(&echo, __ATOMIC_ACQUIRE))
        continue;
    shmemx_counter_add(counters[0], 1, my_pe);
}

CASE(requests_fire_while_one_iteration_waits_and_another_computes)
{
    static const long one = 1;
    shmemx_request_t put;
    echo = 0;
    REQUIRE(!shmemx_counter_create(&counters[0]) && !shmemx_counter_create(&counters[1]));
    REQUIRE(!shmemx_put_init(SHMEM_CTX_DEFAULT, &echo, &one, sizeof one, previous_pe, &put) &&
            !shmemx_request_start_when(put, counters[1], 1));
    shmem_barrier_all();
    shmemx_forall(2, wait_or_spin, NULL);
    CHECK(!shmemx_request_wait(put, NULL) && !shmemx_request_free(put));
    CHECK(!shmemx_counter_destroy(counters[0]) && !shmemx_counter_destroy(counters[1]));
}

CASE(long_wait_starts_more_iterations) { shmemx_forall(4, meet_in_reverse, NULL); }

enum lock_kind { SPIN_LOCK, SET_LOCK, TEST_LOCK };

static long guarded[3];

static void add_under_lock(size_t index, void *argument)
{
    static long locks[3];
    static bool held;
    enum lock_kind kind = *(enum lock_kind *)argument;
    long *lock = &locks[kind];
    if (kind == SET_LOCK)
        shmem_set_lock(lock);
    while (kind != SET_LOCK &&
           (kind == TEST_LOCK ? shmem_test_lock(lock) : shmem_long_atomic_compare_swap(lock, 0, 1, 0)))
        continue;
    CHECK_THAT(!held, "iteration %zu shares the lock", index);
    held = true;
    shmem_long_p(&guarded[kind], shmem_long_g(&guarded[kind], n_pes - 1) + 1, n_pes - 1);
    held = false;
    if (kind != SPIN_LOCK) {
        shmem_clear_lock(lock);
        return;
    }
    shmem_quiet();
    shmem_long_atomic_swap(lock, 0, 0);
}

CASE(iterations_take_turns_at_each_kind_of_lock)
{
    for (enum lock_kind kind = SPIN_LOCK; kind <= TEST_LOCK; kind++) {
        shmemx_forall(FEW / 2, add_under_lock, &kind);
        shmem_barrier_all();
        CHECK_EQ(shmem_long_g(&guarded[kind], n_pes - 1), FEW / 2 * n_pes);
    }
}

/* The first waits for the second, which only a small loop may do. */
static void test_held_lock(size_t index, void *lock)
{
    static int stage;
    if (index == 0) {
        shmem_set_lock(lock);
        stage = 1;
        shmem_int_wait_until(&stage, SHMEM_CMP_EQ, 2);
        shmem_clear_lock(lock);
        return;
    }
    shmem_int_wait_until(&stage, SHMEM_CMP_EQ, 1);
    CHECK_EQ(shmem_test_lock(lock), 1);
    stage = 2;
}

CASE(test_lock_fails_while_another_iteration_holds_it)
{
    static long lock;
    shmemx_forall(2, test_held_lock, &lock);
}

static void inner(size_t index, void *next)
{
    fetch_from_afar();
    CHECK_EQ(index, (*(size_t *)next)++);
}

static void outer(size_t index, void *unused)
{
    (void)unused;
    size_t next = 0;
    CHECK_EQ(shmemx_forall(index % 4, inner, &next), 0);
    CHECK_EQ(next, index % 4);
}

CASE(nested_loop_is_a_plain_one) { shmemx_forall(FEW, outer, NULL); }

CASE(wtime_counts_seconds)
{
    double before = shmemx_wtime();
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    double between = (double)now.tv_sec + (double)now.tv_nsec / 1e9;
    CHECK(before <= between + 1e-6 && between <= shmemx_wtime() + 1e-6);
}
