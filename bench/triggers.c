/* The extensions, each beside what it should be level with. The two of a pair take turns, and besides the
 * driver's lines this prints the median of their ratios: run it by hand, or see the table of bench/run.
 * Usage: triggers [PATTERN...] */
#include "driver/bench.h"

#include <fnmatch.h>
#include <shmemx.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <time.h>

#define OK(call) VERIFY((call) == 0)
#define CTX SHMEM_CTX_DEFAULT

enum { MOST_TURNS = 9, PUTS = 1024, PIECES = 256, PIECE_WORDS = 2, BROADCAST_BYTES = 1 << 20 };

static shmemx_counter_t counter;

/* Local puts, armed with scattered thresholds and fired by one add. The figure is for them all. */
static double arm_and_fire(long count)
{
    shmemx_request_t *requests = malloc(count * sizeof *requests);
    for (long i = 0; i < count && me == 0; i++)
        OK(shmemx_put_init(CTX, target, source + i, sizeof(long), me, &requests[i]));
    double start = now_ns();
    for (long i = 0; i < count && me == 0; i++)
        OK(shmemx_request_start_when(requests[i], counter, 1 + i * 61813 % count));
    shmemx_counter_add(counter, count, me);
    double ns = now_ns() - start;
    VERIFY(me != 0 || (*target * 61813 + 1) % count == 0);
    for (long i = count - 1; i >= 0 && me == 0; i--)
        OK(shmemx_request_free(requests[i]));
    free(requests);
    return ns;
}

static double fire_100000(void) { return arm_and_fire(100000); }
static double fire_1000000(void) { return arm_and_fire(1000000); }

/* Times PE 0's repetitions of a body that fills the first words of the peer's target, from every stride-th
 * word. */
static double time_puts(void (*body)(void), int repeats, long words, long stride)
{
    memset(target, 0, words * sizeof *target);
    shmem_barrier_all();
    double start = now_ns();
    for (int i = 0; i < repeats && me == 0; i++)
        body();
    double ns = (now_ns() - start) / repeats;
    shmem_barrier_all();
    for (long i = 0; i < words && me == peer; i++)
        VERIFY(target[i] == i / PIECE_WORDS * PIECE_WORDS * stride + i % PIECE_WORDS);
    return ns;
}

static shmemx_request_t puts_made[PUTS];

static void put_nbi_and_quiet(void)
{
    for (int i = 0; i < PUTS; i++)
        shmem_putmem_nbi(target + i, source + i, sizeof(long), peer);
    shmem_quiet();
}

static void start_and_wait(void)
{
    for (int i = 0; i < PUTS; i++)
        OK(shmemx_request_start(puts_made[i]));
    for (int i = 0; i < PUTS; i++)
        OK(shmemx_request_wait(puts_made[i], NULL));
}

static double nbi_puts_1024(void) { return time_puts(put_nbi_and_quiet, 100, PUTS, 1); }

static double persistent_puts_1024(void)
{
    for (int i = 0; i < PUTS; i++)
        OK(shmemx_put_init(CTX, target + i, source + i, sizeof(long), peer, &puts_made[i]));
    double ns = time_puts(start_and_wait, 100, PUTS, 1);
    for (int i = 0; i < PUTS; i++)
        OK(shmemx_request_free(puts_made[i]));
    return ns;
}

static struct iovec pieces[PIECES];

static void pack_and_put(void)
{
    char packed[PIECES * PIECE_WORDS * sizeof(long)], *end = packed;
    for (int i = 0; i < PIECES; end += pieces[i++].iov_len)
        memcpy(end, pieces[i].iov_base, pieces[i].iov_len);
    shmem_putmem(target, packed, end - packed, peer);
    shmem_quiet();
}

static void put_vector(void)
{
    OK(shmemx_putv(CTX, target, pieces, PIECES, peer));
    shmem_quiet();
}

static double packed_by_hand_256(void) { return time_puts(pack_and_put, 300, PIECES * PIECE_WORDS, 4); }
static double putv_256(void) { return time_puts(put_vector, 300, PIECES * PIECE_WORDS, 4); }

/* A word goes to and fro between PE 0 and its peer. */
enum { LAPS = 300 };

static double hop_by_hand(void)
{
    static uint64_t arrived;
    arrived = 0;
    *target = me == 0 ? 7 : 0;
    shmem_barrier_all();
    double start = now_ns();
    for (uint64_t lap = 0; lap < LAPS && (me == 0 || me == peer); lap++) {
        shmem_signal_wait_until(&arrived, SHMEM_CMP_GE, lap + (me != 0));
        shmem_long_put_signal(target + lap + (me != 0), target + lap, 1, &arrived, 1, SHMEM_SIGNAL_ADD,
                              peer - me);
    }
    if (me == 0)
        shmem_signal_wait_until(&arrived, SHMEM_CMP_GE, LAPS);
    VERIFY(me != 0 || target[LAPS] == 7);
    return (now_ns() - start) / (2 * LAPS);
}

static void sleep_ns(double ns)
{
    nanosleep(&(struct timespec){ (time_t)(ns / 1e9), (long)ns % 1000000000 }, NULL);
}

static double time_chain(bool waiting)
{
    shmemx_request_t hops[LAPS];
    int laps = me == 0 || me == peer ? LAPS : 0;
    *target = me == 0 ? 7 : 0;
    for (int lap = 0; lap < laps; lap++) {
        OK(shmemx_put_init(CTX, target + lap + (me != 0), target + lap, sizeof(long), peer - me, &hops[lap]));
        OK(shmemx_request_notify(hops[lap], counter, peer - me));
        OK(shmemx_request_start_when(hops[lap], counter, lap + 1));
    }
    shmem_barrier_all();
    double start = now_ns();
    if (me == 0)
        shmemx_counter_add(counter, 1, me);
    while (laps && !waiting && ((volatile long *)target)[LAPS - (me != 0)] != 7)
        sleep_ns(200e3);
    shmemx_counter_wait(counter, laps + (me == 0));
    double ns = (now_ns() - start) / (2 * LAPS);
    VERIFY(me != 0 || target[LAPS] == 7);
    for (int lap = 0; lap < laps; lap++)
        VERIFY(!shmemx_request_wait(hops[lap], NULL) && !shmemx_request_free(hops[lap]));
    return ns;
}

static double hop_triggered(void) { return time_chain(true); }
static double hop_unattended(void) { return time_chain(false); }

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values, int count)
{
    qsort(values, count, sizeof *values, ascending);
    return values[count / 2];
}

static double blocking_ns;

/* The time that the slowest PE spends in the library. With no request, it is the blocking form. */
static double time_broadcasts(shmemx_request_t request)
{
    static double ns[15];
    for (size_t i = 0; i < sizeof ns / sizeof *ns; i++) {
        long *last = &target[BROADCAST_BYTES / sizeof(long) - 1];
        *last = 0;
        shmem_barrier_all();
        double start = now_ns();
        OK(request ? shmemx_request_start(request)
                   : shmem_broadcastmem(SHMEM_TEAM_WORLD, target, source, BROADCAST_BYTES, 0));
        ns[i] = now_ns() - start;
        if (request) {
            sleep_ns(2 * blocking_ns);
            start = now_ns();
            OK(shmemx_request_wait(request, NULL));
            ns[i] += now_ns() - start;
        }
        VERIFY(*last == last - target);
    }
    shmem_double_max_reduce(SHMEM_TEAM_WORLD, ns, ns, sizeof ns / sizeof *ns);
    return median(ns, sizeof ns / sizeof *ns);
}

static double broadcast_blocking(void) { return blocking_ns = time_broadcasts(NULL); }

static double broadcast_background(void)
{
    shmemx_request_t request;
    OK(shmemx_broadcast_init(SHMEM_TEAM_WORLD, target, source, BROADCAST_BYTES, 0, &request));
    double ns = time_broadcasts(request);
    OK(shmemx_request_free(request));
    return ns;
}

static double message_latency(void)
{
    double start = now_ns();
    for (long lap = 0, word = 0; lap < 2 * LAPS && (me == 0 || me == peer); lap++) {
        if (lap % 2 == (me != 0))
            OK(shmemx_send(CTX, &lap, sizeof lap, 1, peer - me));
        else
            VERIFY(!shmemx_recv(CTX, &word, sizeof word, 1, 0, peer - me, NULL) && word == lap);
    }
    return (now_ns() - start) / (2 * LAPS);
}

struct side {
    const char *name;
    double (*measure)(void);
};
#define SIDE(function)      \
    {                       \
#function, function \
    }

static const struct pair {
    struct side sides[2];
    int bytes, turns;
} pairs[] = {
    { { SIDE(fire_100000), SIDE(fire_1000000) }, 8, 1 },
    { { SIDE(nbi_puts_1024), SIDE(persistent_puts_1024) }, 8, MOST_TURNS },
    { { SIDE(packed_by_hand_256), SIDE(putv_256) }, PIECES *PIECE_WORDS * sizeof(long), MOST_TURNS },
    { { SIDE(hop_by_hand), SIDE(hop_triggered) }, 8, MOST_TURNS },
    { { SIDE(hop_by_hand), SIDE(hop_unattended) }, 8, 3 },
    { { SIDE(hop_by_hand), SIDE(message_latency) }, 8, 3 },
    { { SIDE(broadcast_blocking), SIDE(broadcast_background) }, BROADCAST_BYTES, 5 },
};

static void compare(const struct pair *pair)
{
    double ns[2][MOST_TURNS], ratios[MOST_TURNS];
    for (int turn = 0; turn < pair->turns; turn++) {
        for (int side = 0; side < 2; side++) {
            memset(target, 0, (LAPS + 1) * sizeof *target);
            OK(shmemx_counter_create(&counter));
            ns[side][turn] = pair->sides[side].measure();
            OK(shmemx_counter_destroy(counter));
        }
        ratios[turn] = ns[1][turn] / ns[0][turn];
    }
    for (int side = 0; side < 2 && me == 0; side++)
        printf("%s,latency,%d,%.3f\n", pair->sides[side].name, pair->bytes, median(ns[side], pair->turns));
    if (me == 0)
        printf("%s / %s = %.3f\n", pair->sides[1].name, pair->sides[0].name, median(ratios, pair->turns));
}

int main(int argc, char **argv)
{
    shmem_init();
    prctl(PR_SET_TIMERSLACK, 1); /* or a short sleep would last 50 microseconds longer than was asked */
    me = shmem_my_pe();
    peer = shmem_n_pes() / 2;
    source = shmem_malloc(BUFFER_BYTES);
    target = shmem_calloc(1, BROADCAST_BYTES);
    VERIFY(peer && source && target);
    for (size_t i = 0; i < BUFFER_BYTES / sizeof *source; i++)
        source[i] = (long)i;
    for (int i = 0; i < PIECES; i++)
        pieces[i] = (struct iovec){ source + i * 4 * PIECE_WORDS, PIECE_WORDS * sizeof(long) };
    for (const struct pair *pair = pairs; pair < pairs + sizeof pairs / sizeof *pairs; pair++) {
        bool chosen = argc == 1;
        for (int i = 1; i < 2 * argc - 1; i++)
            chosen |= fnmatch(argv[(i + 1) / 2], pair->sides[i % 2].name, 0) == 0;
        if (chosen)
            compare(pair);
    }
    shmem_finalize();
    return EXIT_SUCCESS;
}
