#include "jobs.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

Test(hangs, a_deadlock_is_reported_within_5_seconds)
{
    EXPECT_SCENARIOS("check-hangs", "SHMEM_CHECK=1", BOTH_PATHS,
                     { "missing_put", .pes = 4, .status = 1, .locations = 2, .within_seconds = 5,
                       .says = { "deadlock", "PEs 0, 2-3: in shmem_barrier_all at", "team of PEs 0 to 3",
                                 "PE 1: in shmem_long_wait_until at", "to be == 7; it is 0" } });
}

Test(hangs, deadlocks_of_other_kinds)
{
    EXPECT_SCENARIOS("check-hangs", "SHMEM_CHECK=1", BOTH_PATHS,
                     { "unquieted_transfer_then_missing_put", .status = 1, .locations = 1,
                       .says = { "deadlock", "PEs 0-1: in shmem_long_wait_until at" } },
                     { "locks_in_opposite_order", .status = 1, .locations = 1,
                       .says = { "deadlock", "PE 0: in shmem_set_lock at", "PE 1: in shmem_set_lock at",
                                 "for the lock at" } },
                     { "different_groups", .pes = 3, .status = 1, .locations = 3,
                       .says = { "deadlock", "PE 0: in shmem_team_sync", "PE 1: in shmem_barrier at",
                                 "active set of PEs 0 to 2", "PE 2: in shmem_barrier_all" } },
                     { "unmatched_extensions", .status = 1, .locations = 2,
                       .says = { "deadlock", "PE 0: in shmemx_counter_wait at", "for the counter to reach 5",
                                 "PE 1: in shmemx_recv at", "for a message with tag 77 from PE 0" } },
                     { "broadcast_that_only_the_root_starts", .status = 1, .locations = 1,
                       .says = { "deadlock", "PEs 0-1: in shmem_long_wait_until at" } },
                     { "joining_a_blocked_thread", .status = 1, .locations = 1,
                       .says = { "deadlock", "PEs 0-1: in shmem_long_wait_until" } });
}

Test(hangs, a_wait_that_can_still_end_is_no_deadlock)
{
    EXPECT_SCENARIOS("check-hangs", "SHMEM_CHECK=1", BOTH_PATHS, { .name = "slow_pe" },
                     { .name = "freed_by_a_thread" }, { .name = "freed_by_a_signal_handler" },
                     { .name = "freed_by_polling_pe" });
}

Test(hangs, a_stopped_pe_is_no_deadlock)
{
    struct process jobs[2];
    pid_t stopped[2];
    for (int i = 0; i < 2; i++)
        jobs[i] = START(.program = "check-hangs", .argv = LIST("freed_while_stopped"), .pes = 2,
                        .path = i ? PATH_FABRIC : PATH_SHARED, .env = LIST(NO_CHECKS, "SHMEM_CHECK=1"));
    for (int i = 0; i < 2; i++) {
        const char *output = command_await_output(&jobs[i], "\n");
        cr_assert(output && (stopped[i] = (pid_t)strtol(output + strlen("pid "), NULL, 10)) > 1);
        usleep(200000);
        kill(stopped[i], SIGSTOP);
    }
    sleep(3);
    for (int i = 0; i < 2; i++) {
        kill(stopped[i], SIGCONT);
        EXPECT_STATUS(command_finish(&jobs[i]), 0);
    }
}

Test(hangs, a_timeout_says_what_each_pe_waits_for)
{
    EXPECT_SCENARIOS("check-hangs", "SHMEM_TIMEOUT=1", BOTH_PATHS,
                     { "one_pe_never_comes", .pes = 5, .status = 1, .locations = 2,
                       .says = { "SHMEM_TIMEOUT (1 s)", "PEs 0, 3-4: in shmem_barrier_all at",
                                 "PE 1: in shmem_long_wait_until at", "PE 2: not blocked" } },
                     { "first_pe_is_stopped", .pes = 3, .status = 1, .locations = 1,
                       .says = { "SHMEM_TIMEOUT", "PE 0: no answer", "PEs 1-2: in shmem_long_wait_until" } });
}

Test(hangs, short_waits_do_not_add_up_to_a_timeout)
{
    EXPECT_SCENARIOS("check-hangs", "SHMEM_TIMEOUT=1.5", BOTH_PATHS, { .name = "many_short_waits" });
}
