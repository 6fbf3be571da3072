#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NAMESPACES_REFUSED = 77 };

struct outcome on_cluster(const char *line)
{
    struct outcome outcome =
        RUN(.program = TWILL_SOURCE "/tests/launch/cluster/run", .argv = LIST("bash", "-c", line),
            .path = PATH_HOSTS, .env = LIST("SHMEM_INTERFACE"), .seconds = 50);
    if (outcome.status == NAMESPACES_REFUSED)
        cr_skip_test("namespaces are not permitted here, or iproute2 is missing");
    return outcome;
}

void skip_without(const char *command)
{
    if (SHELL("PATH=$PATH:/usr/sbin:/sbin; command -v %s", command).status != 0)
        cr_skip_test("%s is not installed", command);
}

void skip_unless_slow_tests_are_wanted(void)
{
    if (!is_full_run() && !getenv("TWILL_TEST_SLOW"))
        cr_skip_test("only with --ci or --full");
}

void skip_without_slurm(void)
{
    skip_unless_slow_tests_are_wanted();
    skip_without("slurmctld");
    skip_without("slurmd");
    if (geteuid() != 0)
        cr_skip_test("Slurm's daemons need root");
}

void skip_under_sanitizer(void)
{
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    cr_skip_test("not under a sanitizer");
#endif
}

void expect_one_line(const char *file, int line, struct outcome outcome, const char *const *parts)
{
    cr_expect(count_occurrences(outcome.err, "\n") == 1, "%s:%d: not one line:\n%s", file, line, outcome.err);
    while (*parts)
        expect_contains(file, line, outcome.err, *parts++);
}

void expect_neighbours(struct outcome job, const char *const *maps)
{
    EXPECT_STATUS(job, 0);
    for (int pe = 0; maps[pe]; pe++)
        EXPECT_CONTAINS(job.out, format_text("PE %d maps %s\n", pe, maps[pe]));
}

pid_t process_of_pe(const char *output, int pe)
{
    const char *start = format_text("PE %d is process ", pe), *found = output ? strstr(output, start) : NULL;
    cr_assert(found, "PE %d did not start", pe);
    return (pid_t)strtol(found + strlen(start), NULL, 10);
}

bool process_ends(pid_t process)
{
    const char *path = format_text("/proc/%d/exe", process); /* which a zombie lacks */
    for (int tries = 0; tries < 500 && access(path, F_OK) == 0; tries++)
        usleep(10000);
    return access(path, F_OK) != 0;
}

const char *write_script(const char *name, const char *body)
{
    const char *path = format_text("%s/%s", scratch_directory(), name);
    FILE *file = fopen(path, "w");
    cr_assert(file && fprintf(file, "#!/bin/sh\n%s\n", body) > 0 && fclose(file) == 0 &&
              chmod(path, 0755) == 0);
    return path;
}
