#include "harness/random.h"
#include "support.h"

CASE(a_barrier_completes_adds)
{
    shmemx_counter_t counter = new_counter();
    CHECK_EQ(shmemx_counter_read(counter), 0);
    shmem_barrier_all();
    for (int pe = 0; pe < n_pes; pe++)
        shmemx_counter_add(counter, pe + 1, pe);
    shmem_barrier_all();
    CHECK_EQ(shmemx_counter_read(counter), (my_pe + 1) * n_pes);
    OK(shmemx_counter_destroy(counter));
}

CASE(a_fence_orders_puts_before_an_add)
{
    enum { BYTES = 200000 };
    static char data[BYTES];
    char *source = new_pattern(BYTES, my_pe);
    shmemx_counter_t counter = new_counter();
    shmem_putmem_nbi(data, source, BYTES, next_pe);
    shmem_fence();
    shmemx_counter_add(counter, 1, next_pe);
    shmemx_counter_wait(counter, 1);
    CHECK_PATTERN(data, BYTES, previous_pe);
    OK(shmemx_counter_destroy(counter));
    free(source);
}

CASE(a_value_stops_at_its_limit)
{
    shmemx_counter_t counter = new_counter();
    shmemx_counter_add(counter, UINT64_MAX - 1, next_pe);
    shmemx_counter_add(counter, 5, next_pe);
    shmem_barrier_all();
    CHECK(shmemx_counter_read(counter) == UINT64_MAX);
    OK(shmemx_counter_destroy(counter));
}

CASE(destroy_is_refused_everywhere_while_one_request_waits)
{
    static long word;
    shmemx_counter_t counter = new_counter();
    shmemx_request_t put = NEW(put, CTX, &word, &word, sizeof word, next_pe);
    shmemx_counter_add(counter, 3, my_pe);
    if (my_pe == n_pes - 1)
        OK(shmemx_request_start_when(put, counter, 4));
    CHECK_EQ(shmemx_counter_destroy(counter), SHMEMX_ERR_BUSY);
    CHECK_EQ(shmemx_counter_read(counter), 3);
    shmem_barrier_all();
    if (my_pe == 0)
        shmemx_counter_add(counter, 1, n_pes - 1);
    OK(shmemx_counter_destroy(counter));
    CHECK_EQ(shmemx_counter_destroy(counter), SHMEMX_ERR_INVALID);
    finish(put);
}

CASE(pes_that_disagree_are_refused)
{
    shmemx_counter_t first = new_counter(), second = new_counter(), third = NULL;
    CHECK_EQ(shmemx_counter_destroy(my_pe ? first : second), SHMEMX_ERR_INVALID);
    CHECK_EQ(shmemx_counter_create(my_pe ? &third : NULL), SHMEMX_ERR_INVALID);
    CHECK(third == NULL);
    OK(shmemx_counter_destroy(first));
    OK(shmemx_counter_destroy(second));
}

CASE(the_limit_is_refused_and_a_reused_counter_starts_clean, .paths = PATH_SHARED)
{
    static shmemx_counter_t counters[SHMEMX_MAX_COUNTERS];
    static long word;
    if (n_pes > 2 && !full_run)
        return case_skip("only on 2 PEs, or with --full");
    for (int i = 0; i < SHMEMX_MAX_COUNTERS; i++)
        counters[i] = new_counter();
    shmemx_counter_t extra = NULL;
    CHECK_EQ(shmemx_counter_create(&extra), SHMEMX_ERR_NO_MEMORY);
    shmemx_request_t put = NEW(put, CTX, &word, &word, sizeof word, next_pe);
    OK(shmemx_request_notify(put, counters[7], next_pe));
    shmemx_counter_add(counters[7], 9, next_pe);
    OK(shmemx_counter_destroy(counters[7]));
    counters[7] = new_counter();
    run_once(put);
    shmem_barrier_all();
    CHECK_EQ(shmemx_counter_read(counters[7]), 0);
    for (int i = 0; i < SHMEMX_MAX_COUNTERS; i++)
        OK(shmemx_counter_destroy(counters[i]));
}

/* Each request draws a ticket, which shows the order in which they started. A fabric's own atomics may
 * overtake each other, so then the tickets are this PE's. */
CASE(requests_start_by_threshold_then_by_arming)
{
    enum { REQUESTS = 300, LEVELS = 40 };
    static int64_t dispenser;
    static const int64_t one = 1;
    int64_t tickets[REQUESTS];
    uint64_t thresholds[REQUESTS], state = test_seed + my_pe;
    shmemx_request_t requests[REQUESTS];
    shmemx_counter_t counter = new_counter();
    for (int i = 0; i < REQUESTS; i++) {
        shmemx_atomic_t draw = { &dispenser, &one, NULL, &tickets[i], 1, SHMEMX_INT64, SHMEMX_ADD };
        requests[i] = NEW(atomic, CTX, &draw, getenv("SHMEM_ATOMICS") ? my_pe : next_pe);
        tickets[i] = -1;
        OK(shmemx_request_start_when(requests[i], counter, thresholds[i] = 1 + random_below(&state, LEVELS)));
    }
    for (int i = 0; i < REQUESTS; i += 3)
        OK(shmemx_request_cancel(requests[i]));
    int64_t drawn = 0;
    for (uint64_t level = 1; level <= LEVELS; level++) {
        if (level % (LEVELS / 2) == 1) {
            shmemx_counter_add(counter, LEVELS / 2, my_pe);
            shmem_quiet();
        }
        for (int i = 0; i < REQUESTS; i++) {
            if (thresholds[i] == level)
                CHECK_EQ(tickets[i], i % 3 ? drawn++ : -1);
            else if (thresholds[i] > LEVELS / 2 && level <= LEVELS / 2)
                CHECK_EQ(tickets[i], -1);
        }
    }
    for (int i = 0; i < REQUESTS; i++)
        OK(shmemx_request_free(requests[i]));
    OK(shmemx_counter_destroy(counter));
}

CASE(a_long_chain_needs_no_stack)
{
    enum { REQUESTS = 60000 };
    static long words[2];
    shmemx_request_t *requests = malloc(REQUESTS * sizeof *requests);
    shmemx_counter_t counter = new_counter();
    for (int i = 0; i < REQUESTS && my_pe == 0; i++) {
        requests[i] = NEW(put, CTX, &words[0], &words[1], sizeof(long), my_pe);
        OK(shmemx_request_notify(requests[i], counter, my_pe));
        OK(shmemx_request_start_when(requests[i], counter, i + 1));
    }
    if (my_pe == 0) {
        shmemx_counter_add(counter, 1, my_pe);
        CHECK_EQ(shmemx_counter_read(counter), REQUESTS + 1);
    }
    for (int i = 0; i < REQUESTS && my_pe == 0; i++)
        finish(requests[i]);
    OK(shmemx_counter_destroy(counter));
    free(requests);
}
