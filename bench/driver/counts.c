/* Patterns of small operations from PE 0 to the last PE, for counts.py to count what each costs.
 * Usage: counts PATTERN...
 *
 * Each prints "NAME OPERATIONS PACKETS", where the packets are those of both directions on Soft-RoCE, and
 * otherwise 0. Meanwhile the other PEs send nothing of their own. On standard error, it brackets the
 * lines of SHMEM_DEBUG. Under callgrind, the measured_ functions are the operations alone. */
#include <shmem.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { STREAM = 20000, FEW = 50, WORDS = 1024 };

#define MEASURED static __attribute__((noinline)) void

static long *table, fetched[STREAM], finished;
static uint64_t signal_word;
static int target;

MEASURED measured_put(long i) { shmem_long_p(&table[i % WORDS], i, target); }
MEASURED measured_get(long i) { shmem_long_get_nbi(&fetched[i], &table[i % WORDS], 1, target); }
MEASURED measured_add(long i) { shmem_long_atomic_add(&table[i % WORDS], 1, target); }

static void put_and_quiet(long i)
{
    measured_put(i);
    shmem_quiet();
}

static void blocking_get(long i) { fetched[i] = shmem_long_g(&table[i % WORDS], target); }

static void put_fence_put_and_quiet(long i)
{
    measured_put(i);
    shmem_fence();
    put_and_quiet(i + 1);
}

static void long_put_fence_put_and_quiet(long i)
{
    shmem_long_put_nbi(table, table, WORDS, target);
    shmem_fence();
    put_and_quiet(i);
}

static void put_signal(long i)
{
    shmem_long_put_signal(table, &i, 1, &signal_word, 1, SHMEM_SIGNAL_ADD, target);
}

static void put_signal_and_quiet(long i)
{
    put_signal(i);
    shmem_quiet();
}

static void long_put_signal_and_quiet(long i)
{
    shmem_long_put_signal_nbi(table, table, WORDS, &signal_word, (uint64_t)i, SHMEM_SIGNAL_SET, target);
    shmem_quiet();
}

static const struct pattern {
    const char *name;
    void (*step)(long i);
    long steps;
} patterns[] = {
    { "put_stream", measured_put, STREAM },
    { "get_stream", measured_get, STREAM },
    { "add_stream", measured_add, STREAM },
    { "put_signal_stream", put_signal, STREAM },
    { "put_quiet", put_and_quiet, FEW },
    { "get", blocking_get, FEW },
    { "put_fence_put_quiet", put_fence_put_and_quiet, FEW },
    { "long_put_fence_put_quiet", long_put_fence_put_and_quiet, FEW },
    { "put_signal_quiet", put_signal_and_quiet, FEW },
    { "long_put_signal_quiet", long_put_signal_and_quiet, FEW },
};

/* The kernel answers with the same value for 10 ms. */
static long sent_packets(void)
{
    usleep(30000);
    char text[32] = "0";
    FILE *file = fopen("/sys/class/infiniband/rxe0/ports/1/hw_counters/sent_pkts", "re");
    if (file && !fgets(text, sizeof text, file))
        shmem_global_exit(EXIT_FAILURE);
    if (file)
        fclose(file);
    return strtol(text, NULL, 10);
}

static void run(const struct pattern *pattern, long steps)
{
    for (long i = 0; i < steps; i++)
        pattern->step(i);
    shmem_quiet();
}

__attribute__((noinline)) void count(const struct pattern *pattern)
{
    long before = sent_packets();
    fprintf(stderr, "begin %s\n", pattern->name);
    run(pattern, pattern->steps);
    fprintf(stderr, "end %s\n", pattern->name);
    printf("%s %ld %ld\n", pattern->name, pattern->steps, sent_packets() - before);
}

static void count_named(const char *name)
{
    for (const struct pattern *each = patterns; each < patterns + sizeof patterns / sizeof *patterns;
         each++) {
        if (strcmp(each->name, name) != 0)
            continue;
        run(each, FEW); /* connects, and fetches keys */
        run(each, 1);
        count(each);
        return;
    }
    fprintf(stderr, "counts: no pattern is named %s. See bench/driver/counts.c.\n", name);
    shmem_global_exit(EXIT_FAILURE);
}

int main(int argc, char **argv)
{
    shmem_init();
    table = shmem_calloc(WORDS, sizeof *table);
    target = shmem_n_pes() - 1;
    for (int i = 1; i < argc && shmem_my_pe() == 0; i++)
        count_named(argv[i]);
    for (int pe = 0; pe <= target && shmem_my_pe() == 0; pe++)
        shmem_long_atomic_set(&finished, 1, pe);
    shmem_long_wait_until(&finished, SHMEM_CMP_EQ, 1);
    shmem_finalize();
    return EXIT_SUCCESS;
}
