/* Multi-PE test cases. Every PE runs the body, between two barriers, in an initialised library:
 *
 *     CASE(put_reaches_the_next_pe)
 *     {
 *         static long word;
 *         shmem_long_p(&word, my_pe, next_pe);
 *         shmem_barrier_all();
 *         CHECK_EQ(word, previous_pe);
 *     }
 *     CASE(long_soak, .full = true, .min_pes = 3) { ... }
 *
 * A case is named FILE.NAME, runs at most once in a process, and must work for any number of PEs. Cases share
 * a launch, so each frees what it takes. A failed check is reported and the case goes on, which keeps the
 * PEs in step. Checks may be made from any thread. docs/testing.md says how to list and run a program. */
#pragma once

#include "harness/path.h"

#include <shmem.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

struct test_case {
    const char *file, *name;
    void (*body)(void);
    int min_pes;  /* default 2 */
    int paths;    /* a mask of enum path; default all */
    int seconds;  /* the time limit; default 30, and ten times as much in a full run */
    bool threads; /* needs SHMEM_THREAD_MULTIPLE, and is run under ThreadSanitizer too */
    bool full;    /* only in a full run */
};

/* CASE(name) or CASE(name, .option = value, ...) */
#define CASE(...) CASE_WITH(__VA_ARGS__, )
#define CASE_WITH(identifier, ...)                                                        \
    static void case_##identifier(void);                                                  \
    __attribute__((constructor)) static void register_##identifier(void)                  \
    {                                                                                     \
        static const struct test_case entry = {                                           \
            .file = __FILE__, .name = #identifier, .body = case_##identifier, __VA_ARGS__ \
        };                                                                                \
        case_register(&entry);                                                            \
    }                                                                                     \
    static void case_##identifier(void)

extern int my_pe, n_pes, next_pe, previous_pe;
extern bool full_run;      /* under tests/run --full: a case may run for longer */
extern uint64_t test_seed; /* TWILL_TEST_SEED, or 1; the same on every PE */

/* Each gives whether the check held, and evaluates its arguments once. */
#define CHECK(condition) CHECK_THAT(condition, "%s", #condition)
#define CHECK_THAT(condition, ...) case_held((condition) || case_fail(__FILE__, __LINE__, __VA_ARGS__))
/* For integers and reals. Compare pointers and complex numbers with CHECK. */
#define CHECK_EQ(actual, expected) \
    case_check_equal(__FILE__, __LINE__, #actual, (long double)(actual), (long double)(expected))
#define CHECK_BYTES(actual, expected, bytes) \
    case_check_bytes(__FILE__, __LINE__, #actual, actual, expected, bytes)
/* For a failure after which the case cannot go on. Ends the job; later cases get a new one. */
#define REQUIRE(condition) (CHECK(condition) ? (void)0 : case_abandon())

/* Marks the case as skipped, with the reason. Every PE then returns from it. */
void case_skip(const char *reason);

/* What the macros use. */
static inline bool case_held(bool held) { return held; } /* a call, so that the value may go unused */
void case_register(const struct test_case *entry);
bool case_fail(const char *file, int line, const char *format, ...) __attribute__((format(printf, 3, 4)));
bool case_check_equal(const char *file, int line, const char *text, long double actual, long double expected);
bool case_check_bytes(const char *file, int line, const char *text, const void *actual, const void *expected,
                      size_t bytes);
void case_abandon(void) __attribute__((noreturn));

#ifdef __cplusplus
}
#endif
