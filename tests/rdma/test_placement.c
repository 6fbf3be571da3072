/* NUMA nodes and reserved huge pages, which only the guest is sure to have. Its tests run one at a time. */
#include "rdma/support.h"

#define EXPECT_PASSES(...) EXPECT_STATUS(RUN(.program = "pages", .pes = 2, .seconds = 120, __VA_ARGS__), 0)

static void reserve(int on_node_0, int on_node_1)
{
    const char *file = "hugepages/hugepages-2048kB/nr_hugepages";
    if (!is_in_guest())
        cr_skip_test("needs the guest");
    EXPECT_STATUS(SHELL("cd /sys/devices/system/node && echo %d >node0/%s && echo %d >node1/%s", on_node_0,
                        file, on_node_1, file),
                  0);
}

static void empty_the_pool(void)
{
    if (is_in_guest())
        reserve(0, 0);
}

static void require_full_run(void)
{
    if (!is_full_run())
        cr_skip_test("only with --full");
}

TestSuite(placement, .fini = empty_the_pool);

Test(placement, pages_lie_on_their_owners_node_and_reserved_ones_are_used)
{
    reserve(32, 32);
    EXPECT_PASSES(.argv = LIST("reserved.a_*", "reserved.realloc_*"));
    EXPECT_PASSES(.argv = LIST("numa.*_owners_node"));
}

Test(placement, the_programs_own_policy_holds)
{
    require_full_run();
    reserve(0, 0);
    EXPECT_PASSES(.argv = LIST("numa.the_programs_*"), .env = LIST("TWILL_TEST_POLICY=1"));
}

/* The pool takes all that it can of node 1. */
Test(placement, a_full_node_spills)
{
    require_full_run();
    reserve(0, 1000);
    EXPECT_PASSES(.argv = LIST("numa.a_full_*"), .env = LIST("SHMEM_HUGE_PAGES=0"));
}

Test(placement, pinned_memory_is_made_huge_first)
{
    require_full_run();
    reserve(0, 0);
    expect_success_on_verbs(RUN_RDMA(.program = "pages", .argv = LIST("huge.pinned_*")));
    reserve(32, 32);
    expect_success_on_verbs(
        RUN_RDMA(.program = "pages", .argv = LIST("reserved.pinned_*"), .memlock_mib = 80));
}
