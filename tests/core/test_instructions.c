/* How the work of the busiest PE grows with its node. */
#include "harness/command.h"

#include <stdlib.h>

enum { BARRIER, SUM, COLLECT, CALLS, ROUNDS = 4 };

/* Each call leaves a file. A kind's first call also binds symbols, so it is left out. */
static void count(int pes, long *most)
{
    const char *out = format_text("%s/%d", scratch_directory(), pes);
    const char *script = format_text(
        "[ \"$PMIX_RANK\" != 0 ] || set -- valgrind -q --tool=callgrind --callgrind-out-file=%s "
        "'--toggle-collect=measured_*' --toggle-collect=await_release --zero-before=measured_barrier "
        "--zero-before=measured_sum --zero-before=measured_collect --dump-after=measured_barrier "
        "--dump-after=measured_sum --dump-after=measured_collect; exec \"$@\" " TWILL_BUILD
        "/tests/instructions.pe",
        out);
    struct outcome job = RUN(.program = "/bin/sh", .argv = LIST("-c", script), .pes = pes, .seconds = 200,
                             .env = LIST("HWLOC_SYNTHETIC=package:2 numa:4 core:32 pu:1"));
    EXPECT_STATUS(job, 0);
    for (int i = 0; i < CALLS * ROUNDS; i++) {
        long total = strtol(SHELL("sed -n 's/^totals: //p' %s.%d", out, i + 1).out, NULL, 10);
        cr_assert_gt(total, 0);
        if (i % ROUNDS && total > most[i / ROUNDS])
            most[i / ROUNDS] = total;
    }
    cr_log_info("%d PEs: barrier %ld, sum %ld, collect %ld", pes, most[BARRIER], most[SUM], most[COLLECT]);
}

Test(instructions, eight_times_the_pes_at_most_double_a_barrier_or_a_sum)
{
    if (!is_full_run())
        cr_skip_test("only with --full");
    long few[CALLS] = { 0 }, many[CALLS] = { 0 };
    count(32, few);
    count(256, many);
    cr_expect_leq(many[BARRIER], 2 * few[BARRIER]);
    cr_expect_leq(many[SUM], 2 * few[SUM]);
    cr_expect_leq(many[COLLECT], 8 * few[COLLECT]);
}
