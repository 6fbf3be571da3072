#include "jobs.h"

#define CAUGHT(name, ...)                          \
    {                                              \
        name, .status = 1, .says = { __VA_ARGS__ } \
    }
#define LOCATED(name, ...)                                         \
    {                                                              \
        name, .status = 1, .locations = 1, .says = { __VA_ARGS__ } \
    }
#define LOCATED_TWICE(name, ...)                                   \
    {                                                              \
        name, .status = 1, .locations = 2, .says = { __VA_ARGS__ } \
    }
#define EXPECT_CHECKED(...) EXPECT_SCENARIOS("check-mistakes", "SHMEM_CHECK=1", BOTH_PATHS, __VA_ARGS__)

Test(mistakes, some_are_caught_with_no_setting)
{
    EXPECT_SCENARIOS(
        "check-mistakes", NULL, BOTH_PATHS,
        CAUGHT("different_sizes", "PE 0 called shmem_malloc with size 64",
               "PE 1 called shmem_malloc with size 128"),
        CAUGHT("different_sizes_one_growing_the_heap", "PE 1 called shmem_malloc with size 8388608"),
        CAUGHT("different_blocks", "PE 0 called shmem_free with the block at heap offset 0",
               "PE 1 called shmem_free"),
        CAUGHT("finalize_during_barrier", "PE 0", "PE 1", "in shmem_barrier_all", "in shmem_finalize"),
        CAUGHT("finalize_during_broadcast", "PE 0", "PE 1", "in shmem_long_broadcast", "in shmem_finalize"),
        CAUGHT("finalize_during_team_sync", "PE 0", "PE 1", "in shmem_team_sync", "in shmem_finalize"));
}

Test(mistakes, transfers_outside_their_allocation)
{
    EXPECT_CHECKED(
        LOCATED("put_past_the_end", "PE 0: shmem_long_put at", "dest",
                "8 bytes past the end of its allocation of 64"),
        LOCATED("index_into_the_next_block", "PE 0: shmem_long_p at", "allocation of 64 bytes, at offset 64"),
        LOCATED("strided_get_past_the_end", "PE 0: shmem_long_iget at", "source", "8 bytes past the end"),
        LOCATED("get_past_the_local_end", "PE 0: shmem_getmem at", "dest", "1 bytes past the end"),
        LOCATED("fcollect_past_the_end", "shmem_long_fcollect at", "64 bytes past the end"),
        LOCATED("collect_past_the_end", "shmem_long_collect at", "8 bytes past the end"),
        LOCATED("mistake_in_a_tail_call", "shmem_long_put at"),
        LOCATED("put_after_free", "PE 0: shmem_long_put_signal at", "freed"));
}

Test(mistakes, extensions_outside_their_allocation)
{
    EXPECT_CHECKED(LOCATED("request_started_after_free", "PE 0: shmemx_request_start at", "freed"),
                   LOCATED("vectored_get_past_the_local_end", "PE 0: shmemx_getv at", "1 bytes past the end"),
                   LOCATED("receive_past_the_end", "PE 0: shmemx_recv at", "8 bytes past the end"));
}

Test(mistakes, misused_blocks_words_locks_and_handles)
{
    EXPECT_CHECKED(LOCATED("double_free", "shmem_free at", "double free"),
                   LOCATED("misaligned_atomic", "PE 0: shmem_long_atomic_fetch_add at", "misaligned"),
                   LOCATED("lock_not_held", "PE 0: shmem_clear_lock at", "does not hold"),
                   LOCATED("destroyed_team", "PE 0: shmem_team_sync at", "team has been destroyed"),
                   LOCATED("destroyed_context", "PE 0: shmem_ctx_long_p at", "context has been destroyed"));
}

Test(mistakes, collectives_that_differ)
{
    EXPECT_CHECKED(
        LOCATED_TWICE("different_collectives", "PE 0 is in shmem_long_sum_reduce",
                      "PE 1 is in shmem_barrier_all"),
        LOCATED_TWICE("different_operations", "PE 0 called shmem_long_sum_reduce",
                      "PE 1 called shmem_long_max_reduce"),
        LOCATED("different_roots", "shmem_long_broadcast at", "root 0", "root 1"),
        LOCATED("different_counts", "shmem_long_alltoall at", "count of 8 bytes", "count of 16000 bytes"));
}

Test(mistakes, a_source_changed_before_quiet)
{
    EXPECT_CHECKED(
        LOCATED("source_changed", "PE 0: shmem_quiet", "source of shmem_long_put_nbi at", "changed"),
        LOCATED("source_changed_after_another_contexts_quiet", "PE 0: shmem_ctx_destroy",
                "source of shmem_ctx_long_put_signal_nbi at"),
        LOCATED("source_reused_late_in_a_loop", "PE 0: shmem_barrier_all", "shmem_long_put_nbi at"));
}

Test(mistakes, are_located_in_a_program_linked_with_the_archive)
{
    EXPECT_SCENARIOS("check-mistakes-static", "SHMEM_CHECK=1", PATH_SHARED,
                     LOCATED("put_past_the_end", "shmem_long_put at"), LOCATED("different_roots", "root 1"),
                     LOCATED("mistake_in_a_tail_call", "past the end"), LOCATED("put_after_free", "freed"),
                     LOCATED("source_changed", "shmem_long_put_nbi at"));
}

Test(mistakes, are_reported_in_a_stripped_program)
{
    const char *program = format_text("%s/stripped", scratch_directory());
    EXPECT_STATUS(SHELL("strip -o '%s' '%s/tests/check-mistakes.pe'", program, TWILL_BUILD), 0);
    struct outcome job = RUN(.argv = LIST(program, "double_free"),
                             .env = LIST("SHMEM_CHECK=1", "LD_LIBRARY_PATH=" TWILL_BUILD "/src"));
    EXPECT_STATUS(job, 1);
    EXPECT_CONTAINS(job.err, "twill: PE 0: shmem_free: 0x");
    EXPECT_CONTAINS(job.err, "\n    #0 stripped+0x");
}
