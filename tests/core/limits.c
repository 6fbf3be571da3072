/* Programs that pile up work or objects. test_limits.c runs them. Where a case makes a great many, a cost
 * that is quadratic in their number passes its time limit. */
#include "harness/case.h"
#include "harness/stop.h"

#include <shmemx.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { GROWTH_KIB = 64 << 10 };

static long private_kib(void)
{
    char line[256];
    FILE *file = fopen("/proc/self/status", "r");
    REQUIRE(file);
    while (fgets(line, sizeof line, file) && strncmp(line, "VmData:", strlen("VmData:")) != 0) {
    }
    fclose(file);
    return strtol(line + strlen("VmData:"), NULL, 10);
}

static void stream_signals(size_t bytes, uint64_t count)
{
    uint64_t *arrived = shmem_calloc(1, sizeof *arrived);
    char *data = shmem_calloc(bytes, 1);
    long before = private_kib();
    for (uint64_t i = 0; i < count && my_pe == 0; i++)
        shmem_putmem_signal_nbi(data, data, bytes, arrived, 1, SHMEM_SIGNAL_ADD, 1);
    CHECK_THAT(private_kib() - before < GROWTH_KIB, "grew by %ld KiB", private_kib() - before);
    shmem_barrier_all();
    CHECK_EQ(*arrived, my_pe == 1 ? count : 0);
    shmem_free(data);
    shmem_free(arrived);
}

CASE(short_signals) { stream_signals(8, 20000); }
CASE(long_signals) { stream_signals(96 << 10, 5000); }

static pid_t stopped_pid;

static void continue_stopped(int number)
{
    (void)number;
    kill(stopped_pid, SIGCONT);
}

/* The puts either wait for the target, which a timer lets go on, or pile up at the sender. */
CASE(puts_to_a_stopped_pe, .min_pes = 2)
{
    enum { PUTS = 200000, BYTES = 64 };
    static char dest[BYTES], source[BYTES];
    static int pid;
    pid = getpid();
    shmem_barrier_all();
    if (my_pe != 0)
        return;
    shmem_putmem(dest, source, BYTES, 1);
    shmem_quiet();
    long before = private_kib();
    stop_process(stopped_pid = shmem_int_g(&pid, 1));
    signal(SIGALRM, continue_stopped);
    ualarm(500000, 0);
    for (int i = 0; i < PUTS; i++)
        shmem_putmem(dest, source, BYTES, 1);
    CHECK_THAT(private_kib() - before < GROWTH_KIB, "grew by %ld KiB", private_kib() - before);
    shmem_quiet();
}

/* PE 0 lets the others continue only once PE 1 has answered. */
CASE(stopped_pes, .min_pes = 3)
{
    enum { GETS = 64, BYTES = 64 << 10 };
    static char remote[BYTES], local[GETS][BYTES], answer[BYTES];
    static int pid;
    static long word;
    int pids[n_pes];
    pid = getpid();
    memset(remote, my_pe, sizeof remote);
    shmem_barrier_all();
    if (my_pe != 0)
        return;
    shmem_ctx_t other;
    shmemx_request_t request;
    REQUIRE(!shmemx_put_init(SHMEM_CTX_DEFAULT, answer, remote, 1, 1, &request) &&
            !shmemx_request_start(request));
    REQUIRE(shmem_ctx_create(0, &other) == 0);
    for (int pe = 2; pe < n_pes; pe++)
        stop_process(pids[pe] = shmem_int_g(&pid, pe));
    for (int pe = 2; pe < n_pes; pe++)
        for (int i = 0; i < GETS; i++)
            shmem_getmem_nbi(local[i], remote, BYTES, pe);
    for (size_t bytes = 1; bytes <= BYTES; bytes *= 16) {
        shmem_ctx_getmem(other, answer, remote, bytes, 1);
        CHECK_EQ(answer[bytes - 1], 1);
    }
    shmem_ctx_putmem(other, answer, remote, BYTES, 1);
    shmem_ctx_quiet(other);
    CHECK_EQ(shmem_long_atomic_fetch_inc(&word, 1), 0);
    shmem_pe_quiet(&(int){ 1 }, 1);
    CHECK_EQ(shmemx_request_free(request), 0);
    for (int pe = 2; pe < n_pes; pe++)
        kill(pids[pe], SIGCONT);
    shmem_ctx_destroy(other);
}

/* The last sender's messages come first, and their receives were posted last. */
CASE(gather)
{
    enum { EACH = 50000 };
    long *data = calloc((size_t)n_pes * EACH, sizeof *data), wrong = 0;
    shmemx_request_t *requests = calloc((size_t)n_pes * EACH, sizeof(shmemx_request_t));
    for (long i = EACH; i < (long)n_pes * EACH && my_pe == 0; i++)
        REQUIRE(!shmemx_recv_init(SHMEM_CTX_DEFAULT, &data[i], sizeof *data, 0, 0, (int)(i / EACH),
                                  &requests[i]) &&
                !shmemx_request_start(requests[i]));
    for (int sender = n_pes - 1; sender > 0; sender--) {
        shmem_barrier_all();
        for (long i = 0; i < EACH && my_pe == sender; i++)
            REQUIRE(!shmemx_send(SHMEM_CTX_DEFAULT, &i, sizeof i, 0, 0));
    }
    for (long i = EACH; i < (long)n_pes * EACH && my_pe == 0; i++)
        wrong +=
            shmemx_request_wait(requests[i], NULL) || shmemx_request_free(requests[i]) || data[i] != i % EACH;
    CHECK_EQ(wrong, 0);
    free(requests);
    free(data);
}

CASE(many_psyncs)
{
    enum { ARRAYS = 17000 };
    long *psyncs = shmem_calloc(ARRAYS + SHMEM_BARRIER_SYNC_SIZE, sizeof *psyncs), before = private_kib();
    static int step;
    for (int i = 0; i < ARRAYS; i++) {
        shmem_int_atomic_inc(&step, next_pe);
        shmem_barrier(0, 0, n_pes, psyncs + i);
        REQUIRE(shmem_int_atomic_fetch(&step, my_pe) > i);
    }
    CHECK_THAT(private_kib() - before < GROWTH_KIB, "grew by %ld KiB", private_kib() - before);
    shmem_free(psyncs);
}

CASE(teams_of_every_size)
{
    enum { SPLITS = 2000 };
    static shmem_team_t rows[SPLITS], columns[SPLITS];
    for (int width = 2; width <= n_pes; width++) {
        for (int i = 0; i < SPLITS; i++)
            REQUIRE(!shmem_team_split_2d(SHMEM_TEAM_WORLD, width, NULL, 0, &rows[i], NULL, 0, &columns[i]));
        CHECK_EQ(shmem_team_sync(rows[SPLITS - 1]), 0);
        for (int i = 0; i < SPLITS; i++) {
            shmem_team_destroy(rows[i]);
            shmem_team_destroy(columns[i]);
        }
        shmem_barrier_all();
    }
}

/* Teams and requests come and go beside the contexts, which are destroyed from both ends. */
CASE(many_contexts)
{
    enum { CONTEXTS = 65000, OTHERS = 20000 };
    static shmem_ctx_t contexts[CONTEXTS];
    static long word;
    for (int i = 0; i < CONTEXTS; i++)
        REQUIRE(shmem_ctx_create(0, &contexts[i]) == 0);
    for (int i = 0; i < OTHERS; i++) {
        shmem_team_t team;
        shmemx_request_t request;
        REQUIRE(!shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, n_pes, NULL, 0, &team));
        shmem_team_destroy(team);
        REQUIRE(!shmemx_put_init(contexts[i], &word, &word, 0, next_pe, &request) &&
                !shmemx_request_free(request));
    }
    for (int i = 0; i < CONTEXTS; i++) {
        shmem_ctx_t context = contexts[i % 2 ? CONTEXTS - 1 - i / 2 : i / 2];
        shmem_ctx_long_atomic_inc(context, &word, next_pe);
        shmem_ctx_destroy(context);
    }
    shmem_barrier_all();
    CHECK_EQ(word, CONTEXTS);
}
