#include "harness/command.h"

/* The usual jobs on one host are small enough for a roster. */
Test(locks, neighbours_too_many_for_a_roster_queue_too)
{
    EXPECT_STATUS(RUN(.program = "core", .argv = LIST("locks.*"), .pes = 9), 0);
}

Test(locks, a_roster_holds_every_pe_at_its_limit)
{
    EXPECT_STATUS(RUN(.program = "core", .argv = LIST("locks.*"), .pes = 8), 0);
}
