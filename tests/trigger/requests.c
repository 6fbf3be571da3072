/* The life of a request, and the one-sided kinds. */
#include "support.h"

static const size_t sizes[] = { 0, 1, 8, 13, 24, 1024, 1025, 20000, 32768, 70001, 1 << 20 };
enum { MOST_BYTES = 1 << 20 };

CASE(a_request_reads_its_data_at_each_start)
{
    static long word;
    long value, back = 0;
    shmemx_counter_t counter = new_counter();
    shmemx_request_t put = NEW(put, CTX, &word, &value, sizeof word, next_pe),
                     get = NEW(get, CTX, &back, &word, sizeof word, next_pe);
    shmemx_status_t status = { .error = -1 };
    CHECK(shmemx_request_wait(put, &status) == 0 && status.error == 0 && is_done(put));
    for (long round = 1; round <= 20; round++) {
        value = -1;
        OK(shmemx_request_start_when(put, counter, round));
        value = round;
        shmemx_counter_add(counter, 1, my_pe);
        OK(shmemx_request_wait(put, &status));
        CHECK(status.pe == next_pe && status.bytes == sizeof word);
        OK(shmemx_request_start(get));
        while (!is_done(get))
            ;
        CHECK_EQ(back, round);
    }
    finish(put);
    finish(get);
    OK(shmemx_counter_destroy(counter));
}

CASE(vectors_of_every_size)
{
    char *remote = shmem_malloc(MOST_BYTES + 8);
    for (size_t i = 0; i < 2 * COUNT(sizes); i++) {
        size_t bytes = sizes[i / 2];
        char *source = new_pattern(bytes, i + my_pe), *back = new_pattern(bytes, 999), *odd = remote + i % 4;
        struct iovec out[PIECES], in[PIECES];
        cut(source, bytes, out);
        cut(back, bytes, in);
        odd[bytes] = back[bytes] = 'x';
        shmem_barrier_all();
        if (i % 2) {
            OK(shmemx_putv(CTX, odd, out, PIECES, next_pe));
            memset(source, 0, bytes);
            shmem_quiet();
            OK(shmemx_getv(CTX, in, PIECES, odd, next_pe));
        } else {
            shmemx_request_t put = NEW(putv, CTX, odd, out, PIECES, next_pe),
                             get = NEW(getv, CTX, in, PIECES, odd, next_pe);
            memset(out, 0, sizeof out); /* the vectors have been copied */
            memset(in, 0, sizeof in);
            run_once(put);
            run_once(get);
        }
        CHECK_PATTERN(back, bytes, i + my_pe);
        shmem_barrier_all();
        CHECK_PATTERN(odd, bytes, i + previous_pe);
        CHECK(odd[bytes] == 'x' && back[bytes] == 'x');
        free(source);
        free(back);
    }
    shmem_free(remote);
}

CASE(a_vector_of_many_small_pieces)
{
    enum { MANY = 5000, STRIDE = 40 };
    static char packed[MANY * STRIDE], spread[MANY * STRIDE], back[MANY * STRIDE], expected[MANY * STRIDE];
    static struct iovec out[MANY], in[MANY];
    size_t bytes = 0;
    fill(spread, sizeof spread, 3);
    for (size_t i = 0; i < MANY; bytes += out[i++].iov_len) {
        out[i] = (struct iovec){ spread + i * STRIDE, i % STRIDE };
        in[i] = (struct iovec){ back + i * STRIDE, i % STRIDE };
        memcpy(expected + bytes, out[i].iov_base, out[i].iov_len);
    }
    OK(shmemx_putv(CTX, packed, out, MANY, next_pe));
    shmem_barrier_all();
    CHECK_BYTES(packed, expected, sizeof packed);
    OK(shmemx_getv(CTX, in, MANY, packed, next_pe));
    for (size_t i = 0; i < MANY; i++)
        CHECK(!memcmp(in[i].iov_base, out[i].iov_base, i % STRIDE) && back[i * STRIDE + i % STRIDE] == 0);
}

CASE(constants_can_be_got)
{
    static const long table[9000] = { [0] = 4, [8999] = 5 };
    static long copy[9000];
    run_once(NEW(get, CTX, copy, table, sizeof table, next_pe));
    CHECK(copy[0] == 4 && copy[8999] == 5);
}

CASE(a_lock_release_and_a_free_finish_what_has_started)
{
    static long word;
    long *locks = shmem_calloc(n_pes, sizeof *locks), got;
    shmemx_counter_t counter = new_counter();
    shmemx_request_t get = NEW(get, CTX, &got, &word, sizeof got, next_pe);
    for (long round = 1; round <= 20; round++) {
        void *block = shmem_malloc(1);
        word = round;
        shmem_set_lock(&locks[my_pe]);
        OK(shmemx_request_start_when(get, counter, round));
        shmem_barrier_all();
        shmemx_counter_add(counter, 1, previous_pe);
        shmem_barrier_all(); /* completes the add, which starts the get */
        round % 2 ? shmem_clear_lock(&locks[my_pe]) : shmem_free(block);
        CHECK_EQ(got, round);
        round % 2 ? shmem_free(block) : shmem_clear_lock(&locks[my_pe]);
        shmem_quiet();
    }
    CHECK(!shmemx_request_free(get) && !shmemx_counter_destroy(counter));
    shmem_free(locks);
}

CASE(quiet_and_barriers_finish_what_has_started)
{
    static char inbox[MOST_BYTES], outbox[MOST_BYTES], got[MOST_BYTES];
    shmemx_counter_t counter = new_counter(), never = new_counter();
    shmemx_request_t armed = NEW(put, CTX, inbox, got, 8, next_pe),
                     unmatched = NEW(recv, CTX, got, 8, 1, 0, next_pe);
    OK(shmemx_request_start_when(armed, never, 1));
    OK(shmemx_request_start(unmatched));
    for (size_t i = 0; i < COUNT(sizes); i++) {
        shmemx_request_t put = NEW(put, CTX, inbox, outbox, sizes[i], next_pe),
                         get = NEW(get, CTX, got, outbox, sizes[i], next_pe);
        fill(outbox, sizes[i], i + my_pe);
        OK(shmemx_request_start_when(put, counter, i + 1));
        shmemx_counter_add(counter, 1, previous_pe);
        shmem_barrier_all(); /* completes the add, which starts the put */
        shmem_barrier_all();
        CHECK_PATTERN(inbox, sizes[i], i + previous_pe);
        OK(shmemx_request_free(put));
        OK(shmemx_request_start(get));
        i % 2 ? shmem_quiet() : shmem_pe_quiet(&next_pe, 1);
        CHECK_PATTERN(got, sizes[i], i + next_pe);
        OK(shmemx_request_free(get));
        shmem_barrier_all();
    }
    CHECK(!shmemx_request_cancel(armed) && !shmemx_request_free(armed));
    CHECK(!shmemx_request_cancel(unmatched) && !shmemx_request_free(unmatched));
    CHECK(!shmemx_counter_destroy(counter) && !shmemx_counter_destroy(never));
}

/* The PE that is told is neither origin nor target when there are three, and looks for itself. */
CASE(notifications_follow_the_data_and_hold_for_every_run)
{
    static char inbox[MOST_BYTES], outbox[MOST_BYTES], seen[MOST_BYTES];
    shmemx_counter_t at_target = new_counter(), elsewhere = new_counter();
    uint64_t runs = 0;
    for (size_t i = 0; i < COUNT(sizes); i++) {
        shmemx_request_t put = NEW(put, CTX, inbox, outbox, sizes[i], next_pe);
        OK(shmemx_request_notify(put, at_target, next_pe));
        OK(shmemx_request_notify(put, elsewhere, previous_pe));
        OK(shmemx_request_notify(put, at_target, next_pe));
        for (int run = 0; run < 2; run++) {
            fill(outbox, sizes[i], ++runs);
            OK(shmemx_request_start(put));
            shmemx_counter_wait(elsewhere, runs);
            shmem_getmem(seen, inbox, sizes[i], (my_pe + 2) % n_pes);
            CHECK_PATTERN(seen, sizes[i], runs);
            shmemx_counter_wait(at_target, 2 * runs);
            CHECK_PATTERN(inbox, sizes[i], runs);
            shmem_sync_all();
        }
        OK(shmemx_request_free(put));
    }
    shmem_barrier_all();
    CHECK(shmemx_counter_read(at_target) == 2 * runs && shmemx_counter_read(elsewhere) == runs);
    CHECK(!shmemx_counter_destroy(at_target) && !shmemx_counter_destroy(elsewhere));
}

CASE(a_request_whose_target_has_answered_can_start_again)
{
    static long word;
    shmemx_counter_t counter = new_counter();
    shmemx_request_t put = NEW(put, CTX, &word, &word, sizeof word, next_pe);
    OK(shmemx_request_notify(put, counter, next_pe));
    for (uint64_t lap = 1; lap <= 30; lap++) {
        shmemx_counter_wait(counter, lap - (my_pe == 0));
        word++;
        OK(shmemx_request_start(put));
    }
    shmemx_counter_wait(counter, 30);
    CHECK(my_pe != 0 || word == 30 * n_pes);
    finish(put);
    OK(shmemx_counter_destroy(counter));
}

CASE(an_armed_request_is_busy_until_cancelled)
{
    static long word;
    long value = 7;
    shmemx_counter_t go = new_counter(), done = new_counter();
    shmemx_request_t put = NEW(put, CTX, &word, &value, sizeof word, next_pe);
    shmemx_status_t status;
    OK(shmemx_request_notify(put, done, my_pe));
    OK(shmemx_request_start_when(put, go, 1));
    CHECK_EQ(shmemx_request_start(put), SHMEMX_ERR_BUSY);
    CHECK_EQ(shmemx_request_start_when(put, go, 0), SHMEMX_ERR_BUSY);
    CHECK_EQ(shmemx_request_notify(put, done, my_pe), SHMEMX_ERR_BUSY);
    CHECK_EQ(shmemx_request_free(put), SHMEMX_ERR_BUSY);
    OK(shmemx_request_cancel(put));
    CHECK_EQ(shmemx_request_cancel(put), SHMEMX_ERR_BUSY);
    for (int i = 0; i < 2; i++)
        CHECK(shmemx_request_wait(put, &status) == SHMEMX_ERR_CANCELLED &&
              status.error == SHMEMX_ERR_CANCELLED);
    shmemx_counter_add(go, 1, my_pe);
    shmem_barrier_all();
    CHECK(word == 0 && shmemx_counter_read(done) == 0);
    shmem_barrier_all();

    OK(shmemx_request_start_when(put, go, 1)); /* which is reached already */
    CHECK_EQ(shmemx_request_cancel(put), SHMEMX_ERR_BUSY);
    finish(put);
    shmem_barrier_all();
    CHECK(word == 7 && shmemx_counter_read(done) == 1);
    CHECK(!shmemx_counter_destroy(go) && !shmemx_counter_destroy(done));
}

CASE(a_request_outlives_its_context_and_team)
{
    static long word, sum;
    long value = my_pe + 100, received = 0;
    shmem_team_t reversed;
    shmem_ctx_t context;
    REQUIRE(!shmem_team_split_strided(SHMEM_TEAM_WORLD, n_pes - 1, -1, n_pes, NULL, 0, &reversed));
    REQUIRE(!shmem_team_create_ctx(reversed, 0, &context));
    shmemx_request_t requests[] = { NEW(put, context, &word, &value, sizeof word, n_pes - 1 - next_pe),
                                    NEW(send, context, &value, sizeof value, 3, n_pes - 1 - next_pe),
                                    NEW(recv, context, &received, sizeof received, 3, 0,
                                        n_pes - 1 - previous_pe),
                                    NEW(reduce, reversed, &sum, &word, 1, SHMEMX_INT64, SHMEMX_MAX) };
    shmem_team_destroy(reversed);
    shmemx_request_t refused = NULL;
    CHECK_EQ(shmemx_put_init(context, &word, &value, sizeof word, 0, &refused), SHMEMX_ERR_INVALID);
    CHECK_EQ(shmemx_sync_init(reversed, &refused), SHMEMX_ERR_INVALID);
    for (size_t i = 0; i < COUNT(requests); i++) {
        run_once(requests[i]);
        shmem_sync_all();
    }
    CHECK(word == previous_pe + 100 && received == word && sum == n_pes + 99);
}
