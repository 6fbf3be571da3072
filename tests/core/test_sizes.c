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
