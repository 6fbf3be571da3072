/* run-cases PROGRAM [Criterion's options]: launches a program of cases in each kind of job, then reports each
 * case of each job as a Criterion test, such as api.mixed5/rma.put_arrives. Criterion runs a test in a
 * process of its own, so the results reach it through files: empty for a pass, else the reason. */
#include "harness/command.h"

#include <criterion/options.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>

#define QUICK_JOBS "shared:2 shared:5 fabric:3 mixed:5"
#define FULL_JOBS "shared:1 shared:2 shared:3 shared:8 fabric:2 fabric:5 mixed:3 mixed:4 mixed:7"
#define SKIPPED "skipped: "
enum { MAX_CASES = 4096, QUICK_SECONDS = 200, FULL_SECONDS = 900 };

struct job {
    const char *program, *suite;
    enum path path;
    int pes;
    const char *only; /* a pattern for its cases */
};

static struct criterion_test_set *tests;

static const char *result_file(const char *suite, const char *name)
{
    return format_text("%s/%s-%s", getenv("TWILL_TEST_VERDICTS"), suite, name);
}

static void report_result(void)
{
    static char result[16384];
    FILE *file = fopen(result_file(criterion_current_test->category, criterion_current_test->name), "r");
    cr_assert(file);
    size_t length = fread(result, 1, sizeof result - 1, file);
    fclose(file);
    if (strncmp(result, SKIPPED, strlen(SKIPPED)) == 0)
        cr_skip_test("%s", result + strlen(SKIPPED));
    cr_assert(length == 0, "%s", result);
}

static void enter_test(void)
{
    criterion_internal_test_setup();
    criterion_internal_test_main(report_result);
    criterion_internal_test_teardown();
}

static void record(const struct job *job, const char *name, const char *result)
{
    FILE *file = fopen(result_file(job->suite, name), "w");
    if (!file || fputs(result, file) < 0 || fclose(file) != 0)
        abort();
    static struct criterion_test_extra_data extra = { .file_ = __FILE__ };
    struct criterion_test_extra_data *data = malloc(sizeof *data);
    if (!data)
        abort();
    *data = extra;
    data->identifier_ = format_text("%s/%s", job->suite, name);
    criterion_register_test(tests, &(struct criterion_test){ name, job->suite, enter_test, data });
}

/* What follows "@ NAME " on each line that goes on with the word. */
static const char *reports(const char *output, const char *name, const char *word)
{
    const char *found = "", *start = format_text("@ %s %s", name, word);
    for (const char *line = output; (line = strstr(line, start)); line++) {
        const char *report = line + strlen(start) - strlen(word);
        found = format_text("%s%.*s\n", found, (int)strcspn(report, "\n"), report);
    }
    return found;
}

static const char *describe_end(struct outcome outcome)
{
    if (outcome.status == STATUS_TIMED_OUT)
        return format_text("The job ran out of time.\n%s", outcome.err);
    return format_text("The job ended with status %d.\n%s", outcome.status, outcome.err);
}

/* Gives how many of the cases have a result. A job that dies is blamed on the first unfinished one. */
static size_t launch(const struct job *job, const char *const *names)
{
    struct outcome outcome = RUN(.program = job->program, .argv = names, .pes = job->pes, .path = job->path,
                                 .seconds = is_full_run() ? FULL_SECONDS : QUICK_SECONDS);
    fprintf(stderr, "%s: %.1f s\n", job->suite, outcome.seconds);
    bool any_failed = false;
    size_t finished = 0;
    for (; names[finished]; finished++) {
        const char *name = names[finished], *failures = reports(outcome.out, name, "failed: ");
        if (count_occurrences(outcome.out, format_text("@ %s done\n", name)) != job->pes) {
            record(job, name, format_text("%s%s", failures, describe_end(outcome)));
            return finished + 1;
        }
        any_failed |= *failures != '\0';
        record(job, name, *failures ? failures : reports(outcome.out, name, SKIPPED));
    }
    if (!any_failed)
        record(job, "job_ends_cleanly", outcome.status == 0 ? "" : describe_end(outcome));
    return finished;
}

static void run_job(const struct job *job, const char *listing, const char *pattern)
{
    static const char *names[MAX_CASES + 1];
    size_t count = 0;
    char name[200];
    int min_pes, paths, threads, full, length;
    for (; sscanf(listing, "%199s %d %d %d %d%n", name, &min_pes, &paths, &threads, &full, &length) == 5;
         listing += length) {
        if (job->pes < min_pes || !(paths & job->path) || (full && !is_full_run()) ||
            (!threads && getenv("TWILL_TEST_THREADS")) || fnmatch(job->only, name, 0) != 0 ||
            (pattern && fnmatch(pattern, format_text("%s/%s", job->suite, name), FNM_EXTMATCH) != 0))
            continue;
        if (count == MAX_CASES) {
            fprintf(stderr, "%s has over %d cases. Split it.\n", job->program, MAX_CASES);
            exit(2);
        }
        names[count++] = format_text("%s", name);
    }
    names[count] = NULL;
    for (size_t finished = 0; finished < count;)
        finished += launch(job, names + finished);
}

static struct job parse_job(const char *program, const char *text)
{
    for (enum path path = PATH_SHARED; path <= PATH_HOSTS; path *= 2) {
        const char *start = format_text("%s:", path_name(path));
        int pes = strncmp(text, start, strlen(start)) == 0 ? (int)strtol(text + strlen(start), NULL, 10) : 0;
        const char *only = strchr(text, '/') ? strchr(text, '/') + 1 : "*";
        if (pes > 0 && (path != PATH_HOSTS || getenv("TWILL_TEST_LAUNCHER")))
            return (struct job){ program, format_text("%s.%s%d", program, path_name(path), pes), path, pes,
                                 only };
    }
    fprintf(stderr,
            "TWILL_TEST_JOBS holds \"%s\". Give shared:N, fabric:N, mixed:N, or hosts:N with "
            "TWILL_TEST_LAUNCHER.\n",
            text);
    exit(2);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fprintf(stderr, "Usage: %s PROGRAM [--filter PATTERN] [--verbose]\n", argv[0]);
        return 2;
    }
    const char *program = argv[1];
    argv[1] = argv[0];
    tests = criterion_initialize();
    if (!criterion_handle_args(argc - 1, argv + 1, true))
        return EXIT_SUCCESS;
    struct outcome listing = RUN(.program = program, .argv = LIST("--list"));
    if (listing.status != 0 || !*listing.out) {
        fprintf(stderr, "%s lists no cases. %s", program, describe_end(listing));
        return EXIT_FAILURE;
    }

    setenv("TWILL_TEST_VERDICTS", scratch_directory(), 1);
    const char *chosen = getenv("TWILL_TEST_JOBS");
    char *jobs = format_text("%s", chosen ? chosen : is_full_run() ? FULL_JOBS : QUICK_JOBS);
    for (const char *each; (each = strtok_r(jobs, " ,", &jobs));) {
        struct job job = parse_job(program, each);
        run_job(&job, listing.out, criterion_options.pattern);
    }
    criterion_options.pattern = NULL;
    bool passed = criterion_run_all_tests(tests);
    criterion_finalize(tests);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
