/* Each way that a job can end, and the status and report that it gives. */
#include "support.h"

#define END(on, ...) RUN(.program = "endings", .argv = LIST(__VA_ARGS__), .pes = 3, .path = on)
#define ON_BOTH_PATHS(path) for (enum path path = PATH_SHARED; path <= PATH_FABRIC; path++)

static void expect_quiet_end(struct outcome job, int status)
{
    EXPECT_STATUS(job, status);
    cr_expect_str_empty(job.err, "%s", job.err);
    cr_expect_eq(count_occurrences(job.out, "of 3 buffered this\n"), 3, "%s", job.out);
}

Test(endings, zero_with_or_without_finalize)
{
    expect_quiet_end(END(PATH_SHARED, "finalize"), 0);
    ON_BOTH_PATHS(path)
    expect_quiet_end(END(path, "exit", "-1", "0"), 0);
    EXPECT_STATUS(END(PATH_SHARED, "quick_exit", "-1", "0"), 0);
}

Test(endings, a_main_that_calls_pthread_exit_ends_with_the_last_thread)
{
    ON_BOTH_PATHS(path)
    {
        struct outcome jobs[] = { END(path, "pthread_exit"), END(path, "pthread_exit_after_finalize") };
        for (int i = 0; i < 2; i++) {
            expect_quiet_end(jobs[i], 0);
            cr_expect_eq(count_occurrences(jobs[i].out, "outlived main"), 3, "%s", jobs[i].out);
        }
    }
}

Test(endings, a_program_without_a_launcher_is_one_pe)
{
    struct outcome job = RUN(.program = "endings", .argv = LIST("global_exit", "0", "6"));
    EXPECT_STATUS(job, 6);
    cr_expect_str_eq(job.out, "PE 0 of 1 buffered this\n");
}

Test(endings, global_exit_gives_its_status_and_flushes_every_pe)
{
    ON_BOTH_PATHS(path)
    {
        expect_quiet_end(END(path, "global_exit", "1", "0"), 0);
        expect_quiet_end(END(path, "global_exit", "-1", "42"), 42);
    }
}

Test(endings, global_exit_does_not_wait_for_a_stopped_pe)
{
    EXPECT_STATUS(END(PATH_SHARED, "global_exit_past_stopped_pe", "0", "0"), 0);
}

Test(endings, exit_before_finalize_ends_the_others)
{
    const char *ways[] = { "exit", "quick_exit", "exit_before_init" };
    for (size_t i = 0; i < 3; i++) {
        struct outcome job = END(i ? PATH_SHARED : PATH_FABRIC, ways[i], "2", "5");
        EXPECT_STATUS(job, 5);
        EXPECT_ONE_LINE(job, "PE 2", "status 5");
    }
}

Test(endings, exit_after_finalize_lets_the_others_finish)
{
    struct outcome job = END(PATH_SHARED, "exit_after_finalize", "1", "7");
    expect_quiet_end(job, 7);
    cr_expect_eq(count_occurrences(job.out, "finished\n"), 2);
}

Test(endings, a_killed_pe_is_named_with_its_signal)
{
    ON_BOTH_PATHS(path)
    {
        struct outcome job = END(path, "signal", "1", "9");
        EXPECT_STATUS(job, 137);
        EXPECT_ONE_LINE(job, "PE 1", "signal 9", "SIGKILL");
    }
}

Test(endings, a_library_error_is_status_1_and_one_line)
{
    struct outcome job = END(PATH_SHARED, "error", "2");
    EXPECT_STATUS(job, 1);
    EXPECT_ONE_LINE(job, "twill: PE 2: shmem_long_p: ");
    job = END(PATH_FABRIC, "error", "-1");
    EXPECT_STATUS(job, 1);
    EXPECT_ONE_LINE(job, "shmem_long_p");
}

Test(endings, ending_pes_as_they_connect_adds_no_noise)
{
    for (int i = 0; i < 10; i++) {
        struct outcome job = RUN(.program = "endings", .argv = LIST("call_before_init"), .pes = 12);
        EXPECT_STATUS(job, 1);
        EXPECT_ONE_LINE(job, "shmem_barrier_all", "shmem_init");
    }
}

Test(endings, returning_while_others_wait_names_both)
{
    struct outcome job = END(PATH_SHARED, "exit", "1", "0");
    EXPECT_STATUS(job, 1);
    EXPECT_ONE_LINE(job, "PE 1", "shmem_barrier_all");
}

Test(endings, vanishing_while_others_wait_names_both)
{
    struct outcome job = END(PATH_SHARED, "quick_exit", "1", "0");
    EXPECT_STATUS(job, 1);
    EXPECT_ONE_LINE(job, "PE 1", "PE 0", "without finalizing");
}

Test(endings, skipping_an_init_that_others_wait_in_is_an_error)
{
    struct outcome job = END(PATH_SHARED, "exit_before_init", "1", "0");
    EXPECT_STATUS(job, 1);
    EXPECT_ONE_LINE(job, "shmem_init", "PE 1 exited");
    job = END(PATH_SHARED, "init_again", "2");
    EXPECT_STATUS(job, 1);
    EXPECT_ONE_LINE(job, "shmem_init", "PE 2 exited");
}
