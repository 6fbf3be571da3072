/* What start-up and a PE's state cost as a job grows, by counting. */
#include "base/error.h"
#include "base/hash.h"
#include "job/placement.h"
#include "job/step_guard.h"
#include "support.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* The largest of the numbers that follow a text. */
static long largest_after(const char *output, const char *text)
{
    long largest = -1;
    for (const char *at = output; (at = strstr(at, text)); at++)
        largest = TW_MAX(largest, strtol(at + strlen(text), NULL, 10));
    cr_assert_geq(largest, 0, "no %s in %s", text, output);
    return largest;
}

Test(scale, a_job_of_one_node_starts_with_two_fences_and_reads_few_records)
{
    struct outcome job = RUN(.program = "counts", .argv = LIST("10"), .pes = 64, .seconds = 90);
    EXPECT_STATUS(job, 0);
    cr_expect_eq(largest_after(job.out, " fences="), 2);
    cr_expect_leq(largest_after(job.out, " launcher_gets="), 32);
}

Test(scale, a_job_on_the_fabric_starts_with_two_fences_and_keeps_little_for_each_pe)
{
    struct outcome job = RUN(.program = "counts", .pes = 13, .path = PATH_MIXED, .seconds = 90);
    EXPECT_STATUS(job, 0);
    cr_expect_eq(largest_after(job.out, " fences="), 2);
    cr_expect_lt(largest_after(job.out, " connections_at_start="), 12);
    cr_expect_leq(largest_after(job.out, " array_bytes_for_each_pe="), 16);
}

/* Past 32 PEs, each value is asked of PMIx, which has seen the same PEs publish before. */
Test(scale, a_large_job_starts_again_in_one_process_and_in_the_next)
{
    const char *twice = TWILL_BUILD "/tests/api-restart.pe && " TWILL_BUILD "/tests/api-restart.pe";
    EXPECT_STATUS(RUN(.argv = LIST("sh", "-c", twice), .pes = 33, .seconds = 120), 0);
}

Test(scale, the_simulated_start_of_131072_pes_is_small)
{
    struct outcome run = RUN(.program = "simulate-start");
    EXPECT_STATUS(run, 0);
    cr_expect_eq(largest_after(run.out, "fences,busiest PE,131072,1024,"), 2);
    cr_expect_leq(largest_after(run.out, "launcher_calls,busiest PE,131072,1024,"), 1400);
    cr_expect_leq(largest_after(run.out, "launcher_calls,median PE,131072,1024,"), 300);
    cr_expect_leq(largest_after(run.out, "launcher_bytes,median PE,131072,1024,"), 64 << 10);
}

static void expect_tree(const struct tw_placement *placement, int pes)
{
    int edges = 0, deepest = 0, children[4];
    for (int pe = 0; pe < pes; pe++) {
        for (int count = tw_placement_children(placement, pe, children); count--; edges++)
            cr_assert_eq(tw_placement_parent(placement, children[count]), pe);
        int depth = 0;
        for (int up = pe; up != 0 && depth < pes; depth++)
            up = tw_placement_parent(placement, up);
        deepest = TW_MAX(deepest, depth);
    }
    cr_expect(edges == pes - 1 && deepest <= 20, "%d edges, depth %d", edges, deepest);
}

Test(scale, any_placement_can_be_looked_up_both_ways_and_has_a_tree)
{
    enum { PES = 1000 };
    for (uint32_t spread = 1; spread < PES; spread *= 3) {
        uint32_t *node_of = tw_calloc(PES, sizeof *node_of), expected[PES], nodes = 0;
        for (int pe = 0; pe < PES; pe++) {
            uint32_t draw = (uint32_t)(tw_hash(spread, (uint64_t)pe) % spread);
            expected[pe] = node_of[pe] = draw < nodes ? draw : nodes++;
        }
        struct tw_placement placement;
        tw_placement_build(&placement, node_of, PES);
        int sizes[PES] = { 0 };
        for (int pe = 0; pe < PES; pe++) {
            int node = tw_placement_node(&placement, pe), rank = tw_placement_rank(&placement, pe);
            cr_assert(node == (int)expected[pe] && rank == sizes[node]++ &&
                      tw_placement_pe(&placement, node, rank) == pe);
        }
        for (int node = 0; node < placement.nodes; node++)
            cr_assert_eq(tw_placement_size(&placement, node), sizes[node]);
        expect_tree(&placement, PES);
        tw_placement_free(&placement);
    }
}

Test(scale, few_guards_have_the_earliest_turn_whichever_pes_die)
{
    enum { PES = 131072 };
    static const int deaths[][2] = {
        { PES, 1 }, { 4096, 1 }, { 128, 1 }, { 128, 1024 }, { 1024, 128 }
    }; /* count, stride */
    for (size_t i = 0; i < TW_COUNT(deaths); i++) {
        int earliest = 1000, guards = 0;
        for (int pe = 0; pe < deaths[i][0] * deaths[i][1]; pe += deaths[i][1]) {
            int pause = tw_step_guard_pause(pe, PES);
            cr_assert(pause >= 1 && pause <= 17);
            guards = pause < earliest ? 1 : guards + (pause == earliest);
            earliest = TW_MIN(earliest, pause);
        }
        cr_expect_leq(guards, 8);
    }
}

/* A task of this host, whose parent stands for Slurm's daemon. The task ends without stopping its guard. */
static void run_task(const char *step, const char *host, bool daemon_stays)
{
    setenv("SLURM_STEP_ID", step, 1);
    setenv("SLURM_NODEID", host, 1);
    pid_t daemon = daemon_stays ? 0 : fork();
    if (daemon) {
        waitpid(daemon, NULL, 0);
        return;
    }
    pid_t task = fork();
    if (!task) {
        setenv("SLURM_TASK_PID", format_text("%d", getpid()), 1);
        tw_step_guard_start(0, 2);
        _exit(0);
    }
    waitpid(task, NULL, 0);
    if (!daemon_stays)
        _exit(0);
}

Test(scale, a_guard_cancels_only_a_step_that_may_still_run, .timeout = 60)
{
    write_script("scancel", format_text("echo $2 >>%s/calls", scratch_directory()));
    setenv("PATH", format_text("%s:%s", scratch_directory(), getenv("PATH")), 1);
    setenv("SLURM_JOB_ID", "7", 1);
    setenv("SLURM_LOCALID", "0", 1);
    int guards[2]; /* they inherit the writing end, so it closes when the last has ended */
    cr_assert(pipe(guards) == 0);
    run_task("1", "100", true);
    run_task("2", "100", false);
    run_task("3", "0", false);
    close(guards[1]);
    cr_assert(read(guards[0], &(char){ 0 }, 1) == 0);
    cr_expect_str_eq(SHELL("sort %s/calls", scratch_directory()).out, "7.1\n7.3\n");
}
