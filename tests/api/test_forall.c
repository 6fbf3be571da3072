/* shmemx_forall's settings, and what happens when a body goes wrong. */
#include "harness/command.h"

#include <signal.h>
#include <stdlib.h>

#define SCENARIO(name, ...) RUN(.program = "api-forall", .argv = LIST(name), .pes = 2, __VA_ARGS__)

Test(forall, collective_call_in_a_body_ends_the_job_by_name)
{
    const char *const *calls = LIST("shmem_barrier_all", "shmem_barrier", "shmem_malloc",
                                    "shmem_team_split_strided", "shmemx_counter_create", "shmem_finalize");
    for (int i = 0; calls[i]; i++) {
        struct outcome job = SCENARIO(calls[i], .path = PATH_SHARED);
        EXPECT_STATUS(job, 1);
        EXPECT_CONTAINS(job.err, format_text("%s: a body of shmemx_forall cannot", calls[i]));
    }
}

Test(forall, overflow_is_reported_and_the_setting_cures_it)
{
    struct outcome job = SCENARIO("deep", .path = PATH_SHARED);
    EXPECT_STATUS(job, 128 + SIGSEGV);
    EXPECT_CONTAINS(
        job.err, "stack overflow: an iteration needs more than its 256 KiB. Raise SHMEM_FORALL_STACK_SIZE");
    EXPECT_STATUS(SCENARIO("deep", .env = LIST("SHMEM_FORALL_STACK_SIZE=4m")), 0);
}

Test(forall, other_faults_reach_the_handler_that_was_there)
{
    EXPECT_STATUS(SCENARIO("handled", .path = PATH_SHARED), 0);
    struct outcome job = SCENARIO("unhandled", .path = PATH_SHARED);
    cr_expect(job.status > 0 && !strstr(job.err, "overflow"), "status %d, and: %s", job.status, job.err);
}

Test(forall, impossible_stack_size_is_refused)
{
    struct outcome job = SCENARIO("nothing", .env = LIST("SHMEM_FORALL_STACK_SIZE=1e18"));
    EXPECT_STATUS(job, 1);
    EXPECT_CONTAINS(job.err, "Lower SHMEM_FORALL_STACK_SIZE");
}

Test(forall, depth_bounds_the_iterations_in_flight_and_calls_are_counted)
{
    struct outcome job =
        SCENARIO("nothing", .path = PATH_FABRIC,
                 .env = LIST("SHMEM_FORALL_DEPTH=20", "SHMEM_FORALL_STACK_SIZE=1", "SHMEM_STATS=1"));
    EXPECT_STATUS(job, 0);
    EXPECT_CONTAINS(job.out, "2000 ended, 20 in flight");
    EXPECT_CONTAINS(job.err, "shmemx_forall");
    EXPECT_CONTAINS(job.err, "shmem_long_g");
}

/* However slow the machine, a batch leaves only at the end of a round or after a millisecond. */
Test(forall, fetches_share_batches_on_tcp_and_on_rdma)
{
    const char *const *const *fabrics =
        (const char *const *[]){ LIST("SHMEM_STATS=1"),
                                 LIST("SHMEM_STATS=1", "TWILL_STRICT=verbs", STRICT_FABRIC) };
    for (int i = 0; i < 2; i++) {
        struct outcome job = SCENARIO("nothing", .path = PATH_FABRIC, .env = fabrics[i]);
        EXPECT_STATUS(job, 0);
        const char *line = strstr(job.err, "batches: ");
        cr_assert(line, "%s", job.err);
        long batches = strtol(line + strlen("batches: "), NULL, 10);
        cr_expect(batches > 0 && batches < 1000, "4,000 gets took %ld batches", batches);
    }
}

Test(forall, body_may_exit)
{
    EXPECT_STATUS(SCENARIO("exit", .path = PATH_FABRIC), 0);
    EXPECT_STATUS(SCENARIO("global_exit", .path = PATH_FABRIC), 7);
}

Test(forall, deadlock_in_bodies_is_found)
{
    struct outcome job = SCENARIO("deadlock", .path = PATH_FABRIC, .env = LIST("SHMEM_CHECK=1"));
    EXPECT_STATUS(job, 1);
    EXPECT_CONTAINS(job.err, "deadlock");
    EXPECT_CONTAINS(job.err, "shmem_long_wait_until");
}

Test(forall, the_search_example_checks_itself)
{
    struct outcome job = RUN(.program = "bfs", .argv = LIST("3000"), .pes = 3, .path = PATH_MIXED);
    EXPECT_STATUS(job, 0);
    EXPECT_CONTAINS(job.out, "correct");
}
