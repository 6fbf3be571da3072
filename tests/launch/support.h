/* What the tests of launching share. */
#pragma once

#include "harness/command.h"

#define OSHRUN TWILL_BIN "/oshrun"
#define OSHCC TWILL_BIN "/oshcc"
#define PROGRAMS TWILL_SOURCE "/tests/launch/programs"
#define ENDINGS TWILL_BUILD "/tests/endings.pe"
#define TRAFFIC TWILL_BUILD "/tests/traffic.pe"
#define MPIRUN "mpirun.openmpi --allow-run-as-root --oversubscribe"
#define AS_NOBODY "setpriv --reuid=65534 --regid=65534 --clear-groups"

/* Runs a shell line on the login node of a new test cluster, or skips the test if that is not permitted. */
#define ON_CLUSTER(...) on_cluster(format_text(__VA_ARGS__))
struct outcome on_cluster(const char *line);

void skip_without(const char *command);

/* For tests that take many seconds: CI runs them, and so does a full run. */
void skip_unless_slow_tests_are_wanted(void);

/* Starting Slurm is slow, and needs its daemons and root. */
void skip_without_slurm(void);

/* Sanitizers reserve much address space, and need their own flags on every link. */
void skip_under_sanitizer(void);

/* Standard error is exactly one line, which holds each of the parts. */
#define EXPECT_ONE_LINE(outcome, ...) expect_one_line(__FILE__, __LINE__, outcome, LIST(__VA_ARGS__))
void expect_one_line(const char *file, int line, struct outcome outcome, const char *const *parts);

/* The job of "traffic" succeeded, and each PE mapped those that have a y in its text. */
void expect_neighbours(struct outcome job, const char *const *maps);

/* From the output of "endings wait". */
pid_t process_of_pe(const char *output, int pe);

/* Waits up to five seconds for a process to be gone. */
bool process_ends(pid_t process);

/* Writes an executable shell script in the scratch directory, and gives its path. */
const char *write_script(const char *name, const char *body);
