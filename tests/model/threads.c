/* SHMEM_THREAD_MULTIPLE: threads block separately, and share or own contexts and teams. */
#include "harness/case.h"

#include <pthread.h>
#include <unistd.h>

enum { THREADS = 3, BLOCK_WORDS = 5000, TIME_TO_BLOCK_US = 20000 };

static long rounds(void) { return full_run ? 1000 : 40; }

struct worker {
    pthread_t thread;
    void (*body)(int index);
    int index;
};

static void *enter(void *argument)
{
    const struct worker *worker = argument;
    worker->body(worker->index);
    return NULL;
}

static void in_threads(int count, void (*body)(int index))
{
    struct worker workers[THREADS];
    for (int i = 0; i < count; i++) {
        workers[i] = (struct worker){ .body = body, .index = i };
        REQUIRE(pthread_create(&workers[i].thread, NULL, enter, &workers[i]) == 0);
    }
    for (int i = 0; i < count; i++)
        pthread_join(workers[i].thread, NULL);
}

/* On PE 0, one thread blocks until PE 1 lets it go; PE 1 does that only after an exchange with the other. */
static void (*block)(void);
static long request, reply, wake, lock;

static void block_or_exchange(int index)
{
    if (index == 0) {
        block();
        return;
    }
    usleep(TIME_TO_BLOCK_US);
    CHECK_EQ(shmem_long_atomic_fetch_inc(&request, 1), 0);
    shmem_quiet();
    shmem_long_wait_until(&reply, SHMEM_CMP_EQ, 1);
    shmem_long_atomic_inc(&request, 1);
}

static void check_blocks_no_other(void (*blocking_call)(void), void (*releasing_call)(void))
{
    block = blocking_call;
    shmem_long_atomic_set(&request, 0, my_pe);
    shmem_long_atomic_set(&reply, 0, my_pe);
    shmem_barrier_all();
    if (my_pe == 0) {
        in_threads(2, block_or_exchange);
        return;
    }
    if (my_pe == 1) {
        shmem_long_wait_until(&request, SHMEM_CMP_EQ, 1);
        shmem_long_atomic_set(&reply, 1, 0);
        shmem_long_wait_until(&request, SHMEM_CMP_EQ, 2);
    }
    releasing_call();
}

static void wait_for_wake(void) { shmem_long_wait_until(&wake, SHMEM_CMP_EQ, n_pes - 1); }
static void send_wake(void) { shmem_long_atomic_inc(&wake, 0); }

static void pass_through_lock(void)
{
    shmem_set_lock(&lock);
    shmem_clear_lock(&lock);
}

static void clear_held_lock(void)
{
    if (my_pe == 1)
        shmem_clear_lock(&lock);
}

static void allocate_and_free(void) { shmem_free(shmem_malloc(64)); }

CASE(a_thread_in_a_wait_blocks_no_other, .threads = true) { check_blocks_no_other(wait_for_wake, send_wake); }

CASE(a_thread_in_a_barrier_blocks_no_other, .threads = true)
{
    check_blocks_no_other(shmem_barrier_all, shmem_barrier_all);
}

CASE(a_thread_in_an_allocation_blocks_no_other, .threads = true)
{
    check_blocks_no_other(allocate_and_free, allocate_and_free);
}

CASE(a_thread_waiting_for_a_lock_blocks_no_other, .threads = true)
{
    if (my_pe == 1)
        shmem_set_lock(&lock);
    check_blocks_no_other(pass_through_lock, clear_held_lock);
}

static void wait_or_wake_locally(int index)
{
    static long word;
    if (index == 0) {
        shmem_long_wait_until(&word, SHMEM_CMP_EQ, 1);
    } else {
        usleep(TIME_TO_BLOCK_US);
        CHECK_EQ(shmem_long_atomic_swap(&word, 1, my_pe), 0);
    }
}

CASE(a_wait_notices_an_atomic_from_its_own_pe, .threads = true) { in_threads(2, wait_or_wake_locally); }

static shmem_team_t teams[THREADS];

static void run_collectives(int index)
{
    static long sums[THREADS][2][BLOCK_WORDS], terms[THREADS][BLOCK_WORDS], received[THREADS][2],
        sent[THREADS];
    /* Each PE starts its threads in another order, so that a lock shared by teams would deadlock. */
    usleep((index + my_pe) % THREADS * 2000);
    for (long round = 0; round < rounds(); round++) {
        size_t count = round % 4 ? 1 : BLOCK_WORDS;
        long *sum = sums[index][round % 2], *word = &received[index][round % 2];
        terms[index][count - 1] = round * index + my_pe;
        shmem_long_sum_reduce(teams[index], sum, terms[index], count);
        CHECK_EQ(sum[count - 1], round * index * n_pes + n_pes * (n_pes - 1) / 2);
        sent[index] = round * THREADS + index + my_pe;
        shmem_long_broadcast(teams[index], word, &sent[index], 1, (int)(round % n_pes));
        CHECK_EQ(*word, round * THREADS + index + round % n_pes);
        shmem_team_sync(teams[index]);
    }
}

CASE(collectives_on_different_teams_run_at_once, .threads = true)
{
    for (int i = 0; i < THREADS; i++)
        REQUIRE(shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, n_pes, NULL, 0, &teams[i]) == 0);
    in_threads(THREADS, run_collectives);
    for (int i = 0; i < THREADS; i++)
        shmem_team_destroy(teams[i]);
}

static long total;

static void transfer(shmem_ctx_t context, int index)
{
    static long blocks[THREADS][BLOCK_WORDS], counts[THREADS];
    long sent[BLOCK_WORDS] = { 0 }, returned[BLOCK_WORDS];
    long first = shmem_ctx_long_atomic_fetch(context, &counts[index], next_pe);
    for (long round = 0; round < rounds(); round++) {
        size_t count = round % 4 ? 3 : BLOCK_WORDS;
        sent[0] = sent[count - 1] = (first + round) * THREADS + index;
        shmem_ctx_long_put_nbi(context, blocks[index], sent, count, next_pe);
        shmem_ctx_long_atomic_inc(context, &total, 0);
        CHECK_EQ(shmem_ctx_long_atomic_fetch_inc(context, &counts[index], next_pe), first + round);
        shmem_ctx_quiet(context);
        shmem_ctx_long_get_nbi(context, returned, blocks[index], count, next_pe);
        shmem_ctx_quiet(context);
        CHECK_BYTES(returned, sent, count * sizeof *sent);
    }
}

static void check_transfers(void (*body)(int index))
{
    shmem_long_atomic_set(&total, 0, my_pe);
    shmem_barrier_all();
    in_threads(THREADS, body);
    shmem_barrier_all();
    CHECK_EQ(shmem_long_atomic_fetch(&total, 0), rounds() * THREADS * n_pes);
}

static void on_the_default_context(int index) { transfer(SHMEM_CTX_DEFAULT, index); }

static void on_a_private_context(int index)
{
    shmem_ctx_t context;
    REQUIRE(shmem_ctx_create(SHMEM_CTX_PRIVATE, &context) == 0);
    transfer(context, index);
    shmem_ctx_destroy(context);
}

CASE(threads_share_the_default_context, .threads = true) { check_transfers(on_the_default_context); }
CASE(threads_each_create_a_context, .threads = true) { check_transfers(on_a_private_context); }

static long left_behind[THREADS];

static void add_without_quiet(int index) { shmem_long_atomic_add(&left_behind[index], index + 1, next_pe); }

CASE(quiet_completes_what_an_ended_thread_issued, .threads = true)
{
    in_threads(THREADS, add_without_quiet);
    shmem_quiet();
    shmem_sync_all();
    for (int i = 0; i < THREADS; i++)
        CHECK_EQ(shmem_long_atomic_fetch(&left_behind[i], my_pe), i + 1);
}
