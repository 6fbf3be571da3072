/* Every kind of request fires from a counter and finishes while all the program's threads stay out of the
 * library. */
#include "support.h"

#include <unistd.h>

static const size_t sizes[] = { 24, 5000, 300000 };
enum { MOST_BYTES = 300000 };

static char inbox[MOST_BYTES], outbox[MOST_BYTES];

/* The last PE's add sets them off. A PE learns that all have finished from a put that their notifications
 * fire. */
static void fire_in_background(const shmemx_request_t *requests, size_t count)
{
    static long finished, round;
    shmemx_counter_t go = new_counter(), done = new_counter();
    long this_round = ++round;
    shmemx_request_t report = NEW(put, CTX, &finished, &this_round, sizeof finished, my_pe);
    OK(shmemx_request_start_when(report, done, count * n_pes));
    for (size_t i = 0; i < count; i++) {
        for (int pe = 0; pe < n_pes; pe++)
            OK(shmemx_request_notify(requests[i], done, pe));
        OK(shmemx_request_start_when(requests[i], go, 1));
        CHECK(!is_done(requests[i]));
    }
    shmemx_request_t spark = NEW(put, CTX, NULL, NULL, 0, my_pe);
    for (int pe = 0; pe < n_pes; pe++)
        OK(shmemx_request_notify(spark, go, pe));
    OK(shmemx_request_start_when(spark, go, my_pe == 0 ? 1 : UINT64_MAX));
    shmem_barrier_all();
    if (my_pe == n_pes - 1)
        shmemx_counter_add(go, 1, 0);
    idle_until(&finished, this_round);

    for (size_t i = 0; i < count; i++) {
        CHECK(is_done(requests[i]));
        finish(requests[i]);
    }
    shmemx_request_cancel(spark);
    OK(shmemx_request_free(spark));
    finish(report);
    OK(shmemx_counter_destroy(go));
    OK(shmemx_counter_destroy(done));
}

static void try_sizes(void (*body)(size_t bytes, char *private, struct iovec *pieces), int expected_from,
                      bool lands_in_inbox)
{
    for (size_t i = 0; i < COUNT(sizes); i++) {
        char *private = new_pattern(sizes[i], my_pe);
        struct iovec pieces[PIECES];
        cut(private, sizes[i], pieces);
        fill(outbox, sizes[i], my_pe);
        memset(inbox, 0, sizes[i]);
        body(sizes[i], private, pieces);
        CHECK_PATTERN(lands_in_inbox ? inbox : private, sizes[i], expected_from);
        free(private);
    }
}

#define SIZED_CASE(name, expected_from, lands_in_inbox, ...)                   \
    static void name##_body(size_t bytes, char *private, struct iovec *pieces) \
    {                                                                          \
        (void)bytes, (void)private, (void)pieces;                              \
        shmemx_request_t requests[] = { __VA_ARGS__ };                         \
        fire_in_background(requests, COUNT(requests));                         \
    }                                                                          \
    CASE(name) { try_sizes(name##_body, expected_from, lands_in_inbox); }

SIZED_CASE(put, previous_pe, true, NEW(put, CTX, inbox, private, bytes, next_pe))
SIZED_CASE(putv, previous_pe, true, NEW(putv, CTX, inbox, pieces, PIECES, next_pe))
SIZED_CASE(get, next_pe, false, NEW(get, CTX, private, outbox, bytes, next_pe))
SIZED_CASE(getv, next_pe, false, NEW(getv, CTX, pieces, PIECES, outbox, next_pe))
SIZED_CASE(tagged_send, previous_pe, false, NEW(send, CTX, outbox, bytes, 77, next_pe),
           NEW(recv, CTX, private, bytes, 77, 0, previous_pe))
SIZED_CASE(untagged_send, previous_pe, true, NEW(send, CTX, private, bytes, 0, next_pe),
           NEW(recv, CTX, inbox, bytes, 5, SHMEMX_IGNORE_TAG, SHMEMX_ANY_PE))
SIZED_CASE(tagged_sendv, previous_pe, true, NEW(recv, CTX, inbox, bytes, 78, 0, SHMEMX_ANY_PE),
           NEW(sendv, CTX, pieces, PIECES, 78, next_pe))
SIZED_CASE(untagged_sendv, previous_pe, true, NEW(recv, CTX, inbox, bytes, 5, SHMEMX_IGNORE_TAG, previous_pe),
           NEW(sendv, CTX, pieces, PIECES, 0, next_pe))
SIZED_CASE(broadcast, 1, true, NEW(broadcast, SHMEM_TEAM_WORLD, inbox, outbox, bytes, 1))

CASE(atomics)
{
    enum { MANY = 100 };
    static int64_t added[MANY], fetched[MANY], compared[MANY];
    int64_t operands[MANY], guesses[MANY], olds[MANY], seen[MANY];
    for (size_t count = 1; count <= MANY; count += MANY - 1) {
        for (int64_t i = 0; i < MANY; i++) {
            added[i] = fetched[i] = compared[i] = i + my_pe;
            operands[i] = 1000 * (i + 1);
            guesses[i] = i + next_pe + i % 2;
        }
        shmemx_atomic_t add = { added, operands, NULL, NULL, count, SHMEMX_INT64, SHMEMX_ADD },
                        fetch_add = { fetched, operands, NULL, olds, count, SHMEMX_INT64, SHMEMX_ADD },
                        swap = {
                            compared, operands, guesses, seen, count, SHMEMX_INT64, SHMEMX_COMPARE_SWAP
                        };
        shmemx_request_t requests[] = { NEW(atomic, CTX, &add, next_pe),
                                        NEW(atomic, CTX, &fetch_add, next_pe),
                                        NEW(atomic, CTX, &swap, next_pe) };
        fire_in_background(requests, COUNT(requests));
        for (int64_t i = 0; i < (int64_t)count; i++) {
            CHECK(added[i] == i + my_pe + operands[i] && fetched[i] == added[i]);
            CHECK(olds[i] == i + next_pe && seen[i] == olds[i]);
            CHECK_EQ(compared[i], i % 2 ? i + my_pe : operands[i]);
        }
        CHECK(count == MANY || added[count] == (int64_t)count + my_pe);
    }
}

CASE(sync_and_reduce)
{
    static int32_t term, sum;
    term = my_pe + 1;
    shmemx_request_t sync = NEW(sync, SHMEM_TEAM_WORLD),
                     reduce = NEW(reduce, SHMEM_TEAM_WORLD, &sum, &term, 1, SHMEMX_INT32, SHMEMX_ADD);
    fire_in_background((shmemx_request_t[]){ sync, reduce }, 2);
    CHECK_EQ(sum, n_pes * (n_pes + 1) / 2);
}

/* Each request forwards what the last one brought, and only the target is notified, behind the data. */
CASE(a_chain_goes_round_the_ring)
{
    enum { LAPS = 4 };
    static char slots[LAPS + 1][MOST_BYTES];
    static long arrived;
    for (long round = 1; round <= (long)COUNT(sizes); round++) {
        size_t bytes = sizes[round - 1];
        shmemx_counter_t counter = new_counter();
        shmemx_request_t requests[LAPS], report = NEW(put, CTX, &arrived, &round, sizeof round, my_pe);
        for (int lap = 0; lap < LAPS; lap++) {
            requests[lap] = NEW(put, CTX, slots[lap + (next_pe == 0)], slots[lap], bytes, next_pe);
            OK(shmemx_request_notify(requests[lap], counter, next_pe));
            OK(shmemx_request_start_when(requests[lap], counter, lap + 1));
        }
        OK(shmemx_request_start_when(report, counter, LAPS + (my_pe == 0)));
        shmem_barrier_all();
        if (my_pe == 0) {
            fill(slots[0], bytes, round);
            shmemx_counter_add(counter, 1, 0);
        }
        idle_until(&arrived, round);
        CHECK_PATTERN(slots[LAPS - (my_pe != 0)], bytes, round);
        for (int lap = 0; lap < LAPS; lap++)
            finish(requests[lap]);
        finish(report);
        OK(shmemx_counter_destroy(counter));
    }
}

/* Free does not hurry a request, so only the library's own threads can have finished it. */
CASE(a_request_that_nobody_awaits_finishes)
{
    static long word;
    long value = 5;
    shmemx_request_t put = NEW(put, CTX, &word, &value, sizeof word, next_pe);
    OK(shmemx_request_start(put));
    while (shmemx_request_free(put) == SHMEMX_ERR_BUSY)
        usleep(1000);
    shmem_sync_all();
    CHECK_EQ(word, 5);
}
