/* Correct programs that come close to a mistake. They run under SHMEM_CHECK and SHMEM_SHUFFLE. */
#include "harness/case.h"

#include <pthread.h>
#include <shmemx.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 4 };

static long word, flag, lent;

/* Every PE puts to the next with a non-blocking put, completes that as given, and looks after a mere sync. */
#define EXPECT_COMPLETED_BY(context, completion)                   \
    do {                                                           \
        lent = __LINE__;                                           \
        shmem_ctx_long_put_nbi(context, &word, &lent, 1, next_pe); \
        completion;                                                \
        lent = 0;                                                  \
        shmem_sync_all();                                          \
        CHECK_EQ(word, __LINE__);                                  \
        shmem_sync_all();                                          \
    } while (0)

static void nested_finalize(void)
{
    shmem_init();
    shmem_finalize();
}

CASE(all_that_quiets_completes_a_put_and_frees_its_source)
{
    static long lock, sync_array[SHMEM_BARRIER_SYNC_SIZE];
    void *block;
    EXPECT_COMPLETED_BY(SHMEM_CTX_DEFAULT, shmem_quiet());
    EXPECT_COMPLETED_BY(SHMEM_CTX_DEFAULT, shmem_pe_quiet(&next_pe, 1));
    EXPECT_COMPLETED_BY(SHMEM_CTX_DEFAULT, shmem_barrier_all());
    EXPECT_COMPLETED_BY(SHMEM_CTX_DEFAULT, shmem_barrier(0, 0, n_pes, sync_array));
    EXPECT_COMPLETED_BY(SHMEM_CTX_DEFAULT, block = shmem_malloc(8));
    EXPECT_COMPLETED_BY(SHMEM_CTX_DEFAULT, block = shmem_realloc(block, 800));
    EXPECT_COMPLETED_BY(SHMEM_CTX_DEFAULT, shmem_free(block));
    EXPECT_COMPLETED_BY(SHMEM_CTX_DEFAULT, (shmem_set_lock(&lock), shmem_clear_lock(&lock)));
    EXPECT_COMPLETED_BY(SHMEM_CTX_DEFAULT, nested_finalize());

    shmem_ctx_t context;
    shmem_team_t team;
    REQUIRE(shmem_ctx_create(0, &context) == 0);
    EXPECT_COMPLETED_BY(context, shmem_ctx_quiet(context));
    EXPECT_COMPLETED_BY(context, shmem_ctx_destroy(context));
    REQUIRE(shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, n_pes, NULL, 0, &team) == 0);
    REQUIRE(shmem_team_create_ctx(team, 0, &context) == 0);
    EXPECT_COMPLETED_BY(context, shmem_team_destroy(team));
}

CASE(a_fence_orders_puts_of_every_size)
{
    enum { WORDS = 1 << 17 };
    long *data = shmem_calloc(WORDS, sizeof *data), *mine = malloc(WORDS * sizeof *mine);
    for (long words = 1; words <= WORDS; words = words * 8 + 1) {
        for (long i = 0; i < words; i++)
            mine[i] = words + i;
        shmem_long_put(data, mine, (size_t)words, next_pe);
        memset(mine, 0, (size_t)words * sizeof *mine);
        shmem_fence();
        shmem_long_atomic_set(&flag, words, next_pe);
        shmem_long_wait_until(&flag, SHMEM_CMP_EQ, words);
        for (long i = 0; i < words; i++)
            CHECK_EQ(data[i], words + i);
        shmem_barrier_all();
    }
    free(mine);
    shmem_free(data);
}

CASE(a_fence_orders_a_put_before_a_fetching_atomic)
{
    static long data[6], arrived;
    for (long round = 1; round <= ROUNDS; round++) {
        shmem_long_iput(data, (long[]){ round, 0, 0, -round }, 5, 3, 2, next_pe);
        shmem_fence();
        shmem_long_atomic_fetch_inc(&arrived, next_pe);
        shmem_long_wait_until(&arrived, SHMEM_CMP_EQ, round);
        CHECK(data[0] == round && data[5] == -round);
        shmem_barrier_all();
    }
}

CASE(a_fence_orders_a_put_before_a_plain_store)
{
    static long data, stored;
    if (my_pe == 0) {
        long *direct = shmem_ptr(&stored, 1);
        shmem_long_p(&data, 42, 1);
        shmem_fence();
        if (direct)
            __atomic_store_n(direct, 1, __ATOMIC_RELEASE);
        else
            shmem_long_p(&stored, 1, 1);
    } else if (my_pe == 1) {
        shmem_long_wait_until(&stored, SHMEM_CMP_EQ, 1);
        CHECK_EQ(data, 42);
    }
}

CASE(a_fence_orders_a_put_before_a_vectored_put)
{
    static long data, arrived;
    shmem_long_p(&data, 42, next_pe);
    shmem_fence();
    shmemx_putv(SHMEM_CTX_DEFAULT, &arrived, &(struct iovec){ &(long){ 1 }, sizeof(long) }, 1, next_pe);
    shmem_long_wait_until(&arrived, SHMEM_CMP_EQ, 1);
    CHECK_EQ(data, 42);
}

CASE(a_signal_follows_its_data)
{
    static long data;
    static uint64_t signal;
    for (long round = 1; round <= ROUNDS; round++) {
        shmem_long_put_signal(&data, &round, 1, &signal, 1, SHMEM_SIGNAL_ADD, next_pe);
        shmem_signal_wait_until(&signal, SHMEM_CMP_EQ, (uint64_t)round);
        CHECK_EQ(data, round);
        shmem_barrier_all();
    }
}

CASE(a_fetching_atomic_sees_earlier_updates_to_its_word)
{
    static long counter;
    shmem_long_atomic_set(&counter, 10, next_pe);
    shmem_long_atomic_add(&counter, 5, next_pe);
    CHECK_EQ(shmem_long_atomic_fetch(&counter, next_pe), 15);
}

CASE(held_operations_leave_while_everyone_spins_on_loads)
{
    static long put, added;
    shmem_long_p(&put, 1, next_pe);
    shmem_long_atomic_add(&added, 2, next_pe);
    while (!__atomic_load_n(&put, __ATOMIC_ACQUIRE) || !__atomic_load_n(&added, __ATOMIC_ACQUIRE))
        continue;
    CHECK_EQ(put + added, 3);
}

CASE(transfers_may_reach_the_last_byte_of_a_block_that_has_grown)
{
    char *block = shmem_malloc(13), bytes[100] = { [12] = 1, [99] = 2 };
    shmem_putmem(block, bytes, 13, next_pe);
    shmem_putmem(block + 13, bytes, 0, next_pe);
    block = shmem_realloc(block, 100);
    shmem_char_iput(block, bytes + 98, 99, 1, 2, next_pe);
    shmem_barrier_all();
    CHECK(block[12] == 1 && block[99] == 2);
    shmem_free(block);
}

static void *put_and_reuse(void *slot)
{
    for (long value = 1; value <= 300; value++) {
        shmem_long_put_nbi(slot, &value, 1, next_pe);
        shmem_quiet();
        CHECK_EQ(shmem_long_g(slot, next_pe), value);
    }
    return NULL;
}

CASE(threads_may_share_a_context_and_its_quiets, .threads = true)
{
    static long slots[3];
    pthread_t threads[3];
    for (int i = 0; i < 3; i++)
        pthread_create(&threads[i], NULL, put_and_reuse, &slots[i]);
    for (int i = 0; i < 3; i++)
        pthread_join(threads[i], NULL);
}
