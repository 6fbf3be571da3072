/* Jobs that must be refused at start, and large ones that must not. */
#include "base/compiler.h"
#include "support.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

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

Test(start, an_ignored_variable_is_named_once)
{
    struct outcome job = RUN(.program = "endings", .pes = 3,
                             .env = LIST("SHMEM_OFI_STX_MAX=4", "SHMEM_CC=cc", "SHMEM_OFI_DOMAIN=lo"));
    EXPECT_STATUS(job, 0);
    EXPECT_ONE_LINE(job, "warning", "SHMEM_OFI_STX_MAX", "ignored");
}

Test(start, sandias_variables_choose_the_provider_and_domain)
{
    struct outcome job = RUN(.program = "endings", .pes = 2, .path = PATH_FABRIC,
                             .env = LIST("SHMEM_PROVIDER", "SHMEM_INTERFACE", "SHMEM_OFI_PROVIDER=sockets",
                                         "SHMEM_OFI_DOMAIN=l[o]", "SHMEM_DEBUG=1"));
    EXPECT_STATUS(job, 0);
    EXPECT_CONTAINS(job.err, "provider sockets on lo");
}

static struct outcome allocate(const char *setting, long bytes, enum path path)
{
    return RUN(.program = "heap-size", .argv = LIST(format_text("%ld", bytes)), .pes = 4, .path = path,
               .env = LIST(format_text("SHMEM_SYMMETRIC_SIZE=%s", setting)));
}

Test(start, the_heap_that_is_asked_for_is_given_or_refused)
{
    skip_under_sanitizer();
    struct outcome job = allocate("1e7", 10000000, PATH_SHARED);
    EXPECT_STATUS(job, 0);
    cr_expect_str_empty(job.err, "%s", job.err);
    long half_of_memory = sysconf(_SC_PHYS_PAGES) / 2 * sysconf(_SC_PAGESIZE);
    for (enum path path = PATH_SHARED; path <= PATH_FABRIC; path *= 2) {
        job = allocate(format_text("%ld", half_of_memory), half_of_memory, path);
        EXPECT_STATUS(job, 0);
        EXPECT_ONE_LINE(job, "warning", "SHMEM_SYMMETRIC_SIZE", "memory");
    }
    job = allocate("5t", 1, PATH_SHARED);
    EXPECT_STATUS(job, 1);
    EXPECT_ONE_LINE(job, "SHMEM_SYMMETRIC_SIZE", "4 TiB");
}

Test(start, one_of_several_processes_never_runs_alone)
{
    static const char *const launches[][2] = {
        { "SLURM_STEP_NUM_TASKS=4 SLURM_PROCID=0", "srun --mpi=pmi2" },
        { "SLURM_STEP_NUM_TASKS=4 SLURM_PROCID=0 PMI_SIZE=4 PMI_RANK=0", "srun --mpi=pmi2" },
        { "PMI_SIZE=4", "the launcher started this process (PMI_SIZE=4) without PMIx" },
        { "PMI_RANK=0", "PMI_RANK=0" },
        { "OMPI_COMM_WORLD_SIZE=2", "OMPI_COMM_WORLD_SIZE=2" },
        { "FLUX_JOB_SIZE=4 FLUX_TASK_RANK=0", "flux run" },
        { "PALS_RANKID=0 PALS_LOCAL_SIZE=1", "--pmi=pmix" },
        { "PALS_RANKID=0 PMI_SIZE=4 PMI_RANK=0", "--pmi=pmix" },
        { "ALPS_APP_PE=0", "aprun" },
        { "PMI_FD=99 PMI_RANK=0 PMI_SIZE=2", "PMI_FD=99" },
        { "PMI_FD=0 PMI_RANK=0 PMI_SIZE=2", "PMI_FD=0" },
        { "PMI_FD=0 PMI_RANK=0", "PMI_SIZE" },
        { "PMI_PORT=nonsense PMI_ID=0", "HOST:PORT" },
    };
    for (size_t i = 0; i < TW_COUNT(launches); i++) {
        struct outcome job = SHELL("%s " ENDINGS, launches[i][0]);
        EXPECT_STATUS(job, 1);
        EXPECT_ONE_LINE(job, launches[i][1]);
    }
    EXPECT_STATUS(SHELL("FLUX_JOB_SIZE=1 FLUX_TASK_RANK=0 " ENDINGS " && PALS_RANKID=0 PMI_SIZE=1 " ENDINGS),
                  0);
}

#define GREETING "cmd=response_to_init rc=0\nkvsname=job  cmd=my_kvsname\n"

Test(start, a_pmi_server_that_refuses_or_leaves_is_an_error)
{
    static const char *const servers[][2] = {
        { "cmd=response_to_init rc=-1 msg=no_such_version\n", "no_such_version" },
        { "cmd=response_to_init", "closed the connection" },
        { GREETING "cmd=maxes keylen_max=64 vallen_max=4\n", "vallen_max=4" },
        { GREETING "cmd=maxes keylen_max=64 vallen_max=1024\ncmd=put_result rc=1 msg=full\n", "msg=full" },
    };
    for (size_t i = 0; i < TW_COUNT(servers); i++) {
        int ends[2];
        cr_assert(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
        cr_assert(dprintf(ends[0], "%s", servers[i][0]) > 0 && shutdown(ends[0], SHUT_WR) == 0);
        struct outcome job = RUN(.program = "endings",
                                 .env = LIST(format_text("PMI_FD=%d", ends[1]), "PMI_RANK=0", "PMI_SIZE=2"));
        EXPECT_STATUS(job, 1);
        EXPECT_ONE_LINE(job, servers[i][1]);
    }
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
