#include "harness/command.h"
#include "transport/profile.h"

static struct outcome run(const char *name, enum path path)
{
    return RUN(.program = "trigger_jobs", .argv = LIST(format_text("jobs.%s", name)),
               .pes = path == PATH_MIXED ? 3 : 2, .path = path);
}

static void expect_success(const char *name, enum path other_path)
{
    EXPECT_STATUS(run(name, PATH_SHARED), 0);
    EXPECT_STATUS(run(name, other_path), 0);
}

static void expect_error(const char *name, enum path path, const char *text)
{
    struct outcome job = run(name, path);
    EXPECT_STATUS(job, 1);
    EXPECT_CONTAINS(job.err, text);
}

Test(jobs, restarts_allocate_nothing) { expect_success("restarts_allocate_nothing", PATH_FABRIC); }
Test(jobs, loose_ends_do_not_hang_finalize) { expect_success("loose_ends", PATH_MIXED); }
Test(jobs, finalize_serves_what_is_running) { expect_success("finalize_serves_what_is_running", PATH_MIXED); }
Test(jobs, eager_messages_reach_a_stranger)
{
    expect_success("eager_messages_reach_a_stranger", PATH_FABRIC);
}
Test(jobs, short_sends_just_past_the_credit_need_no_receive)
{
    expect_success("sends_just_past_the_credit", PATH_FABRIC);
}
Test(jobs, only_work_that_can_go_on_is_busy)
{
    EXPECT_STATUS(run("only_work_that_can_go_on_is_busy", PATH_SHARED), 0);
}

Test(jobs, malformed_messages_are_refused)
{
    EXPECT_STATUS(run("malformed_messages_are_refused", PATH_SHARED), 0);
}

Test(jobs, mistakes_with_no_result_end_the_job)
{
    expect_error("add_to_no_pe", PATH_SHARED, "shmemx_counter_add: PE 2 is out of range");
    expect_error("wait_on_a_destroyed_counter", PATH_SHARED,
                 "shmemx_counter_wait: the counter has been destroyed");
    expect_error("reductions_that_differ", PATH_SHARED, "a background collective with different arguments");
}

Test(jobs, waiting_for_a_pe_that_has_gone_ends_the_job)
{
    expect_error("sync_without_the_last_pe", PATH_MIXED,
                 "shmemx_request_wait for PE 2, which is in shmem_finalize");
    expect_error("receive_from_a_pe_that_has_gone", PATH_SHARED, "PE 0 waits in shmemx_recv for PE 1");
    expect_error("long_send_to_a_pe_that_has_gone", PATH_SHARED, "PE 0 waits in shmemx_send for PE 1");
}

static bool provider_fires(void) { return NATIVE_BUILD && tw_profile.triggers; }

Test(jobs, only_the_native_build_has_the_provider_fire_a_chain)
{
    bool by_itself = provider_fires() && tw_profile.deferred_work;
    struct outcome job = RUN(.program = "trigger_jobs", .argv = LIST("jobs.offloaded_chain"), .pes = 4,
                             .path = PATH_FABRIC, .directory = scratch_directory(),
                             .env = LIST("SHMEM_PROVIDER=sockets", "SHMEM_STATS=1",
                                         by_itself ? "TWILL_TEST_LOCK=1" : "TWILL_TEST_LOCK"));
    EXPECT_STATUS(job, 0);
    EXPECT_CONTAINS(job.err, format_text("offloaded requests: 2, of which the provider fired %d\n",
                                         provider_fires() ? 2 : 0));
}

Test(jobs, finalize_discards_an_offloaded_request)
{
    const char *const *envs[] = { LIST("SHMEM_PROVIDER=sockets"), LIST("TWILL_STRICT=cxi", STRICT_FABRIC) };
    for (int i = 0; i < (provider_fires() && tw_profile.deferred_work ? 2 : 1); i++)
        EXPECT_STATUS(RUN(.program = "trigger_jobs", .argv = LIST("jobs.finalize_discards_an_*"), .pes = 2,
                          .path = PATH_FABRIC, .env = envs[i]),
                      0);
}

Test(jobs, the_halo_example_checks_itself)
{
    const char *program = format_text("%s/halo", scratch_directory());
    EXPECT_STATUS(SHELL("%s/oshcc -O1 %s/examples/halo.c -o %s", TWILL_BIN, TWILL_SOURCE, program), 0);
    struct outcome job = RUN(.program = program, .argv = LIST("20"), .pes = 3, .path = PATH_MIXED);
    EXPECT_STATUS(job, 0);
    EXPECT_CONTAINS(job.out, "correct");
}
