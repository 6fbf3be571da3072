#include "harness/command.h"

static struct outcome exit_globally(const char *scene, enum path path)
{
    struct outcome job = RUN(.program = "departures", .argv = LIST(scene), .pes = 3, .path = path);
    EXPECT_STATUS(job, 7);
    cr_expect_null(strstr(job.err, "twill:"), "%s", job.err);
    return job;
}

Test(departures, a_handler_may_free_after_a_global_exit)
{
    EXPECT_CONTAINS(exit_globally("free_in_handler", PATH_SHARED).out, "freed");
    EXPECT_CONTAINS(exit_globally("free_in_handler", PATH_FABRIC).out, "freed");
}

Test(departures, a_handler_may_free_after_the_library_has_finalized_itself)
{
    struct outcome job = RUN(.program = "departures", .argv = LIST("free_after_return"), .pes = 2);
    EXPECT_STATUS(job, 0);
    cr_expect_eq(count_occurrences(job.out, "freed"), 2);
}

Test(departures, a_handler_that_waits_for_departed_pes_is_cut_short)
{
    exit_globally("barrier_in_handler", PATH_MIXED);
}

Test(departures, a_neighbour_that_has_sent_its_part_may_finalize)
{
    struct outcome job =
        RUN(.program = "departures", .argv = LIST("scan_last"), .pes = 4, .env = LIST("SHMEM_SHARED_PES=3"));
    EXPECT_STATUS(job, 0);
    EXPECT_CONTAINS(job.out, "sum 4");
}
