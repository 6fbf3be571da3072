/* shmemx_request_offload gives the same results whoever fires it. */
#include "support.h"

#include <unistd.h>

/* Each PE forwards the block that it was sent, and says so to the next. */
CASE(a_chain_crosses_sleeping_pes)
{
    enum { BYTES = 3000, ROUNDS = 40 };
    static char block[BYTES];
    static long arrived;
    shmemx_counter_t counter = new_counter();
    bool is_last = my_pe == n_pes - 1;
    shmemx_request_t hop = NEW(put, CTX, block, block, BYTES, next_pe);
    OK(shmemx_request_notify(hop, counter, next_pe));
    for (int round = 1; round <= ROUNDS; round++) {
        if (my_pe && !is_last)
            OK(shmemx_request_offload(hop, counter, round));
        shmem_barrier_all();
        if (my_pe == 0) {
            fill(block, BYTES, round);
            OK(shmemx_request_start(hop));
        } else if (is_last) {
            shmemx_counter_wait(counter, round);
            CHECK_PATTERN(block, BYTES, round);
            for (int pe = 0; pe < n_pes; pe++)
                shmem_long_atomic_set(&arrived, round, pe);
            shmem_quiet();
        }
        idle_until(&arrived, round); /* after which the request may be used again, with no wait */
    }
    OK(shmemx_request_free(hop));
    OK(shmemx_counter_destroy(counter));
}

CASE(the_request_and_its_counter_are_busy_until_it_fires)
{
    static long word;
    long value = 0;
    shmemx_counter_t counter = new_counter();
    shmemx_request_t put = NEW(put, CTX, &word, &value, sizeof word, next_pe);
    CHECK_EQ(shmemx_request_offload(NULL, counter, 1), SHMEMX_ERR_INVALID);
    CHECK_EQ(shmemx_request_offload(put, NULL, 1), SHMEMX_ERR_INVALID);
    OK(shmemx_request_offload(put, counter, 1));
    CHECK_EQ(shmemx_request_cancel(put), SHMEMX_ERR_BUSY);
    CHECK_EQ(shmemx_request_free(put), SHMEMX_ERR_BUSY);
    CHECK_EQ(shmemx_request_start(put), SHMEMX_ERR_BUSY);
    CHECK_EQ(shmemx_request_offload(put, counter, 2), SHMEMX_ERR_BUSY);
    CHECK_EQ(shmemx_counter_destroy(counter), SHMEMX_ERR_BUSY);
    CHECK(!is_done(put) && word == 0);
    value = 7;
    shmem_barrier_all();
    shmemx_counter_add(counter, 1, next_pe);
    shmem_barrier_all();
    shmem_barrier_all(); /* completes what the first has started */
    CHECK(word == 7 && is_done(put));

    OK(shmemx_request_start_when(put, counter, 2)); /* only that run could not be cancelled */
    OK(shmemx_request_cancel(put));
    shmem_barrier_all();
    value = 8;
    OK(shmemx_request_offload(put, counter, 1)); /* at once */
    finish(put);
    shmem_barrier_all();
    CHECK_EQ(word, 8);
    OK(shmemx_counter_destroy(counter));
}

/* Around 2^31, which is the most that a provider's counter is trusted with. */
CASE(additions_of_any_size_and_from_anywhere_count_exactly)
{
    static const uint64_t steps[] = { 1, 1, 5, 1000, INT32_MAX - 1010, 3, UINT64_C(1) << 40, 1 };
    static long word;
    shmemx_counter_t counter = new_counter();
    uint64_t value = 0;
    for (long i = 0; i < (long)COUNT(steps); i++) {
        long next = i + 1;
        shmemx_request_t put = NEW(put, CTX, &word, &next, sizeof word, next_pe);
        value += steps[i] + 2;
        OK(shmemx_request_offload(put, counter, value));
        shmemx_counter_add(counter, steps[i], i % 2 ? my_pe : next_pe);
        shmemx_counter_add(counter, 1, previous_pe);
        shmem_barrier_all();
        CHECK_EQ(shmemx_counter_read(counter), value - 1);
        usleep(2000);
        CHECK(!is_done(put) && word == i);
        shmem_barrier_all();
        shmemx_counter_add(counter, 1, i % 3 ? next_pe : my_pe);
        finish(put);
        shmem_barrier_all();
        CHECK_EQ(word, next);
    }
    OK(shmemx_counter_destroy(counter));
}

/* Each put overlaps the next. They are more than a provider holds, and are offloaded last first. */
CASE(requests_start_in_order_of_threshold)
{
    enum { PUTS = 80 };
    static long words[PUTS + 1];
    long values[PUTS][2];
    shmemx_request_t puts[PUTS];
    shmemx_counter_t counter = new_counter();
    for (int i = PUTS - 1; i >= 0; i--) {
        values[i][0] = values[i][1] = i;
        puts[i] = NEW(put, CTX, &words[i], values[i], sizeof values[i], next_pe);
        OK(shmemx_request_offload(puts[i], counter, i + 1));
    }
    shmemx_counter_add(counter, PUTS, my_pe);
    shmem_barrier_all();
    bool may_overtake = getenv("TWILL_STRICT") || getenv("SHMEM_BATCH");
    for (int i = 0; i < PUTS; i++) {
        CHECK_THAT(words[i] == i || (may_overtake && words[i] == i - 1), "word %d is %ld", i, words[i]);
        finish(puts[i]);
    }
    OK(shmemx_counter_destroy(counter));
}

/* A get, then an atomic whose operand is what it fetched, a vectored put and a message. */
CASE(every_kind_reads_its_data_when_it_starts)
{
    static int64_t source, total, pair[2];
    int64_t fetched = 0, received = 0, seven = 7;
    shmemx_counter_t counter = new_counter();
    shmemx_atomic_t add = { &total, &fetched, NULL, NULL, 1, SHMEMX_INT64, SHMEMX_ADD };
    struct iovec pieces[] = { { &seven, sizeof seven }, { &fetched, sizeof fetched } };
    shmemx_request_t chain[] = { NEW(get, CTX, &fetched, &source, sizeof source, next_pe),
                                 NEW(atomic, CTX, &add, next_pe), NEW(putv, CTX, pair, pieces, 2, next_pe),
                                 NEW(send, CTX, &fetched, sizeof fetched, 0, next_pe) };
    for (size_t i = 0; i < COUNT(chain); i++) {
        OK(shmemx_request_notify(chain[i], counter, my_pe));
        OK(shmemx_request_offload(chain[i], counter, i + 1));
    }
    source = 100 + my_pe;
    shmem_barrier_all();
    shmemx_counter_add(counter, 1, next_pe);
    OK(shmemx_recv(CTX, &received, sizeof received, 0, 0, previous_pe, NULL));
    CHECK(received == source && total == source && pair[0] == 7 && pair[1] == source);
    shmemx_counter_wait(counter, COUNT(chain) + 1);
    for (size_t i = 0; i < COUNT(chain); i++)
        finish(chain[i]);
    OK(shmemx_counter_destroy(counter));
}

/* More counters and notifications than a provider takes. */
CASE(every_notification_is_sent_once)
{
    enum { COUNTERS = 40 };
    static long word;
    shmemx_counter_t counters[COUNTERS], trigger = new_counter();
    shmemx_request_t put = NEW(put, CTX, &word, &word, sizeof word, next_pe);
    for (int i = 0; i < COUNTERS; i++)
        OK(shmemx_request_notify(put, counters[i] = new_counter(), (my_pe + i) % n_pes));
    for (int round = 1; round <= 2; round++) {
        OK(shmemx_request_offload(put, trigger, round));
        shmemx_counter_add(trigger, 1, previous_pe);
        OK(shmemx_request_wait(put, NULL));
        shmem_barrier_all();
    }
    OK(shmemx_request_free(put));
    for (int i = 0; i < COUNTERS; i++) {
        CHECK_EQ(shmemx_counter_read(counters[i]), 2);
        OK(shmemx_counter_destroy(counters[i]));
    }
    OK(shmemx_counter_destroy(trigger));
}

CASE(a_notification_for_a_destroyed_counter_reaches_no_other)
{
    static long word;
    shmemx_counter_t trigger = new_counter(), old = new_counter();
    shmemx_request_t put = NEW(put, CTX, &word, &word, sizeof word, next_pe);
    OK(shmemx_request_notify(put, old, next_pe));
    if (my_pe == n_pes - 1)
        OK(shmemx_request_offload(put, trigger, 1));
    OK(shmemx_counter_destroy(old));
    shmemx_counter_t fresh = new_counter();
    shmemx_counter_add(trigger, 1, my_pe);
    finish(put);
    shmem_barrier_all();
    CHECK_EQ(shmemx_counter_read(fresh), 0);
    OK(shmemx_counter_destroy(fresh));
    OK(shmemx_counter_destroy(trigger));
}

/* The provider fires both flags with one addition, which must wait for the data to the second PE. */
CASE(a_fence_holds_before_an_addition_of_the_pes_own)
{
    enum { ROUNDS = 20 };
    static long data, flags[2];
    int targets[] = { next_pe, previous_pe };
    long round;
    shmemx_counter_t counter = new_counter();
    shmemx_request_t puts[] = { NEW(put, CTX, &flags[0], &round, sizeof round, targets[0]),
                                NEW(put, CTX, &flags[1], &round, sizeof round, targets[1]) };
    for (round = 1; round <= ROUNDS; round++) {
        for (int i = 0; i < 2; i++)
            OK(shmemx_request_offload(puts[i], counter, round));
        shmem_long_atomic_set(&data, round, targets[1]);
        shmem_fence();
        shmemx_counter_add(counter, 1, my_pe);
        shmem_long_wait_until(&flags[1], SHMEM_CMP_EQ, round);
        CHECK_EQ(data, round);
        shmem_barrier_all();
    }
    finish(puts[0]);
    finish(puts[1]);
    OK(shmemx_counter_destroy(counter));
}
