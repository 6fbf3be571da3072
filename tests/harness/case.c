/* The main of a program made of cases: PROGRAM --list, or PROGRAM [PATTERN...] under a launcher.
 * Every PE writes "@ NAME done" after a case, and before that any "@ NAME failed: ..." or "skipped: ...". */
#include "harness/case.h"

#include <fnmatch.h>
#include <signal.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { REPORTS_PER_CASE = 5, DEFAULT_SECONDS = 30, FULL_RUN_FACTOR = 10 };

int my_pe, n_pes, next_pe, previous_pe;
bool full_run;
uint64_t test_seed = 1;

static struct listed {
    struct test_case options;
    char name[160];
    bool chosen;
} * cases;
static size_t case_count;
static const char *current = "";
static atomic_int failures;
static char overdue_line[256];

void case_register(const struct test_case *entry)
{
    cases = realloc(cases, ++case_count * sizeof *cases);
    if (!cases)
        abort();
    struct listed *added = &cases[case_count - 1];
    *added = (struct listed){ .options = *entry };
    added->options.min_pes = entry->min_pes ? entry->min_pes : 2;
    added->options.paths = entry->paths ? entry->paths : ~0;
    added->options.seconds = entry->seconds ? entry->seconds : DEFAULT_SECONDS;
    const char *file = basename(entry->file);
    snprintf(added->name, sizeof added->name, "%.*s.%s", (int)strcspn(file, "."), file, entry->name);
}

bool case_fail(const char *file, int line, const char *format, ...)
{
    if (failures++ >= REPORTS_PER_CASE)
        return false;
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    dprintf(STDOUT_FILENO, "@ %s failed: PE %d: %s:%d: %s\n", current, my_pe, file, line, text);
    return false;
}

bool case_check_equal(const char *file, int line, const char *text, long double actual, long double expected)
{
    return actual == expected || case_fail(file, line, "%s is %.21Lg, not %.21Lg", text, actual, expected);
}

bool case_check_bytes(const char *file, int line, const char *text, const void *actual, const void *expected,
                      size_t bytes)
{
    const unsigned char *found = actual, *wanted = expected;
    if (bytes == 0 || memcmp(found, wanted, bytes) == 0)
        return true;
    size_t at = 0;
    while (at < bytes - 1 && found[at] == wanted[at])
        at++;
    return case_fail(file, line, "byte %zu of %zu in %s is 0x%02x, not 0x%02x", at, bytes, text, found[at],
                     wanted[at]);
}

void case_abandon(void) { _exit(EXIT_FAILURE); }

void case_skip(const char *reason) { dprintf(STDOUT_FILENO, "@ %s skipped: %s\n", current, reason); }

static void give_up(int signal_number)
{
    (void)signal_number;
    _exit(write(STDOUT_FILENO, overdue_line, strlen(overdue_line)) < 0 ? 2 : EXIT_FAILURE);
}

static bool run_case(const struct listed *entry)
{
    int seconds = entry->options.seconds * (full_run ? FULL_RUN_FACTOR : 1);
    current = entry->name;
    failures = 0;
    snprintf(overdue_line, sizeof overdue_line, "@ %s failed: PE %d: not finished after %d s\n", current,
             my_pe, seconds);
    alarm(getenv("TWILL_TEST_NO_ALARM") ? 0 : seconds);
    shmem_barrier_all();
    entry->options.body();
    shmem_barrier_all();
    dprintf(STDOUT_FILENO, "@ %s done\n", current);
    /* No PE may crash in the next case before all have reported this one. */
    shmem_barrier_all();
    alarm(0);
    return failures == 0;
}

/* A pattern may leave out the file's part of the name. */
static bool choose(const char *pattern)
{
    bool any = false;
    for (struct listed *each = cases; each < cases + case_count; each++)
        if (fnmatch(pattern, each->name, 0) == 0 || fnmatch(pattern, each->options.name, 0) == 0)
            any = each->chosen = true;
    return any;
}

static bool start_library(void)
{
    int level = SHMEM_THREAD_SINGLE;
    for (const struct listed *each = cases; each < cases + case_count; each++)
        if (each->chosen && each->options.threads)
            return shmem_init_thread(SHMEM_THREAD_MULTIPLE, &level) == 0 && level == SHMEM_THREAD_MULTIPLE;
    shmem_init();
    return true;
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "--list") == 0) {
        for (const struct listed *each = cases; each < cases + case_count; each++)
            printf("%s %d %d %d %d\n", each->name, each->options.min_pes, each->options.paths,
                   each->options.threads, each->options.full);
        return EXIT_SUCCESS;
    }
    full_run = getenv("TWILL_TEST_FULL");
    const char *seed = getenv("TWILL_TEST_SEED");
    test_seed = seed ? strtoull(seed, NULL, 0) : test_seed;
    for (struct listed *each = cases; each < cases + case_count; each++)
        each->chosen = argc == 1 && (full_run || !each->options.full);
    for (int i = 1; i < argc; i++) {
        if (!choose(argv[i])) {
            fprintf(stderr, "No case matches %s. See %s --list.\n", argv[i], argv[0]);
            return 2;
        }
    }

    if (!start_library())
        return EXIT_FAILURE;
    my_pe = shmem_my_pe();
    n_pes = shmem_n_pes();
    next_pe = (my_pe + 1) % n_pes;
    previous_pe = (my_pe + n_pes - 1) % n_pes;
    signal(SIGALRM, give_up);
    bool passed = true;
    for (const struct listed *each = cases; each < cases + case_count; each++)
        if (each->chosen && (n_pes >= each->options.min_pes || argc > 1))
            passed &= run_case(each);
    shmem_finalize();
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
