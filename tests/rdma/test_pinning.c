/* What is pinned, what happens at the limit, and what quiet proves. */
#include "rdma/support.h"

Test(pinning, a_refusal_names_the_limit_and_loses_nothing)
{
    struct outcome job = RUN_RDMA(.argv = LIST("*.a_refused_*"), .memlock_mib = 64);
    expect_success_on_verbs(job);
    cr_expect_eq(count_occurrences(job.err, "ulimit -l"), 1, "%s", job.err);
}

Test(pinning, one_pes_refusal_unpins_all)
{
    expect_success_on_verbs(
        RUN_RDMA(.argv = LIST("*.a_refused_allocation_*"), .memlock_mib = 64, .last_pe_only = true));
}

Test(pinning, the_heap_pins_little_more_than_it_uses)
{
    expect_success_on_verbs(RUN_RDMA(.argv = LIST("*.the_heap_pins_*")));
}

Test(pinning, registered_pages_stay)
{
    expect_success_on_verbs(RUN_RDMA(.argv = LIST("*.freeing_*", "*.a_source_*", "*.a_fork_*")));
}

/* As efa does. */
Test(pinning, registered_pages_stay_without_hardware_rma)
{
    if (is_in_guest())
        cr_skip_test("needs the strict fabric");
    EXPECT_STATUS(RUN_RDMA(.argv = LIST("*.freeing_*"), .rules = "scalable"), 0);
}

Test(pinning, a_job_works_at_the_limit)
{
    expect_success_on_verbs(RUN_RDMA(.argv = LIST("*.a_full_heap_*"), .memlock_mib = 16));
}

/* That program has 256 MiB of it. */
Test(pinning, static_data_past_the_limit_is_an_error_that_names_it)
{
    struct outcome job = RUN_RDMA(.program = "core", .argv = LIST("memory.static_*"), .memlock_mib = 16);
    EXPECT_STATUS(job, 1);
    EXPECT_CONTAINS(job.err, "static data. Raise the limit on locked memory (ulimit -l)");
}

Test(pinning, the_histogram_runs_under_the_kernels_default_limit)
{
    if (!is_in_guest())
        cr_skip_test("needs the guest");
    struct outcome job = RUN_RDMA(.program = "histogram", .argv = LIST("100000"), .memlock_mib = 8);
    expect_success_on_verbs(job);
    EXPECT_CONTAINS(job.out, " 0 wrong bins");
}

Test(delivery, quiet_waits_for_writes_that_complete_early)
{
    expect_success_on_verbs(RUN_RDMA(.argv = LIST("*.quiet_*"), .pes = 3));
}
