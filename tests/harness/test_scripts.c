/* examples/run, bench/run and oshplot. */
#include "harness/command.h"

#include <unistd.h>

#define EXAMPLES_RUN TWILL_SOURCE "/examples/run"
#define BENCH_RUN TWILL_SOURCE "/bench/run"

Test(examples, the_default_checks_itself_on_both_paths)
{
    struct outcome run = RUN(.program = EXAMPLES_RUN, .argv = LIST("-n", "3"),
                             .env = LIST("TWILL_BUILD=" TWILL_BUILD), .seconds = 120);
    EXPECT_STATUS(run, 0);
    cr_expect_eq(count_occurrences(run.out, "million a second, 0 wrong bins"), 2, "%s", run.out);
}

Test(examples, without_apt_missing_packages_are_named)
{
    const char *folder = scratch_directory();
    EXPECT_STATUS(SHELL("ln -s $(command -v dirname) $(command -v realpath) %s", folder), 0);
    struct outcome run = RUN(.program = EXAMPLES_RUN, .env = LIST(format_text("PATH=%s", folder)));
    EXPECT_STATUS(run, 2);
    EXPECT_CONTAINS(run.err, "libfabric-dev");
    EXPECT_CONTAINS(run.err, "no apt-get");
}

Test(examples, bad_usage_is_refused)
{
    EXPECT_STATUS(RUN(.program = EXAMPLES_RUN, .argv = LIST("-n", "0")), 2);
    EXPECT_STATUS(RUN(.program = EXAMPLES_RUN, .argv = LIST("-n")), 2);
    EXPECT_CONTAINS(RUN(.program = EXAMPLES_RUN, .argv = LIST("absent.c")).err, "no file absent.c");
}

Test(bench, compares_two_libraries_and_draws_the_result)
{
    const char *folder = scratch_directory();
    struct outcome run =
        SHELL("%s --twill '%s' --against '%s' --path shared -n 3 --rounds 1 --milliseconds 1 "
              "--output %s kernels get_latency start_up",
              "'" BENCH_RUN "'", TWILL_BIN, TWILL_BIN, folder);
    EXPECT_STATUS(run, 0);
    EXPECT_CONTAINS(run.out, "ratio");
    const char *csv = SHELL("cat %s/results.csv", folder).out;
    EXPECT_CONTAINS(csv, "shared,bucket_sort,throughput,4,3,other,1,");
    EXPECT_CONTAINS(csv, "shared,get_latency,latency,4194304,3,twill,1,");
    cr_expect_eq(access(format_text("%s/results-shared-sizes.png", folder), R_OK), 0);
    cr_expect_eq(access(format_text("%s/results-shared-operations.png", folder), R_OK), 0);
}

Test(oshplot, refuses_a_file_of_another_kind)
{
    struct outcome run =
        RUN(.program = TWILL_BIN "/oshplot", .argv = LIST("/dev/stdin"), .input = "a,b\n1,2\n");
    EXPECT_STATUS(run, 1);
    EXPECT_CONTAINS(run.err, "holds no results");
}
