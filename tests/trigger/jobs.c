/* Cases that need a job of their own, or a look inside the library. test_jobs.c runs them. */
#include "comm/am.h"
#include "comm/comm.h"
#include "comm/peer_state.h"
#include "comm/progress.h"
#include "memory/map.h"
#include "msg/credit.h"
#include "msg/msg.h"
#include "support.h"
#include "trigger/request.h"

#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static _Thread_local long allocations;

#define WRAP(name, parameters, arguments) \
    void *__real_##name parameters;       \
    void *__wrap_##name parameters;       \
    void *__wrap_##name parameters        \
    {                                     \
        allocations++;                    \
        return __real_##name arguments;   \
    }
WRAP(malloc, (size_t bytes), (bytes))
WRAP(calloc, (size_t count, size_t bytes), (count, bytes))
WRAP(realloc, (void *block, size_t bytes), (block, bytes))

CASE(restarts_allocate_nothing)
{
    enum { WARM = 50, RUNS = 200 };
    static char data[100000], local[sizeof data];
    static uint64_t posted;
    shmemx_counter_t counter = new_counter();
    shmemx_atomic_t add = { data, local, NULL, local + 64, 4, SHMEMX_INT64, SHMEMX_ADD };
    struct iovec pieces[PIECES];
    cut(local, 500, pieces);
    shmemx_request_t receive = NEW(recv, CTX, local + 50000, 30000, 0, 0, previous_pe);
    shmemx_request_t requests[] = { NEW(put, CTX, data, local, sizeof data, next_pe),
                                    NEW(get, CTX, local, data, 8, next_pe),
                                    NEW(putv, CTX, data, pieces, PIECES, next_pe),
                                    NEW(atomic, CTX, &add, next_pe),
                                    NEW(send, CTX, local, 30000, 0, next_pe) };
    long total = 0;
    for (uint64_t run = 1; run <= WARM + RUNS; run++) {
        OK(shmemx_request_start(receive));
        /* No barrier: a peer's early step of one is copied, and would be counted. */
        shmem_uint64_atomic_set(&posted, run, previous_pe);
        shmem_uint64_wait_until(&posted, SHMEM_CMP_GE, run);
        allocations = 0;
        for (size_t i = 0; i < COUNT(requests); i++)
            OK(shmemx_request_start_when(requests[i], counter, run));
        shmemx_counter_add(counter, 1, my_pe);
        for (size_t i = 0; i < COUNT(requests); i++)
            OK(shmemx_request_wait(requests[i], NULL));
        OK(shmemx_request_wait(receive, NULL));
        total += run > WARM ? allocations : 0;
    }
    CHECK_THAT(total < RUNS / 10, "%ld allocations", total); /* a pool may still grow now and then */
}

/* It leaves every kind of loose end to finalize, and then uses the library again. */
CASE(loose_ends)
{
    static char data[100000];
    for (int life = 0; life < 2; life++) {
        shmemx_counter_t counter = new_counter();
        shmemx_message_t message = NULL;
        CHECK_EQ(shmemx_counter_read(counter), 0);
        CHECK(!shmemx_probe(CTX, 0, SHMEMX_IGNORE_TAG, SHMEMX_ANY_PE, &message, NULL) && !message);
        run_once(NEW(sync, SHMEM_TEAM_WORLD));
        shmemx_counter_add(counter, 1, next_pe);
        OK(shmemx_request_start_when(NEW(put, CTX, data, data, 8, next_pe), counter, 2));
        OK(shmemx_request_start_when(NEW(sync, SHMEM_TEAM_WORLD), counter, 2));
        OK(shmemx_request_start(NEW(recv, CTX, data, 8, 1, 0, SHMEMX_ANY_PE)));
        OK(shmemx_request_start(NEW(send, CTX, data, sizeof data, 2, next_pe)));
        OK(shmemx_request_start(NEW(send, CTX, data, 8, 3, next_pe)));
        OK(shmemx_request_start(NEW(put, CTX, data, data, sizeof data, next_pe)));
        if (my_pe == 0)
            OK(shmemx_request_start(NEW(sync, SHMEM_TEAM_WORLD)));
        shmem_finalize();
        shmem_init();
    }
}

CASE(finalize_serves_what_is_running)
{
    static char data[300000];
    char *private = new_pattern(sizeof data, my_pe);
    fill(data, sizeof data, my_pe);
    shmemx_request_t broadcast = NEW(broadcast, SHMEM_TEAM_WORLD, data, data, sizeof data, 0);
    OK(shmemx_request_start(broadcast));
    if (my_pe == 0) {
        OK(shmemx_request_start(NEW(send, CTX, private, sizeof data, 0, 1)));
    } else {
        nanosleep(&(struct timespec){ .tv_nsec = 150000000 }, NULL);
        finish(broadcast);
        CHECK(my_pe != 1 || !shmemx_recv(CTX, private, sizeof data, 0, 0, 0, NULL));
        CHECK(holds(data, sizeof data, 0) && (my_pe != 1 || holds(private, sizeof data, 0)));
    }
    shmem_finalize();
    shmem_init();
    free(private);
}

/* PE 1 has made no call of shmemx.h, and still takes in more than its queue holds. */
CASE(eager_messages_reach_a_stranger)
{
    enum { MESSAGES = 40 };
    static char data[30000];
    for (int i = 0; i < MESSAGES && my_pe == 0; i++)
        OK(shmemx_send(CTX, data, sizeof data, i, 1));
    shmem_barrier_all();
    for (int i = 0; i < MESSAGES && my_pe == 1; i++)
        OK(shmemx_recv(CTX, data, sizeof data, i, 0, 0, NULL));
}

/* Asking for the acknowledgements may take a poll or two. */
static void await_idle(uint64_t *activity)
{
    while (!tw_comm_is_idle(activity))
        tw_progress_poll();
}

/* The detection of deadlock depends on this. */
CASE(only_work_that_can_go_on_is_busy)
{
    static long word, sent;
    uint64_t before, after;
    shmemx_counter_t counter = new_counter();
    OK(shmemx_request_start_when(NEW(put, CTX, &word, &word, sizeof word, next_pe), counter, 1));
    OK(shmemx_request_start(NEW(recv, CTX, &word, sizeof word, 0, 0, next_pe)));
    await_idle(&before);
    CHECK(tw_comm_is_idle(&after) && after == before);
    shmem_sync_all();
    if (my_pe == 0) {
        OK(shmemx_send(CTX, NULL, 0, 1, 1));
        shmem_long_atomic_set(&sent, 1, 1);
    } else {
        shmem_long_wait_until(&sent, SHMEM_CMP_EQ, 1);
        CHECK(!tw_comm_is_idle(&after) || after != before);
    }
}

CASE(malformed_messages_are_refused)
{
    static const struct {
        size_t id, bytes;
        union {
            struct tw_eager_header eager;
            struct tw_rts_header rts;
            struct tw_cts_header cts;
            uint64_t words[12];
        } message;
    } wrong[] = {
        { 99, 8, { .words = { 0 } } },
        { TW_AM_COUNTER_ADD, 16, { .words = { UINT32_MAX, 1 } } },
        { TW_AM_EAGER, sizeof(struct tw_eager_header), { .eager = { .bytes = TW_MSG_EAGER_LIMIT } } },
        { TW_AM_EAGER, sizeof(struct tw_eager_header) + 8, { .eager = { .bytes = 7 } } },
        { TW_AM_EAGER, sizeof(struct tw_eager_header), { .eager = { .labelled = 1 } } },
        { TW_AM_RTS, sizeof(struct tw_rts_header), { .rts = { .segment = TW_SEGMENTS + 1 } } },
        { TW_AM_RTS,
          sizeof(struct tw_rts_header),
          { .rts = { .segment = TW_SEGMENT_DATA, .bytes = UINT64_MAX } } },
        { TW_AM_CTS, sizeof(struct tw_cts_header), { .cts = { .send_id = 0 } } },
        { TW_AM_DATA, 16, { .words = { 0 } } },
        { TW_AM_DATA, 8, { .words = { 0 } } },
        { TW_AM_DATA, 16, { .words = { UINT32_MAX } } },
        { TW_AM_CREDIT, 8, { .words = { 1 } } },
    };
    OK(shmemx_request_start(NEW(recv, CTX, NULL, 0, 1, 0, next_pe))); /* it expects none of them */
    tw_progress_lock();
    for (size_t i = 0; i < COUNT(wrong); i++) {
        CHECK_THAT(!tw_am_dispatch(next_pe, wrong[i].id, &wrong[i].message, 7), "row %zu, cut short", i);
        CHECK_THAT(!tw_am_dispatch(next_pe, wrong[i].id, &wrong[i].message, wrong[i].bytes), "row %zu", i);
    }
    tw_progress_unlock();
}

static void leave_mark(void)
{
    char name[16];
    snprintf(name, sizeof name, "%d", my_pe);
    REQUIRE(mkdir(name, 0700) == 0);
}

static void await_mark(int pe)
{
    char name[16];
    snprintf(name, sizeof name, "%d", pe);
    while (access(name, F_OK) != 0)
        usleep(1000);
}

/* Twill's threads fire requests only under the progress lock, which the middle PEs hold while they sleep.
 * They learn that the chain has ended from a mark in the current folder, so that they need nothing of
 * Twill's. */
CASE(offloaded_chain, .min_pes = 4)
{
    enum { BYTES = 100000 };
    static char block[BYTES];
    bool locks = getenv("TWILL_TEST_LOCK"), is_middle = my_pe > 0 && my_pe < n_pes - 1;
    shmemx_counter_t counter = new_counter();
    shmemx_request_t hop = NEW(put, CTX, block, block, BYTES, next_pe);
    OK(shmemx_request_notify(hop, counter, next_pe));
    if (is_middle)
        OK(shmemx_request_offload(hop, counter, 1));
    shmem_barrier_all();
    if (is_middle) {
        if (locks)
            tw_progress_lock();
        leave_mark();
        await_mark(n_pes - 1);
        CHECK(!locks || tw_request_state((struct tw_request *)hop) == TW_REQUEST_ARMED);
        if (locks)
            tw_progress_unlock();
    } else if (my_pe == 0) {
        for (int pe = 1; pe < n_pes - 1; pe++)
            await_mark(pe);
        fill(block, BYTES, 7);
        OK(shmemx_request_start(hop));
    } else {
        shmemx_counter_wait(counter, 1);
        CHECK_PATTERN(block, BYTES, 7);
        leave_mark();
    }
    finish(hop);
}

/* PE 0 is in finalize by the time that its threshold is reached. */
CASE(finalize_discards_an_offloaded_request)
{
    static long word, one = 1;
    shmemx_counter_t counter = new_counter();
    if (my_pe == 0) {
        OK(shmemx_request_offload(NEW(put, CTX, &word, &one, sizeof word, 1), counter, 1));
        exit(EXIT_SUCCESS);
    }
    for (struct tw_waiter waiter = { 0 }; !tw_peer_state_of(0, &waiter);)
        tw_wait_pause(&waiter);
    shmemx_counter_add(counter, 1, 0);
    shmem_quiet();
    usleep(100000);
    exit(word == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

CASE(add_to_no_pe) { shmemx_counter_add(new_counter(), 1, n_pes); }

CASE(wait_on_a_destroyed_counter)
{
    shmemx_counter_t counter = new_counter();
    OK(shmemx_counter_destroy(counter));
    shmemx_counter_wait(counter, 1);
}

CASE(reductions_that_differ)
{
    static int32_t words[4];
    run_once(NEW(reduce, SHMEM_TEAM_WORLD, words, words, 2 + my_pe, SHMEMX_INT32, SHMEMX_ADD));
}

CASE(sync_without_the_last_pe)
{
    if (my_pe != n_pes - 1)
        run_once(NEW(sync, SHMEM_TEAM_WORLD));
    exit(EXIT_SUCCESS);
}

CASE(receive_from_a_pe_that_has_gone)
{
    if (my_pe == 0)
        shmemx_recv(CTX, NULL, 0, 0, 0, 1, NULL);
    exit(EXIT_SUCCESS);
}

CASE(long_send_to_a_pe_that_has_gone)
{
    static char data[100000];
    if (my_pe == 0)
        shmemx_send(CTX, data, sizeof data, 0, 1);
    exit(EXIT_SUCCESS);
}

/* In a large job a sender's share is next to nothing, so the receiver fetches the first messages beyond it.
 */
CASE(sends_just_past_the_credit)
{
    enum { BYTES = 30000 };
    char *symmetric = shmem_malloc(BYTES), *private = new_pattern(BYTES, my_pe), *dest = malloc(BYTES);
    fill(symmetric, BYTES, my_pe);
    int count = TW_CREDIT_BYTES / n_pes / (BYTES + TW_CREDIT_OVERHEAD_BYTES) + 2;
    for (int i = 0; i < count; i++)
        OK(shmemx_send(CTX, i % 2 ? symmetric : private, BYTES, i, next_pe));
    memset(symmetric, 0, BYTES);
    memset(private, 0, BYTES);
    shmem_barrier_all();
    for (int i = 0; i < count; i++) {
        shmemx_status_t status;
        OK(shmemx_recv(CTX, dest, BYTES, 0, SHMEMX_IGNORE_TAG, previous_pe, &status));
        CHECK_EQ(status.tag, i);
        CHECK_PATTERN(dest, BYTES, previous_pe);
    }
    free(dest);
    free(private);
    shmem_free(symmetric);
}
