/* The edges of batching: full batches, many targets, and the change to transfers. */
#include "harness/case.h"

#include <stdlib.h>

CASE(every_size_around_a_protocol_change_arrives_whole)
{
    enum { MOST = 300000 };
    unsigned char *remote = shmem_calloc(MOST + 16, 1), *sent = malloc(MOST), *back = malloc(MOST);
    /* Powers of two, and halfway between. */
    for (size_t edge = 8; edge < MOST; edge += edge % 3 ? edge / 2 : edge / 3) {
        for (size_t bytes = edge > 64 ? edge - 57 : edge - 7; bytes <= edge + 9; bytes += 11) {
            for (size_t i = 0; i < bytes; i++)
                sent[i] = (unsigned char)(i * 31 + bytes);
            shmem_char_p((char *)remote + 3 + bytes, 77, next_pe);
            shmem_fence();
            shmem_putmem(remote + 3, sent, bytes, next_pe);
            shmem_quiet();
            shmem_getmem(back, remote + 3, bytes + 1, next_pe);
            CHECK_BYTES(back, sent, bytes);
            CHECK_EQ(back[bytes], 77);
        }
    }
    free(sent);
    free(back);
    shmem_free(remote);
}

/* The specification does not promise this, but programs lean on it. Shuffling breaks it on purpose. */
CASE(a_get_does_not_overtake_a_batched_put_of_its_thread)
{
    if (getenv("SHMEM_BATCH") || getenv("SHMEM_SHUFFLE")) {
        case_skip("needs batches, in the order of the calls");
        return;
    }
    static long remote[16];
    long sent[16] = { 0 }, back[16];
    /* On RDMA hardware the put would otherwise be a lone one. */
    if (getenv("TWILL_STRICT") || getenv("TWILL_TEST_GUEST"))
        shmem_ctx_session_start(SHMEM_CTX_DEFAULT, SHMEM_CTX_SESSION_BATCH, NULL, 0);
    for (long round = 1; round <= 50; round++) {
        sent[round % 16] = round;
        shmem_long_put(remote, sent, 16, next_pe);
        for (int again = 0; again < 2; again++) {
            shmem_long_get(back, remote, 16, next_pe);
            CHECK_BYTES(back, sent, sizeof sent);
        }
    }
    shmem_ctx_session_stop(SHMEM_CTX_DEFAULT);
}

CASE(more_gets_than_may_be_pending_all_complete)
{
    enum { FETCHES = 120000 };
    static long word, total;
    long *results = calloc(FETCHES, sizeof *results), wrong = 0;
    int fetches =
        getenv("SHMEM_BATCH") || getenv("SHMEM_ATOMICS") || getenv("TWILL_TEST_GUEST") ? 600 : FETCHES;
    word = my_pe;
    shmem_barrier_all();
    for (int i = 0; i < fetches; i++) {
        shmem_long_get_nbi(&results[i], &word, 1, i % n_pes);
        shmem_long_atomic_inc(&total, i % n_pes);
    }
    shmem_barrier_all();
    for (int i = 0; i < fetches; i++)
        wrong += results[i] != i % n_pes;
    CHECK_EQ(wrong, 0);
    CHECK_EQ(total, (long)(fetches + n_pes - 1 - my_pe) / n_pes * n_pes);
    free(results);
}

/* A created context has only two batches in the fabric's buffers, so with four PEs the rest are staged. */
CASE(staged_batches_keep_their_order, .min_pes = 3)
{
    enum { WORDS = 3000, ROUNDS = 3 };
    long *table = shmem_calloc((size_t)n_pes * WORDS, sizeof *table), block[WORDS], wrong = 0;
    shmem_ctx_t ctx;
    REQUIRE(shmem_ctx_create(0, &ctx) == 0);
    long *mine = table + (size_t)my_pe * WORDS;
    for (int i = 0; i < WORDS; i++)
        block[i] = -1;
    for (int round = 1; round <= ROUNDS; round++) {
        for (int pe = 0; pe < n_pes; pe++)
            shmem_ctx_long_put(ctx, mine, block, WORDS, pe);
        shmem_ctx_fence(ctx);
        for (int i = 0; i < WORDS * n_pes; i++)
            shmem_ctx_long_p(ctx, &mine[i / n_pes], round, i % n_pes);
        shmem_ctx_fence(ctx);
    }
    shmem_ctx_destroy(ctx);
    shmem_barrier_all();
    for (int i = 0; i < WORDS * n_pes; i++)
        wrong += table[i] != ROUNDS;
    CHECK_EQ(wrong, 0);
    shmem_free(table);
}
