/* Reports lead to the program's own functions and variables. */
#include "jobs.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

#define EXPECT_CHECKED(...) EXPECT_SCENARIOS("check-wrapped", "SHMEM_CHECK=1", BOTH_PATHS, __VA_ARGS__)

static void set_up(void) { setrlimit(RLIMIT_CORE, &(struct rlimit){ 0, 0 }); }

TestSuite(stacks, .init = set_up);

static struct outcome run_checked(const char *scenario, int pes, enum path path)
{
    return RUN(.program = "check-wrapped", .argv = LIST(scenario), .pes = pes, .path = path,
               .env = LIST(NO_CHECKS, "SHMEM_CHECK=1"));
}

Test(stacks, an_error_shows_a_stack_once_for_the_pes_that_share_it)
{
    skip_without_libdw();
    for (enum path path = PATH_SHARED; path <= PATH_FABRIC; path *= 2) {
        struct outcome job = run_checked("all_overrun_a_block", 3, path);
        EXPECT_STATUS(job, 1);
        EXPECT_CONTAINS(job.err, " in allocate, from wrapped.c:");
        EXPECT_CONTAINS(job.err, "\ntwill: PEs 0-2: error in shmem_long_put at wrapped.c:");
        EXPECT_CONTAINS(job.err, "\n    #0 inlined_put at wrapped.c:");
        EXPECT_CONTAINS(job.err, "\n    #1 put at wrapped.c:");
        EXPECT_CONTAINS(job.err, "\n    #2 all_overrun_a_block at wrapped.c:");
        EXPECT_CONTAINS(job.err, "\n    #3 main at scenario.c:");
        cr_expect_eq(count_occurrences(job.err, "    #"), 4, "%s", job.err);
    }
}

Test(stacks, errors_name_variables_and_blocks)
{
    EXPECT_CHECKED({ "overrun_a_static_array", .status = 1, .locations = 1,
                     .says = { "72 bytes at table[12]", "8 bytes past the end of table, which has 160" } },
                   { "put_into_a_freed_block", .status = 1, .locations = 3,
                     .says = { "byte 16 of the block allocated at", "and freed at", "in release, from" } },
                   { "free_the_middle", .status = 1,
                     .says = { "middle of a block: 8 bytes into its 64", "in allocate" } },
                   { "free_different_blocks", .status = 1, .locations = 2, .says = { "arguments differ" } },
                   { "one_skips_a_barrier", .pes = 3, .status = 1, .locations = 2,
                     .says = { "#0 barrier at", "#0 allocate at" } });
}

Test(stacks, a_pointer_into_a_block_is_no_double_free_even_with_no_setting)
{
    EXPECT_SCENARIOS(
        "check-wrapped", NULL, PATH_SHARED,
        { "free_the_middle", .status = 1, .says = { "middle of a block: 8 bytes into its 64" } });
}

Test(stacks, a_deadlock_names_what_each_pe_waits_for)
{
    EXPECT_CHECKED(
        { "each_waits_for_its_own", .pes = 4, .status = 1, .locations = 1,
          .says = { "for flag to be == 1", "for table[12] to be", "for entries[2][3].state[1] to be",
                    "for byte 24 of the block allocated at", "#1 each_waits_for_its_own at" } });
}

Test(stacks, a_fatal_signal_shows_a_stack_for_each_group)
{
    skip_if_sanitized();
    EXPECT_CHECKED(
        { "crash_in_two_places", .pes = 4, .status = 128 + SIGSEGV, .locations = 2,
          .says = { "fatal signal SIGSEGV, on access to address 0x", "PEs 0-1: SIGSEGV at wrapped.c",
                    "PEs 2-3: SIGSEGV at wrapped.c", "#0 store at", "killed by signal 11" } },
        { "fail_an_assertion", .status = 128 + SIGABRT,
          .says = { "PE 1: SIGABRT at wrapped.c", "#0 __assert_fail", "#1 fail_an_assertion at" } });
    EXPECT_SCENARIOS(
        "check-wrapped", "SHMEM_CHECK=1", PATH_SHARED,
        { "call_a_null_function", .status = 128 + SIGSEGV, .locations = 1,
          .says = { "#0 call_a_null_function" } },
        { "overflow_the_stack", .status = 128 + SIGSEGV, .says = { "#5 recurse at", "and perhaps more" } },
        { "crash_after_finalize", .status = 128 + SIGSEGV, .locations = 1, .says = { "#0 store at" } });
}

Test(stacks, are_shown_from_the_smallest_stack_of_a_loop_body)
{
    skip_if_sanitized();
    setenv("SHMEM_FORALL_STACK_SIZE", "64k", true);
    EXPECT_SCENARIOS(
        "check-wrapped", "SHMEM_CHECK=1", PATH_FABRIC,
        { "overrun_in_a_loop_body", .status = 1, .locations = 1,
          .says = { "table[12]", "#2 overrun_late at" } },
        { "crash_in_a_loop_body", .status = 128 + SIGSEGV, .locations = 1, .says = { "#1 crash_late at" } });
}

Test(stacks, a_signal_that_the_program_handles_stays_its_own)
{
    struct outcome job = run_checked("handle_a_crash", 1, PATH_SHARED);
    EXPECT_STATUS(job, SIGSEGV + 40);
    cr_expect_str_empty(job.err);
    for (enum path path = PATH_SHARED; path <= PATH_FABRIC; path *= 2) {
        job = run_checked("handle_a_crash_from_now_on", 2, path);
        EXPECT_STATUS(job, SIGSEGV + 40);
        cr_expect_null(strstr(job.err, "fatal signal"));
    }
}

Test(stacks, a_crash_is_not_hidden_by_the_end_of_the_job)
{
    skip_if_sanitized();
    EXPECT_CHECKED(
        { "crash_before_a_global_exit", .status = 128 + SIGSEGV, .says = { "fatal signal SIGSEGV" } },
        { "crash_in_a_thread_before_finalize", .status = 128 + SIGSEGV, .says = { "fatal signal SIGSEGV" } });
}

Test(stacks, an_error_can_abort)
{
    EXPECT_SCENARIOS(
        "check-mistakes", "SHMEM_ABORT_ON_ERROR=1", BOTH_PATHS,
        { "lock_not_held", .status = 128 + SIGABRT, .says = { "does not hold the lock", "signal 6" } });
}

Test(stacks, gdb_has_the_stack_of_an_error_that_aborts)
{
    skip_without("gdb");
    const char *program = TWILL_BUILD "/tests/check-wrapped.pe";
    struct outcome gdb = RUN(.argv = LIST("gdb", "-nx", "-batch", "-iex", "set debuginfod enabled off", "-ex",
                                          "run", "-ex", "backtrace", "--args", program, "free_the_middle"),
                             .env = LIST(NO_CHECKS, "DEBUGINFOD_URLS", "SHMEM_ABORT_ON_ERROR=1"));
    if (strstr(gdb.err, "ptrace"))
        cr_skip_test("gdb may not trace a process here");
    EXPECT_CONTAINS(gdb.out, "received signal SIGABRT");
    EXPECT_CONTAINS(gdb.out, " in release ");
}

Test(stacks, nothing_is_loaded_for_them_while_the_settings_are_off)
{
    skip_if_sanitized();
    struct outcome job =
        RUN(.program = "check-traffic", .argv = LIST("announce"), .env = LIST(NO_CHECKS, "LD_DEBUG=files"));
    EXPECT_CONTAINS(job.err, "file=libtwill.so");
    cr_expect_null(strstr(job.err, "libdw"));
    cr_expect_null(strstr(job.err, "libgcc_s.so.1 [0];  dynamically loaded"));
}

Test(stacks, debug_says_where_each_pe_runs)
{
    struct outcome job =
        RUN(.argv = LIST(TWILL_BIN "/oshrun", "-n", "2", "sh", "-c",
                         "echo \"host $(uname -n), process $$, bound to CPUs $(sed -n "
                         "'s/^Cpus_allowed_list:.//p' /proc/self/status)\"; exec \"$0\" two_rounds",
                         TWILL_BUILD "/tests/check-traffic.pe"),
            .env = LIST("SHMEM_DEBUG=1"));
    cr_assert_eq(count_occurrences(job.out, "\n"), 2);
    for (const char *line = job.out; *line; line = strchr(line, '\n') + 1)
        EXPECT_CONTAINS(job.err, format_text("%.*s\n", (int)strcspn(line, "\n"), line));
}
