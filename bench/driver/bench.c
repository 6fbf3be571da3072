/* Usage: PROGRAM [PATTERN...], with BENCH_MILLISECONDS as the least length of a timed run. */
#include "bench.h"

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MAX_BENCHMARKS = 64, SAMPLES = 3, PAGE = 4096 };

int me, n_pes, peer;
long *source, *target, *flag;

static const struct benchmark *benchmarks[MAX_BENCHMARKS];
static int benchmark_count;
static double started, stopped, run_ns = 4e6;

void bench_register(const struct benchmark *entry)
{
    if (benchmark_count == MAX_BENCHMARKS) {
        fprintf(stderr, "A program holds at most %d benchmarks. Split it.\n", MAX_BENCHMARKS);
        exit(EXIT_FAILURE);
    }
    benchmarks[benchmark_count++] = entry;
}

double now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static _Noreturn void fail(const char *cause)
{
    fprintf(stderr, "PE %d: %s\n", shmem_my_pe(), cause);
    shmem_global_exit(EXIT_FAILURE);
    abort();
}

void wrong_result(const char *file, int line)
{
    char cause[256];
    snprintf(cause, sizeof cause, "%s:%d: wrong result", file, line);
    fail(cause);
}

void start_clock(void)
{
    shmem_barrier_all();
    started = now_ns();
}

void stop_clock(void)
{
    shmem_barrier_all();
    stopped = now_ns();
}

static double time_run(const struct benchmark *benchmark, long count, size_t bytes)
{
    *flag = 0;
    stopped = 0;
    start_clock();
    benchmark->body(count, bytes);
    if (stopped == 0)
        stop_clock();
    else
        shmem_barrier_all();
    return stopped - started;
}

static long from_pe_0(long value)
{
    static long shared;
    shared = value;
    shmem_barrier_all();
    return shmem_long_g(&shared, 0);
}

/* Grows the count until a run is long, and long because of the count rather than a stall or a fixed cost.
 * This also warms the caches, the pages and the connections. */
static long calibrate(const struct benchmark *benchmark, size_t bytes)
{
    long count = benchmark->count ? benchmark->count : benchmark->least_count ? benchmark->least_count : 1;
    double previous = time_run(benchmark, count, bytes);
    for (; !benchmark->count; count *= 4) {
        double ns = time_run(benchmark, count, bytes);
        if (from_pe_0(ns > run_ns / 4 && ns > 2 * previous)) {
            double again = time_run(benchmark, count, bytes);
            ns = again < ns ? again : ns;
        }
        bool stable = (ns > run_ns / 4 && ns > 2 * previous) || ns > 100 * run_ns;
        long enough = from_pe_0(!stable ? 0 : ns > run_ns ? count : (long)((double)count * run_ns / ns));
        if (enough)
            return enough;
        previous = ns;
    }
    return count;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void measure(const struct benchmark *benchmark, size_t bytes)
{
    long count = calibrate(benchmark, bytes);
    double ns[SAMPLES], operations = (double)count * (benchmark->on_every_pe ? n_pes : 1);
    for (int i = 0; i < SAMPLES; i++)
        ns[i] = time_run(benchmark, count, bytes) / operations;
    qsort(ns, SAMPLES, sizeof *ns, ascending);
    if (me == 0) {
        printf("%s,%s,%zu,%.3f\n", benchmark->name, benchmark->kind == LATENCY ? "latency" : "throughput",
               benchmark->no_data ? 0 : bytes, ns[SAMPLES / 2]);
        fflush(stdout);
    }
}

static bool is_chosen(const char *name, int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (fnmatch(argv[i], name, 0) == 0)
            return true;
    return argc == 1;
}

static void set_up(void)
{
    bool threads = false;
    int level;
    for (int i = 0; i < benchmark_count; i++)
        threads |= benchmarks[i]->threads;
    if (!threads)
        shmem_init();
    else if (shmem_init_thread(SHMEM_THREAD_MULTIPLE, &level) != 0 || level != SHMEM_THREAD_MULTIPLE)
        fail("this library does not give SHMEM_THREAD_MULTIPLE.");
    me = shmem_my_pe();
    n_pes = shmem_n_pes();
    peer = n_pes / 2;
    if (n_pes < 2)
        fail("the benchmarks need at least 2 PEs.");
    source = shmem_align(PAGE, BUFFER_BYTES);
    target = shmem_align(PAGE, BUFFER_BYTES);
    flag = shmem_align(PAGE, PAGE);
    if (!source || !target || !flag)
        fail("the symmetric heap is too small. Raise SHMEM_SYMMETRIC_SIZE.");
    for (size_t i = 0; i < BUFFER_BYTES / sizeof *source; i++) {
        source[i] = (long)i + me;
        target[i] = 0;
    }
}

__attribute__((weak)) int main(int argc, char **argv)
{
    const char *milliseconds = getenv("BENCH_MILLISECONDS");
    run_ns = milliseconds ? strtod(milliseconds, NULL) * 1e6 : run_ns;
    set_up();
    for (int i = 0; i < benchmark_count; i++) {
        const struct benchmark *each = benchmarks[i];
        size_t least = each->bytes ? each->bytes : sizeof(long), most = each->sized ? MAX_BYTES : least;
        while (each->per_peer && most * n_pes > BUFFER_BYTES)
            most /= 2;
        for (size_t bytes = least; bytes <= most && is_chosen(each->name, argc, argv); bytes *= 2)
            measure(each, bytes);
    }
    shmem_finalize();
    return EXIT_SUCCESS;
}
