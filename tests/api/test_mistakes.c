/* Bad input ends the job with status 1 and one line, which names the routine and the cause. */
#include "harness/command.h"

struct mistake {
    const char *name, *routine, *cause;
};

static void expect_report(struct outcome job, struct mistake mistake)
{
    cr_expect(job.status == 1 && count_occurrences(job.err, "twill: ") == 1 &&
                  strstr(job.err, format_text(": %s: ", mistake.routine)) && strstr(job.err, mistake.cause),
              "%s: status %d, and: %s", mistake.name, job.status, job.err);
}

/* Each is tried on one host. The first few, or in a full run all, are tried across the fabric too. */
static void expect_reports(const struct mistake *mistakes, int across_the_fabric)
{
    for (int i = 0; mistakes[i].name; i++) {
        struct command job = { .program = "api-mistakes",
                               .argv = LIST("during", mistakes[i].name),
                               .pes = 2 };
        expect_report(command_run(job), mistakes[i]);
        job.path = PATH_FABRIC;
        if (i < across_the_fabric || is_full_run())
            expect_report(command_run(job), mistakes[i]);
    }
}

Test(mistakes, call_outside_init_and_finalize_is_refused)
{
    const struct mistake calls[] = {
        { "put", "shmem_long_p", "shmem_init" },
        { "atomic", "shmem_long_fadd", "shmem_init" },
        { "quiet", "shmem_quiet", "shmem_init" },
        { "satisfied_wait", "shmem_long_wait_until", "shmem_init" },
        { "barrier", "shmem_barrier_all", "shmem_init" },
        { "malloc", "shmem_malloc", "shmem_init" },
        { "my_pe", "_my_pe", "shmem_init" },
    };
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
        struct mistake call = calls[i];
        expect_report(RUN(.program = "api-mistakes", .argv = LIST("before", call.name)), call);
        call.cause = "shmem_finalize";
        expect_report(RUN(.program = "api-mistakes", .argv = LIST("after", call.name)), call);
    }
}

Test(mistakes, queries_are_allowed_outside_init_and_finalize)
{
    EXPECT_STATUS(RUN(.program = "api-mistakes", .argv = LIST("during", "nothing"), .pes = 2), 0);
}

Test(mistakes, pe_out_of_range_is_named)
{
    const struct mistake mistakes[] = {
        { "pe_too_high", "shmem_long_p", "PE 2 is out of range. Give a PE from 0 to 1." },
        { "pe_negative", "shmem_getmem_nbi", "PE -1 is out of range" },
        { "atomic_pe", "shmem_long_atomic_inc", "PE 2 is out of range" },
        { "strided_pe", "shmem_iput64", "PE 2 is out of range" },
        { "quiet_pe", "shmem_pe_quiet", "PE 7 is out of range" },
        { "team_pe", "shmem_ctx_long_g", "from 0 to 0, numbered within the context's team" },
        { 0 },
    };
    expect_reports(mistakes, 1);
}

Test(mistakes, address_that_is_not_symmetric_is_refused)
{
    const struct mistake mistakes[] = {
        { "stack_dest", "shmem_long_put", "symmetric" },
        { "stack_atomic", "shmem_long_atomic_add", "symmetric" },
        { "stack_signal", "shmem_long_put_signal", "symmetric" },
        { "strided_past_the_end", "shmem_long_iget", "symmetric" },
        { "constant_dest", "shmem_long_p", "const" },
        { "null_source", "shmem_int_g", "symmetric" },
        { "stack_wait", "shmem_long_wait_until", "symmetric" },
        { "stack_lock", "shmem_set_lock", "symmetric" },
        { "stack_reduction", "shmem_long_sum_reduce", "symmetric" },
        { "past_the_end", "shmem_putmem", "symmetric" },
        { 0 },
    };
    expect_reports(mistakes, 5);
}

Test(mistakes, bad_argument_is_named)
{
    const struct mistake mistakes[] = {
        { "count_overflow", "shmem_long_put", "more than memory can hold" },
        { "stride_overflow", "shmem_long_iput", "more than memory can hold" },
        { "negative_count", "shmem_long_sum_to_all", "-1 if signed" },
        { "zero_stride", "shmem_long_iput", "the dest stride is 0" },
        { "short_stride", "shmem_long_ibget", "the source stride is 1. Give a stride of at least 2" },
        { "alltoalls_stride", "shmem_long_alltoalls", "the dest stride is -1" },
        { "comparison", "shmem_long_test", "7 is not a comparison" },
        { "signal_operator", "shmem_putmem_signal", "0 is not a signal operator" },
        { "root", "shmem_long_broadcast", "root 2 is out of range" },
        { "active_set", "shmem_barrier", "active set" },
        { "alignment", "shmem_align", "power of two" },
        { "null_config", "shmem_team_get_config", "NULL" },
        { 0 },
    };
    expect_reports(mistakes, 0);
}

Test(mistakes, sizes_that_choose_different_algorithms_are_reported)
{
    const char *const names[] = { "larger_root", "smaller_root", "two_roots", "larger_block" };
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        struct outcome job =
            RUN(.program = "api-mistakes", .argv = LIST("during", names[i]), .pes = 2, .path = PATH_FABRIC);
        EXPECT_STATUS(job, 1);
        EXPECT_CONTAINS(job.err, i < 3 ? "shmem_broadcastmem" : "shmem_fcollectmem");
    }
}

Test(mistakes, collect_that_would_overwrite_its_source_is_refused)
{
    expect_reports(
        (const struct mistake[]){ { "overlapping_collect", "shmem_collectmem", "overlaps the dest" }, { 0 } },
        1);
}

Test(mistakes, misused_lock_is_named)
{
    const struct mistake mistakes[] = {
        { "overwritten_lock", "shmem_set_lock", "has been overwritten" },
        { "uninitialised_lock", "shmem_set_lock", "has been overwritten" },
        { "abandoned_lock", "shmem_set_lock", "for PE 1, which is in shmem_finalize" },
        { "lock_not_held", "shmem_clear_lock", "does not hold the lock" },
        { 0 },
    };
    expect_reports(mistakes, 3);
}

Test(mistakes, bad_handle_is_named)
{
    const struct mistake mistakes[] = {
        { "invalid_context", "shmem_ctx_long_p", "SHMEM_CTX_INVALID" },
        { "invalid_team", "shmem_team_sync", "SHMEM_TEAM_INVALID" },
        { "destroyed_context", "shmem_ctx_destroy", "has been destroyed" },
        { "destroyed_team", "shmem_team_sync", "has been destroyed" },
        { "destroy_default", "shmem_ctx_destroy", "cannot be destroyed" },
        { "destroy_world", "shmem_team_destroy", "cannot be destroyed" },
        { 0 },
    };
    expect_reports(mistakes, 0);
}

Test(mistakes, global_exit_gives_its_status_and_flushes)
{
    struct outcome job = RUN(.program = "api-mistakes", .argv = LIST("during", "global_exit"), .pes = 2);
    EXPECT_STATUS(job, 7);
    EXPECT_CONTAINS(job.out, "unflushed");
}
