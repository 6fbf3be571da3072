/* Each C file in bench/ is one program made of benchmarks, which bench/run finds and builds with oshcc:
 *
 *     BENCHMARK(put_latency, LATENCY, .sized = true)
 *     {
 *         for (long i = 0; i < count && me == 0; i++) { ... bytes ... }
 *     }
 *
 * Every PE runs the body, between barriers. The driver grows count until a run lasts long enough, then prints
 * "name,kind,bytes,nanoseconds per operation" for the median of a few runs. A file with a main of its own
 * prints such lines itself. A file that includes <shmemx.h> is built for Twill only. So is one with a comment
 * line "Also run with: NAME=value", and it is measured both with and without that setting.
 * Everything else keeps to OpenSHMEM 1.4, or tests the version, so that any library builds it. */
#pragma once

#include <shmem.h>
#include <stdbool.h>
#include <stddef.h>

enum { MAX_BYTES = 4 << 20, BUFFER_BYTES = 4 * MAX_BYTES };

enum kind { LATENCY, THROUGHPUT }; /* one operation at a time, or a stream of them */

struct benchmark {
    const char *name;
    void (*body)(long count, size_t bytes);
    enum kind kind;
    bool sized;       /* at each power of two from 8 bytes to MAX_BYTES */
    size_t bytes;     /* otherwise; default 8 */
    bool no_data;     /* is reported with no size */
    bool per_peer;    /* needs bytes of buffer for each PE; sizes that do not fit are left out */
    bool on_every_pe; /* each PE does count operations, and the figure is for all of them together */
    long count;       /* fixes the count */
    long least_count; /* for a body whose fixed costs would drown a short run */
    bool threads;     /* needs SHMEM_THREAD_MULTIPLE */
};

#define BENCHMARK(identifier, ...)                                          \
    static void bench_##identifier(long count, size_t bytes);               \
    __attribute__((constructor)) static void register_##identifier(void)    \
    {                                                                       \
        static const struct benchmark entry = { .name = #identifier,        \
                                                .body = bench_##identifier, \
                                                .kind = __VA_ARGS__ };      \
        bench_register(&entry);                                             \
    }                                                                       \
    static void bench_##identifier(long count __attribute__((unused)), size_t bytes __attribute__((unused)))

/* PE 0's peer is the middle PE, which most launchers put on another host. */
extern int me, n_pes, peer;
/* Symmetric, of BUFFER_BYTES each. source[i] is i + me. */
extern long *source, *target;
/* Symmetric, on a cache line of its own, and zero at the start of each run. */
extern long *flag;

/* Barriers by which a body leaves its set-up and its checks out of the time. Every PE calls them, or none. */
void start_clock(void);
void stop_clock(void);

_Noreturn void wrong_result(const char *file, int line);
#define VERIFY(condition) ((condition) ? (void)0 : wrong_result(__FILE__, __LINE__))

double now_ns(void);
void bench_register(const struct benchmark *entry);
