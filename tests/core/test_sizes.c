/* Cases that need a number of PEs which the usual jobs do not have. */
#include "harness/command.h"

Test(sizes, nine_neighbours_queue_at_a_lock)
{
    EXPECT_STATUS(RUN(.program = "core", .argv = LIST("locks.*"), .pes = 9), 0);
}

Test(sizes, a_waiter_with_a_core_of_its_own_sleeps_too)
{
    EXPECT_STATUS(RUN(.program = "core", .argv = LIST("waits.*"), .pes = 2, .path = PATH_FABRIC), 0);
}

Test(sizes, collectives_span_numbers_of_hosts_that_are_no_power_of_two)
{
    for (int pes = 6; pes <= 7; pes++)
        EXPECT_STATUS(RUN(.program = "core", .argv = LIST("collectives.*"), .pes = pes, .path = PATH_FABRIC,
                          .seconds = 120),
                      0);
}

/* Two packages of two NUMA nodes each. */
#define SMALL_HOST "HWLOC_SYNTHETIC=package:2 numa:2 core:3 pu:1"

Test(sizes, collectives_climb_the_tree_of_a_host_with_numa_nodes)
{
    EXPECT_STATUS(RUN(.program = "core", .argv = LIST("collectives.*"), .pes = 10, .env = LIST(SMALL_HOST),
                      .seconds = 120),
                  0);
}

Test(sizes, background_collectives_follow_the_same_tree)
{
    EXPECT_STATUS(RUN(.program = "trigger", .argv = LIST("collectives.*"), .pes = 9, .env = LIST(SMALL_HOST),
                      .seconds = 120),
                  0);
}

Test(sizes, collectives_have_several_leaders_on_hosts_of_different_sizes)
{
    const struct {
        int pes;
        const char *node;
    } jobs[] = { { 5, "SHMEM_SHARED_PES=3" }, { 11, "SHMEM_SHARED_PES=9" }, { 12, "SHMEM_SHARED_PES=2" } };
    for (int i = 0; i < (is_full_run() ? 3 : 1); i++)
        EXPECT_STATUS(RUN(.program = "core", .argv = LIST("collectives.*"), .pes = jobs[i].pes,
                          .env = LIST(SMALL_HOST, jobs[i].node), .seconds = 120),
                      0);
}

static void expect_report(const char *name, int pes, const char *node, const char *cause)
{
    struct outcome job = RUN(.program = "disagreements", .argv = LIST(format_text("*.%s", name)), .pes = pes,
                             .env = LIST(node));
    EXPECT_STATUS(job, 1);
    EXPECT_CONTAINS(job.err, cause);
}

Test(sizes, a_tree_finds_members_that_disagree_or_have_left)
{
    expect_report("last_pe_reduces_in_a_barrier", 10, NULL, "PE 9 is in shmem_long_sum_reduce");
    expect_report("halves_allocate_different_sizes", 10, NULL, "called shmem_malloc with size 128");
    expect_report("two_pes_differ_and_the_rest_never_come", 10, NULL, "PE 9 is in shmem_malloc");
    expect_report("last_pe_leaves_a_team_waiting", 10, NULL, "for PE 9, which is in shmem_finalize");
}

Test(sizes, sizes_that_choose_different_leaders_or_methods_are_reported)
{
    expect_report("last_pe_broadcasts_more", 4, "SHMEM_SHARED_PES=2", "the arguments differ");
    expect_report("last_node_broadcasts_less", 4, "SHMEM_SHARED_PES=2", "the arguments differ");
    expect_report("last_node_exchanges_more", 4, "SHMEM_SHARED_PES=2", "the arguments differ");
}
