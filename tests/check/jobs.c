#include "jobs.h"

enum { MOST_JOBS = 16 };

void skip_without_libdw(void)
{
    if (!HAS_LIBDW)
        cr_skip_test("built without libdw");
}

void skip_without(const char *command)
{
    if (SHELL("command -v %s", command).status != 0)
        cr_skip_test("%s is missing", command);
}

void skip_if_sanitized(void)
{
    if (IS_SANITIZED)
        cr_skip_test("not under a sanitizer");
}

static int count_locations(struct outcome job)
{
    int found = 0;
    for (const char *at = strchr(job.out, '@'); at; at = strchr(at + 1, '@')) {
        int length = (int)strcspn(at, "\n");
        const char *wanted = format_text(" %.*s", length - 1, at + 1), *location = strstr(job.err, wanted);
        while (location && !strchr(":,.) \n", location[length]))
            location = strstr(location + 1, wanted);
        found += location && strstr(job.out, format_text("%.*s\n", length, at)) == at;
    }
    return found;
}

static void expect_outcome(const struct scenario *scenario, enum path path, struct outcome job)
{
    const char *about = format_text("%s on %s:\n%s%s", scenario->name, path_name(path), job.out, job.err);
    cr_expect_eq(job.status, scenario->status, "status %d from %s", job.status, about);
    cr_expect(scenario->says[0] || !*job.err, "a false alarm from %s", about);
    for (const char *const *part = scenario->says; part < scenario->says + 6 && *part; part++)
        cr_expect(strstr(job.err, *part), "no \"%s\" from %s", *part, about);
    cr_expect(!scenario->prints || strstr(job.out, scenario->prints), "no output from %s", about);
    cr_expect_eq(count_locations(job), scenario->locations, "the wrong locations from %s", about);
    cr_expect(!scenario->within_seconds || job.seconds < scenario->within_seconds, "%g s for %s", job.seconds,
              about);
}

void expect_scenarios(const char *program, const char *setting, int paths, const struct scenario *scenarios)
{
    struct job {
        const struct scenario *scenario;
        enum path path;
        struct process process;
    } jobs[MOST_JOBS];
    int count = 0;
    for (const struct scenario *each = scenarios; each->name; each++)
        if (each->locations)
            skip_without_libdw();
    for (const struct scenario *each = scenarios; each->name; each++) {
        for (enum path path = PATH_SHARED; path <= PATH_MIXED; path *= 2) {
            if (!(paths & path))
                continue;
            cr_assert_lt(count, MOST_JOBS);
            jobs[count++] =
                (struct job){ each, path,
                              START(.program = program, .argv = LIST(each->name), .path = path,
                                    .pes = each->pes ? each->pes : 2, .env = LIST(NO_CHECKS, setting)) };
        }
    }
    for (struct job *job = jobs; job < jobs + count; job++)
        expect_outcome(job->scenario, job->path, command_finish(&job->process));
}
