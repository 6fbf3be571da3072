/* Jobs that must be refused at start, and large ones that must not. */
#include "support.h"

#include <signal.h>
#include <stdlib.h>

/* PE 1 runs its shell words first. */
static struct outcome run_with_odd_pe(const char *words)
{
    return RUN(.argv =
                   LIST("sh", "-c", format_text("if [ $PMIX_RANK = 1 ]; then %s; fi; exec " ENDINGS, words)),
               .pes = 3);
}

Test(start, different_executables_are_refused)
{
    struct outcome job = run_with_odd_pe("exec " TWILL_BUILD "/tests/other-endings.pe");
    EXPECT_STATUS(job, 1);
    EXPECT_ONE_LINE(job, "PE 1", "executable");
}

Test(start, different_builds_are_refused)
{
    /* A copy of the library with another build id, which is what tells builds apart. */
    EXPECT_STATUS(SHELL("cd %s && objcopy --dump-section .note.gnu.build-id=id " TWILL_BUILD
                        "/src/libtwill.so copy && "
                        "printf another | dd of=id bs=1 seek=16 conv=notrunc && "
                        "objcopy --update-section .note.gnu.build-id=id copy libtwill.so.0",
                        scratch_directory()),
                  0);
    struct outcome job = run_with_odd_pe(format_text("export LD_LIBRARY_PATH=%s", scratch_directory()));
    EXPECT_STATUS(job, 1);
    EXPECT_ONE_LINE(job, "PE 1", "different builds");
}

Test(start, settings_that_disagree_are_refused)
{
    const char *settings[] = { "SHMEM_SYMMETRIC_SIZE=9m", "SHMEM_SHARED_PES=1", "SHMEM_ATOMICS=fabric",
                               "SHMEM_CHECK=1" };
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++) {
        struct outcome job = run_with_odd_pe(format_text("export %s", settings[i]));
        EXPECT_STATUS(job, 1);
        EXPECT_ONE_LINE(job, "PE 1", format_text("%.*s", (int)strcspn(settings[i], "="), settings[i]));
    }
}

Test(start, a_bad_setting_is_reported_once)
{
    struct outcome job = RUN(.program = "endings", .pes = 8, .env = LIST("SHMEM_BATCH=perhaps"));
    EXPECT_STATUS(job, 1);
    EXPECT_ONE_LINE(job, "SHMEM_BATCH", "auto|on|off");
}

Test(start, a_launcher_without_pmix_is_refused)
{
    struct outcome job = RUN(.program = "endings", .env = LIST("SLURM_STEP_NUM_TASKS=4", "SLURM_PROCID=0"));
    EXPECT_STATUS(job, 1);
    EXPECT_ONE_LINE(job, "--mpi=pmix");
    job = RUN(.program = "endings", .env = LIST("PMI_SIZE=4"));
    EXPECT_STATUS(job, 1);
    EXPECT_ONE_LINE(job, "PMIx");
}

Test(start, a_batch_script_may_run_one_pe_or_oshrun)
{
    EXPECT_STATUS(RUN(.program = "endings", .env = LIST("SLURM_NTASKS=4", "SLURM_PROCID=0")), 0);
    struct outcome job =
        RUN(.argv = LIST(OSHRUN, "-n", "2", ENDINGS), .pes = 1, .env = LIST("SLURM_STEP_NUM_TASKS=4"));
    EXPECT_STATUS(job, 0);
    EXPECT_CONTAINS(job.out, "PE 1 of 2");
}

static struct outcome run_from_pe_1(const char *command)
{
    return RUN(.argv = LIST(ENDINGS, "run_command", "1"), .pes = 2,
               .env = LIST(format_text("COMMAND=%s", command)));
}

Test(start, a_program_started_by_a_pe_cannot_take_its_place)
{
    struct outcome job = run_from_pe_1(ENDINGS);
    EXPECT_STATUS(job, 1);
    EXPECT_ONE_LINE(job, "PE 1", "this PE already", "PMIX_NAMESPACE");
    EXPECT_STATUS(run_from_pe_1("unset PMIX_NAMESPACE; " ENDINGS), 0);
    EXPECT_STATUS(run_from_pe_1(OSHRUN " -n 2 " ENDINGS), 0);
    EXPECT_STATUS(RUN(.argv = LIST("sh", "-c", ENDINGS " && " ENDINGS), .pes = 2), 0);
}

Test(start, a_pmix_store_chosen_for_another_launcher_does_no_harm)
{
    EXPECT_STATUS(RUN(.program = "endings", .pes = 2, .env = LIST("PMIX_MCA_gds=ds21")), 0);
}

Test(start, a_server_that_is_gone_is_an_error)
{
    struct outcome job =
        RUN(.program = "endings",
            .env = LIST("PMIX_NAMESPACE=gone", "PMIX_RANK=0", format_text("TMPDIR=%s", scratch_directory())));
    EXPECT_STATUS(job, 1);
    EXPECT_ONE_LINE(job, "PMIX_NAMESPACE");
}

/* From too little to enough: each job either works or names the limit. */
static void expect_limit_named(const char *option, enum path path, const char *const *values)
{
    skip_under_sanitizer();
    for (const char *const *value = values; *value; value++) {
        struct outcome job =
            RUN(.argv = LIST("sh", "-c", format_text("ulimit %s %s; exec " ENDINGS, option, *value)),
                .pes = 2, .path = path);
        if (job.status == 0 && value != values)
            continue;
        cr_expect(value[1], "ulimit %s %s is enough, but: %s", option, *value, job.err);
        EXPECT_STATUS(job, 1);
        EXPECT_CONTAINS(job.err, format_text("ulimit %s", option));
    }
}

Test(start, too_few_open_files_is_named)
{
    expect_limit_named("-n", PATH_SHARED, LIST("5", "7", "9", "11", "13", "15", "64"));
    expect_limit_named("-n", PATH_FABRIC, LIST("12", "18", "24", "256"));
    struct outcome job = SHELL("ulimit -n 40; " OSHRUN " -n 30 " ENDINGS);
    EXPECT_STATUS(job, 1);
    EXPECT_ONE_LINE(job, "ulimit -n");
}

Test(start, too_little_address_space_is_named)
{
    expect_limit_named("-v", PATH_SHARED, LIST("14000", "20000", "30000", "60000", "1000000"));
    expect_limit_named("-v", PATH_FABRIC, LIST("20000", "40000", "100000", "2000000"));
}

Test(start, too_little_memory_is_named)
{
    expect_limit_named("-d", PATH_SHARED, LIST("6000", "12000", "100000"));
}

Test(start, many_more_pes_than_cores)
{
    struct outcome job = RUN(.program = "endings", .pes = 128, .seconds = 90);
    EXPECT_STATUS(job, 0);
    cr_expect_eq(count_occurrences(job.out, "of 128 buffered this\n"), 128);
}

static long idle_kib_among_128(enum path path)
{
    struct process job =
        START(.program = "endings", .argv = LIST("wait"), .pes = 128, .path = path, .seconds = 120);
    pid_t pe = process_of_pe(command_await_output(&job, "all are up"), 0);
    long kib = strtol(SHELL("sed -n 's/^VmRSS://p' /proc/%d/status", pe).out, NULL, 10);
    kill(job.pid, SIGTERM);
    EXPECT_STATUS(command_finish(&job), 128 + SIGTERM);
    cr_assert_gt(kib, 0);
    return kib;
}

Test(start, an_idle_pe_of_a_large_job_is_small)
{
    skip_unless_slow_tests_are_wanted();
    skip_under_sanitizer();
    cr_expect_lt(idle_kib_among_128(PATH_SHARED), 10 << 10);
    if (is_full_run())
        cr_expect_lt(idle_kib_among_128(PATH_FABRIC), 40 << 10);
}
