/* Runs scenarios from a Criterion test. Most of their time is idle, so several run side by side. */
#pragma once

#include "harness/command.h"

struct scenario {
    const char *name;
    int pes;               /* default 2 */
    int status;            /* that the job must end with */
    const char *says[6];   /* on standard error; with none, that must be empty */
    const char *prints;    /* on standard output */
    int locations;         /* how many different BLAMED locations it must give */
    double within_seconds; /* from launch; default no limit */
};

/* Runs each on the shared and the fabric path, or on the given ones, with only these checks set. */
#define EXPECT_SCENARIOS(program, settings, paths, ...) \
    expect_scenarios(program, settings, paths, (const struct scenario[]){ __VA_ARGS__, { 0 } })
void expect_scenarios(const char *program, const char *setting, int paths, const struct scenario *scenarios);

/* Scenarios that must name functions, lines or variables are skipped without libdw. */
void skip_without_libdw(void);
void skip_without(const char *command);
void skip_if_sanitized(void);

enum { BOTH_PATHS = PATH_SHARED | PATH_FABRIC };

/* For a command's env: unsets the checks that the tests were run with. */
#define NO_CHECKS "SHMEM_CHECK", "SHMEM_ABORT_ON_ERROR", "SHMEM_SHUFFLE", "SHMEM_TIMEOUT", "SHMEM_STATS"
