#include "jobs.h"

enum { STALE = 3 };

Test(shuffle, put_then_flag_passes_plainly)
{
#if !defined(__x86_64__)
    cr_skip_test("this CPU reorders stores by itself");
#endif
    EXPECT_SCENARIOS("check-races", NULL, BOTH_PATHS, { .name = "put_then_flag" });
}

Test(shuffle, exposes_a_missing_fence_or_quiet)
{
    EXPECT_SCENARIOS("check-races", "SHMEM_SHUFFLE=1", BOTH_PATHS, { "put_then_flag", .status = STALE },
                     { "long_put_then_atomic", .status = STALE }, { "put_then_sync", .status = STALE },
                     { "get_with_no_quiet", .status = STALE },
                     { "fence_where_quiet_is_needed", .pes = 3, .status = STALE });
}

Test(shuffle, keeps_a_fence_that_came_before_the_first_pointer)
{
    EXPECT_SCENARIOS("check-races", "SHMEM_SHUFFLE=1", PATH_SHARED,
                     { .name = "fence_before_the_first_pointer" });
}
