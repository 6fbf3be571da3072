#include "harness/command.h"

#define EXPECT_PASSES(name, ...) \
    EXPECT_STATUS(RUN(.program = "limits", .argv = LIST("limits." name), .seconds = 120, __VA_ARGS__), 0)

Test(limits, a_stream_of_signals_takes_bounded_memory)
{
    EXPECT_PASSES("*_signals", .pes = 2, .path = PATH_FABRIC);
    EXPECT_PASSES("*_signals", .pes = 2, .path = PATH_FABRIC, .env = LIST("SHMEM_BATCH=off"));
}

Test(limits, unbatched_puts_take_bounded_memory)
{
    EXPECT_PASSES("puts_to_a_stopped_pe", .pes = 2, .path = PATH_FABRIC, .env = LIST("SHMEM_BATCH=off"));
}

Test(limits, stopped_pes_do_not_stall_a_healthy_one)
{
    EXPECT_PASSES("stopped_pes", .pes = 12, .path = PATH_FABRIC);
}
Test(limits, a_gather_needs_no_search) { EXPECT_PASSES("gather", .pes = 4); }
Test(limits, psync_arrays_are_unlimited) { EXPECT_PASSES("many_psyncs", .pes = 3, .path = PATH_MIXED); }
Test(limits, only_live_teams_count) { EXPECT_PASSES("teams_of_every_size", .pes = 16); }
Test(limits, nothing_searches_the_contexts) { EXPECT_PASSES("many_contexts", .pes = 2); }
