/* Runs commands and jobs from a Criterion test, with a time limit, and captures what they do:
 *
 *     struct outcome job = RUN(.program = "mistakes", .argv = LIST("double_free"), .pes = 2,
 *                              .path = PATH_FABRIC, .env = LIST("SHMEM_CHECK=1"));
 *     EXPECT_STATUS(job, 1);
 *     EXPECT_CONTAINS(job.err, "shmem_free");
 *
 *     struct outcome info = RUN(.argv = LIST(TWILL_BIN "/oshinfo"));
 *
 * SHMEM_INTERFACE is lo unless env says otherwise. TWILL_BIN (the tools), TWILL_BUILD and TWILL_SOURCE are
 * string constants holding absolute paths. Returned strings last until the test ends. One thread only. */
#pragma once

#include "harness/path.h"

#include <criterion/criterion.h>
#include <stdbool.h>
#include <string.h>
#include <sys/types.h>

#define LIST(...) ((const char *const[]){ __VA_ARGS__, NULL })

struct command {
    const char *program;     /* a name from case_programs or helper_programs, or a path; or NULL */
    const char *const *argv; /* the program's arguments; with no program, the whole command */
    const char *const *env;  /* "NAME=value" sets and "NAME" unsets */
    int pes;                 /* if not 0, runs under oshrun, or under TWILL_TEST_LAUNCHER if that is set */
    enum path path;          /* default PATH_SHARED */
    const char *input;       /* standard input; default empty */
    const char *directory;   /* default: the test's own */
    double seconds;          /* the time limit; default 30 */
};

struct outcome {
    int status; /* the exit status, 128 + n after signal n, or STATUS_TIMED_OUT */
    const char *out, *err;
    double seconds;
};
enum { STATUS_TIMED_OUT = -1 };

#define RUN(...) command_run((struct command){ __VA_ARGS__ })
struct outcome command_run(struct command command);

/* A line for sh, as in SHELL("%s/oshcc ring.c -o %s/ring", TWILL_BIN, scratch_directory()). 120 s limit. */
#define SHELL(...) RUN(.argv = LIST("sh", "-c", format_text(__VA_ARGS__)), .seconds = 120)

/* The same in steps, to act on a command while it runs. It leads a process group of its own. */
struct process {
    pid_t pid;
    int out, err;
    double started, seconds;
};
#define START(...) command_start((struct command){ __VA_ARGS__ })
struct process command_start(struct command command);
/* Gives the standard output so far, once it holds the text; or NULL if the command ends without that. */
const char *command_await_output(const struct process *process, const char *text);
struct outcome command_finish(const struct process *process);

#define EXPECT_STATUS(outcome, expected) expect_status(__FILE__, __LINE__, outcome, expected)
#define EXPECT_CONTAINS(text, part) expect_contains(__FILE__, __LINE__, text, part)
void expect_status(const char *file, int line, struct outcome outcome, int expected);
void expect_contains(const char *file, int line, const char *text, const char *part);

int count_occurrences(const char *text, const char *part);
char *format_text(const char *format, ...) __attribute__((format(printf, 1, 2)));
const char *path_name(enum path path);
/* An empty folder of this test's own, removed when the test exits. */
const char *scratch_directory(void);
/* Under tests/run --full. A long test begins: if (!is_full_run()) cr_skip_test("only with --full"); */
bool is_full_run(void);

/* For an environment that also sets TWILL_STRICT. */
#define STRICT_FABRIC ("LD_LIBRARY_PATH=" TWILL_BUILD "/tests/fabric/strict")
