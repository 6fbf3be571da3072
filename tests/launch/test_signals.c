/* However a job is ended from outside, it leaves no process and no file. */
#include "support.h"

#include <signal.h>
#include <stdlib.h>

enum { PES = 3 };

/* The PEs are grandchildren in sessions of their own, where neither a group nor a parent's death finds them.
 */
static void expect_nothing_left(int signal_number, bool whole_group, enum path path)
{
    struct process job = START(.argv = LIST("sh", "-c", "setsid " ENDINGS " wait & wait"), .pes = PES,
                               .path = path, .env = LIST(format_text("TMPDIR=%s", scratch_directory())));
    const char *output = command_await_output(&job, "all are up");
    for (int pe = 0; pe < PES; pe++)
        output = command_await_output(&job, format_text("PE %d is", pe));
    cr_assert(output);
    cr_expect_str_empty(SHELL("grep -h /dev/shm /proc/%d/maps", process_of_pe(output, 0)).out);
    kill(whole_group ? -job.pid : job.pid, signal_number);
    struct outcome outcome = command_finish(&job);
    EXPECT_STATUS(outcome, 128 + signal_number);
    cr_expect_str_empty(outcome.err, "%s", outcome.err);
    for (int pe = 0; pe < PES; pe++)
        cr_expect(process_ends(process_of_pe(output, pe)), "PE %d outlived the job", pe);
    cr_expect_str_empty(SHELL("ls -A %s", scratch_directory()).out);
}

Test(signals, ctrl_c_leaves_nothing) { expect_nothing_left(SIGINT, true, PATH_SHARED); }

Test(signals, sigterm_leaves_nothing) { expect_nothing_left(SIGTERM, false, PATH_SHARED); }

Test(signals, sigkill_leaves_nothing) { expect_nothing_left(SIGKILL, false, PATH_MIXED); }

Test(signals, a_pe_that_ignores_sigterm_is_killed)
{
    struct process job = START(.argv = LIST("sh", "-c", "trap '' TERM; echo up; sleep 100"), .pes = 1);
    cr_assert(command_await_output(&job, "up"));
    kill(job.pid, SIGTERM);
    EXPECT_STATUS(command_finish(&job), 128 + SIGTERM);
}

Test(signals, sigusr1_is_passed_on)
{
    struct process job =
        START(.argv = LIST("sh", "-c", "trap 'echo heard; exit' USR1; echo up; while :; do sleep 0.01; done"),
              .pes = 1);
    cr_assert(command_await_output(&job, "up"));
    kill(job.pid, SIGUSR1);
    cr_expect_str_eq(command_finish(&job).out, "up\nheard\n");
}

Test(signals, what_a_pe_leaves_running_ends_with_the_job)
{
    struct outcome job = RUN(.argv = LIST("sh", "-c", "setsid sleep 100 & echo $!"), .pes = 1);
    EXPECT_STATUS(job, 0);
    cr_expect(process_ends((pid_t)strtol(job.out, NULL, 10)));
}

Test(signals, a_child_that_oshrun_inherited_is_left_alone)
{
    struct outcome job = SHELL("sleep 20 & echo $!; exec " OSHRUN " -n 1 true");
    EXPECT_STATUS(job, 0);
    pid_t inherited = (pid_t)strtol(job.out, NULL, 10);
    cr_assert(inherited > 0);
    cr_expect(kill(inherited, SIGKILL) == 0);
}

Test(signals, a_stopped_and_continued_pe_loses_nothing)
{
    const char *pause = "kill -STOP $LAST_PE; (sleep 0.5; kill -CONT $LAST_PE) &";
    EXPECT_STATUS(RUN(.program = "traffic", .argv = LIST("20", pause), .pes = 3, .path = PATH_FABRIC,
                      .env = LIST("SHMEM_PEER_TIMEOUT=10")),
                  0);
}

Test(signals, a_pe_that_stays_stopped_ends_the_job_by_name)
{
    struct outcome job = RUN(.program = "traffic", .argv = LIST("20", "kill -STOP $LAST_PE"), .pes = 2,
                             .path = PATH_FABRIC, .env = LIST("SHMEM_PEER_TIMEOUT=1"));
    EXPECT_STATUS(job, 1);
    EXPECT_ONE_LINE(job, "PE 0", "PE 1", "SHMEM_PEER_TIMEOUT");
}
