/* What goes through a relay, and what does not. test_relays.c runs these, most on the nodes 0-2, 3-5 and 6-7.
 * A stopped PE shows which way an operation takes, with no need to time it. */
#include "comm/doorbell.h"
#include "harness/case.h"
#include "harness/stop.h"

#include <dirent.h>
#include <pthread.h>
#include <shmemx.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* RELAY relays for ORIGIN. The others of its node are TARGET and BYSTANDER. */
enum { ORIGIN = 0, RELAY = 3, TARGET = 4, BYSTANDER = 5, ELSEWHERE = 7, PES = 8 };
enum { LONG_WORDS = 1 << 15, WHILE_US = 100000 };

static long source[LONG_WORDS];
static int pids[PES];
static atomic_bool continued;

/* ORIGIN goes on only once the others have left the barrier, so none waits for a PE that it then stops. */
static long *prepare(void)
{
    REQUIRE(n_pes == PES);
    long *block = shmem_calloc(LONG_WORDS, sizeof *block);
    memset(pids, 0, sizeof pids);
    for (int i = 0; i < LONG_WORDS; i++)
        source[i] = 1000 + i;
    shmem_barrier_all();
    shmem_int_p(&pids[my_pe], getpid(), ORIGIN);
    shmem_quiet();
    if (my_pe == ORIGIN)
        shmem_int_wait_until_all(pids, PES, NULL, SHMEM_CMP_NE, 0);
    return block;
}

static void finish(long *block)
{
    shmem_barrier_all();
    shmem_free(block);
}

static void stop(int pe)
{
    atomic_store(&continued, false);
    stop_process(pids[pe]);
}

static void resume(int pe)
{
    atomic_store(&continued, true);
    kill(pids[pe], SIGCONT);
}

static void *resume_after_a_while(void *pe)
{
    usleep(WHILE_US);
    resume(*(int *)pe);
    return NULL;
}

static void check_that_quiet_waits_for(int stopped_pe, int quieted_pe)
{
    pthread_t thread;
    REQUIRE(pthread_create(&thread, NULL, resume_after_a_while, &stopped_pe) == 0);
    shmem_pe_quiet(&quieted_pe, 1);
    CHECK(atomic_load(&continued));
    pthread_join(thread, NULL);
}

/* Each kind of record, on the heap and on static data. */
static void exercise(shmem_ctx_t ctx, long *block, int pe)
{
    static long word;
    static uint64_t signal;
    static const char *const relocated = "a constant that differs between PEs";
    long back[64];
    shmem_ctx_long_p(ctx, &word, 40, pe);
    shmem_ctx_fence(ctx);
    shmem_ctx_long_atomic_add(ctx, &word, 2, pe);
    shmem_ctx_long_put_signal(ctx, block, source, 64, &signal, 9, SHMEM_SIGNAL_SET, pe);
    shmem_ctx_long_iput(ctx, block + 64, source, 2, 1, 32, pe);
    shmem_ctx_pe_quiet(ctx, &pe, 1);
    CHECK_EQ(shmem_ctx_long_atomic_swap(ctx, &word, 0, pe), 42);
    CHECK_EQ(shmem_ctx_uint64_atomic_swap(ctx, &signal, 0, pe), 9);
    shmem_ctx_long_get(ctx, back, block, 64, pe);
    CHECK_BYTES(back, source, sizeof back);
    shmem_ctx_long_iget(ctx, back, block + 64, 1, 2, 32, pe);
    CHECK_BYTES(back, source, 32 * sizeof *back);
    shmem_ctx_getmem(ctx, back, &relocated, sizeof relocated, pe);
    CHECK(back[0] != 0);
}

CASE(a_stopped_target_is_served_by_its_relay)
{
    shmemx_counter_t counter;
    REQUIRE(shmemx_counter_create(&counter) == 0);
    long *block = prepare();
    if (my_pe == ORIGIN) {
        stop(TARGET);
        exercise(SHMEM_CTX_DEFAULT, block, TARGET);
        shmemx_counter_add(counter, 5, TARGET);
        shmem_quiet();
        resume(TARGET);
    }
    shmem_barrier_all();
    CHECK_EQ(shmemx_counter_read(counter), my_pe == TARGET ? 5 : 0);
    CHECK_EQ(block[63], my_pe == TARGET ? source[63] : 0);
    CHECK_EQ(shmemx_counter_destroy(counter), 0);
    finish(block);
}

CASE(a_stopped_relay_delays_only_what_it_carries)
{
    long *block = prepare();
    if (my_pe == ORIGIN) {
        stop(RELAY);
        shmem_long_p(block, 7, TARGET);
        exercise(SHMEM_CTX_DEFAULT, block, ELSEWHERE);
        shmem_pe_quiet(&(int){ BYSTANDER }, 1);
        shmem_fence();
        shmem_long_put(block, source, LONG_WORDS, BYSTANDER);
        shmem_pe_quiet(&(int){ BYSTANDER }, 1);
        check_that_quiet_waits_for(RELAY, TARGET);
    }
    shmem_barrier_all();
    CHECK_EQ(block[0], my_pe == TARGET ? 7 : my_pe == BYSTANDER || my_pe == ELSEWHERE ? source[0] : 0);
    finish(block);
}

CASE(rma_after_a_fence_waits_for_the_relay)
{
    long *block = prepare();
    if (my_pe == ORIGIN) {
        stop(RELAY);
        shmem_long_p(&block[0], 7, TARGET);
        shmem_fence();
        shmem_long_put_nbi(block, source, LONG_WORDS, TARGET);
        check_that_quiet_waits_for(RELAY, TARGET);
    }
    shmem_barrier_all();
    CHECK_EQ(block[0], my_pe == TARGET ? source[0] : 0);
    finish(block);
}

/* The RMA follows no fence, so it starts at once, and draws the later records away from the relay. */
CASE(a_record_that_bypasses_the_relay_waits_for_it)
{
    static long word;
    long *block = prepare(), fetched = 0;
    if (my_pe == ORIGIN) {
        stop(RELAY);
        shmem_long_p(&word, 7, TARGET);
        shmem_long_put(block, source, LONG_WORDS, TARGET);
        pthread_t thread;
        REQUIRE(pthread_create(&thread, NULL, resume_after_a_while, &(int){ RELAY }) == 0);
        shmem_fence();
        shmem_long_atomic_swap_nbi(&fetched, &word, 8, TARGET);
        shmem_quiet();
        CHECK_EQ(fetched, 7);
        pthread_join(thread, NULL);
    }
    shmem_barrier_all();
    CHECK_EQ(word, my_pe == TARGET ? 8 : 0);
    finish(block);
}

CASE(a_record_after_a_fence_waits_for_rma_to_a_stopped_target)
{
    long *block = prepare();
    if (my_pe == ORIGIN) {
        stop(TARGET);
        shmem_long_put_nbi(block, source, LONG_WORDS, TARGET);
        shmem_fence();
        shmem_long_p(&block[LONG_WORDS - 1], 7, TARGET);
        exercise(SHMEM_CTX_DEFAULT, block, BYSTANDER);
        check_that_quiet_waits_for(TARGET, TARGET);
    }
    shmem_barrier_all();
    CHECK_EQ(block[LONG_WORDS - 1], my_pe == TARGET ? 7 : 0);
    finish(block);
}

/* The messages are more than the target's queue holds. The last ones follow RMA, and so bypass the relay. */
CASE(messages_for_a_full_queue_wait_at_the_relay_in_order)
{
    enum { MESSAGES = 40, RELAYED = 36, WORDS = 1024 };
    long *block = prepare(), message[WORDS];
    shmemx_request_t sends[MESSAGES];
    shmem_ctx_t other;
    REQUIRE(shmem_ctx_create(0, &other) == 0);
    if (my_pe == ORIGIN) {
        stop(TARGET);
        for (int i = 0; i < MESSAGES; i++) {
            if (i == RELAYED)
                shmem_long_put_nbi(block, source, LONG_WORDS, TARGET);
            REQUIRE(!shmemx_send_init(SHMEM_CTX_DEFAULT, source + i, sizeof message, 0, TARGET, &sends[i]) &&
                    !shmemx_request_start(sends[i]));
        }
        exercise(other, block, BYSTANDER);
        check_that_quiet_waits_for(TARGET, TARGET);
        for (int i = 0; i < MESSAGES; i++)
            REQUIRE(!shmemx_request_wait(sends[i], NULL) && !shmemx_request_free(sends[i]));
    }
    for (int i = 0; i < MESSAGES && my_pe == TARGET; i++) {
        REQUIRE(!shmemx_recv(SHMEM_CTX_DEFAULT, message, sizeof message, 0, 0, ORIGIN, NULL));
        CHECK_EQ(message[0], 1000 + i);
        CHECK_EQ(message[WORDS - 1], 1000 + i + WORDS - 1);
    }
    shmem_ctx_destroy(other);
    finish(block);
}

/* Nothing else is sent to the target meanwhile, and it makes no call, so only the relay can signal it. */
CASE(the_relay_wakes_the_targets_waiters)
{
    long *block = prepare();
    if (my_pe == ORIGIN) {
        while (!shmem_long_atomic_fetch(&block[0], TARGET))
            usleep(1000);
        shmem_long_atomic_inc(&block[1], TARGET);
        while (!shmem_long_atomic_fetch(&block[2], TARGET))
            usleep(1000);
    } else if (my_pe == TARGET) {
        struct tw_event *event = &tw_own_doorbell->waiters;
        unsigned key = tw_event_prepare(event);
        __atomic_store_n(&block[0], 1, __ATOMIC_RELEASE);
        while (atomic_load(&event->state) == key)
            tw_event_wait(event, key, TW_SECOND);
        __atomic_store_n(&block[2], 1, __ATOMIC_RELEASE);
    }
    finish(block);
}

static void spin_until_set(const long *word)
{
    while (!__atomic_load_n(word, __ATOMIC_ACQUIRE))
        usleep(1000);
}

/* Every PE's relay on every node is used, while only the PE whose turn it is calls the library. */
CASE(relays_serve_while_they_compute)
{
    static long turn, done;
    long *block = prepare();
    if (my_pe != 0)
        spin_until_set(&turn);
    for (int pe = 0; pe < n_pes; pe++)
        exercise(SHMEM_CTX_DEFAULT, block, pe);
    for (int pe = 0; pe < n_pes && my_pe == n_pes - 1; pe++)
        shmem_long_p(&done, 1, pe);
    shmem_long_p(&turn, 1, next_pe);
    spin_until_set(&done);
    finish(block);
}

CASE(a_relay_serves_from_finalize)
{
    static long word;
    long *block = prepare(), echo = 0;
    if (my_pe == ORIGIN) {
        usleep(WHILE_US);
        exercise(SHMEM_CTX_DEFAULT, block, TARGET);
        exercise(SHMEM_CTX_DEFAULT, block, ELSEWHERE);
        CHECK_EQ(shmemx_send(SHMEM_CTX_DEFAULT, source, sizeof *source, 0, TARGET), 0);
        CHECK_EQ(shmemx_recv(SHMEM_CTX_DEFAULT, &echo, sizeof echo, 0, 0, TARGET, NULL), 0);
        CHECK_EQ(echo, source[0]);
        shmem_long_p(&word, 7, TARGET);
    } else if (my_pe == TARGET) {
        CHECK_EQ(shmemx_recv(SHMEM_CTX_DEFAULT, &echo, sizeof echo, 0, 0, ORIGIN, NULL), 0);
        CHECK_EQ(shmemx_send(SHMEM_CTX_DEFAULT, &echo, sizeof echo, 0, ORIGIN), 0);
    }
    shmem_finalize();
    CHECK_EQ(word, my_pe == TARGET ? 7 : 0);
    shmem_init();
}

/* Under SHMEM_RELAY=0. */
CASE(off_a_stopped_pe_delays_no_other)
{
    long *block = prepare();
    if (my_pe == ORIGIN) {
        stop(RELAY);
        exercise(SHMEM_CTX_DEFAULT, block, TARGET);
        shmem_quiet();
        resume(RELAY);
    }
    finish(block);
}

/* The peer timeout ends it. */
CASE(silent_relay)
{
    long *block = prepare();
    if (my_pe == ORIGIN) {
        stop(RELAY);
        shmem_long_atomic_fetch(block, TARGET);
        CHECK_THAT(false, "a stopped relay has answered");
        resume(RELAY);
    }
    finish(block);
}

/* The peer timeout ends it. */
CASE(silent_target)
{
    enum { MESSAGES = 40, BYTES = 8192 };
    long *block = prepare();
    shmemx_request_t sends[MESSAGES];
    if (my_pe == ORIGIN) {
        stop(TARGET);
        for (int i = 0; i < MESSAGES; i++)
            REQUIRE(!shmemx_send_init(SHMEM_CTX_DEFAULT, source, BYTES, 0, TARGET, &sends[i]) &&
                    !shmemx_request_start(sends[i]));
        shmem_quiet();
        CHECK_THAT(false, "a stopped PE has taken its messages");
        resume(TARGET);
    }
    finish(block);
}

static int count_sockets(void)
{
    int sockets = 0;
    DIR *files = opendir("/proc/self/fd");
    REQUIRE(files);
    for (const struct dirent *file; (file = readdir(files));) {
        char target[16] = "";
        sockets += readlinkat(dirfd(files), file->d_name, target, sizeof target - 1) > 0 &&
                   strncmp(target, "socket:", strlen("socket:")) == 0;
    }
    closedir(files);
    return sockets;
}

CASE(sockets_after_all_pairs_traffic, .seconds = 240)
{
    enum { BLOCK = 1024 };
    static int total, sockets, most;
    unsigned char *sent = shmem_malloc((size_t)n_pes * BLOCK),
                  *received = shmem_malloc((size_t)n_pes * BLOCK);
    memset(sent, my_pe, (size_t)n_pes * BLOCK);
    for (int pe = 0; pe < n_pes; pe++)
        shmem_int_atomic_inc(&total, pe);
    shmem_barrier_all();
    CHECK_EQ(total, n_pes);
    shmem_alltoallmem(SHMEM_TEAM_WORLD, received, sent, BLOCK);
    for (size_t pe = 0; pe < (size_t)n_pes; pe++)
        CHECK_EQ(received[pe * BLOCK + BLOCK - 1], pe);
    shmem_barrier_all();
    sockets = count_sockets();
    shmem_int_max_reduce(SHMEM_TEAM_WORLD, &most, &sockets, 1);
    if (my_pe == 0)
        printf("most sockets: %d\n", most);
    shmem_free(received);
    shmem_free(sent);
}
