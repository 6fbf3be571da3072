/* Jobs under launchers that speak PMI-1. They run on the test cluster, since Hydra listens on every
 * interface. */
#include "support.h"

#define HYDRA "mpiexec.hydra -launcher ssh -launcher-exec $(command -v on) -hosts ash:2,birch:1"

static void skip_without_hydra(void) { skip_without("mpiexec.hydra"); }

TestSuite(hydra, .init = skip_without_hydra);

Test(hydra, runs_a_job_through_a_descriptor)
{
    expect_neighbours(ON_CLUSTER(HYDRA " -n 5 " TRAFFIC), LIST("yynyy", "yynyy", "nnynn", "yynyy", "yynyy"));
}

Test(hydra, runs_a_job_through_a_port)
{
    expect_neighbours(ON_CLUSTER(HYDRA " -pmi-port -n 3 " TRAFFIC), LIST("yyn", "yyn", "nny"));
}

/* With 4 PEs, the last is on the host of PEs 0 and 1. */
Test(hydra, a_wrong_guess_of_one_host_costs_one_fence)
{
    for (int pes = 3; pes <= 4; pes++) {
        struct outcome counted = ON_CLUSTER("SHMEM_INTERFACE=eth0 SHMEM_SHARED_PES=2 " HYDRA
                                            " -pmi-port -n %d " TWILL_BUILD "/tests/counts.pe",
                                            pes);
        EXPECT_STATUS(counted, 0);
        cr_expect_eq(count_occurrences(counted.out, pes == 3 ? " fences=2 " : " fences=3 "), pes, "%s",
                     counted.out);
    }
}

Test(hydra, a_job_may_finalize_and_start_again)
{
    EXPECT_STATUS(ON_CLUSTER("mpiexec.hydra -n 3 " TWILL_BUILD "/tests/api-restart.pe"), 0);
}

Test(hydra, global_exit_gives_its_status_and_all_output)
{
    for (int status = 0; status <= 6; status += 6) {
        struct outcome job = ON_CLUSTER(HYDRA " -n 3 " ENDINGS " global_exit 2 %d", status);
        EXPECT_STATUS(job, status);
        cr_expect_eq(count_occurrences(job.out, "buffered this"), 3, "%s", job.out);
    }
}

Test(hydra, a_pe_that_exits_with_a_failure_ends_the_other_hosts)
{
    struct outcome job = ON_CLUSTER("SHMEM_PEER_TIMEOUT=0 " HYDRA " -n 3 " ENDINGS " exit 2 5");
    EXPECT_STATUS(job, 5);
    EXPECT_CONTAINS(job.out, "PE 2 of 3 buffered this\n");
}

Test(hydra, an_error_is_reported_once_with_status_1)
{
    struct outcome job = ON_CLUSTER(HYDRA " -n 3 " ENDINGS " error");
    EXPECT_STATUS(job, 1);
    cr_expect_eq(count_occurrences(job.err, "twill: "), 1, "%s", job.err);
    job = ON_CLUSTER(HYDRA " -n 3 sh -c '[ $PMI_RANK = 0 ] && export SHMEM_BATCH=x; exec " ENDINGS "'");
    EXPECT_STATUS(job, 1);
    EXPECT_CONTAINS(job.err, "SHMEM_BATCH");
}

Test(hydra, a_program_started_by_a_pe_cannot_take_its_place)
{
    struct outcome job = ON_CLUSTER("COMMAND=" ENDINGS " mpiexec.hydra -n 2 " ENDINGS " run_command 0");
    EXPECT_STATUS(job, 9);
    EXPECT_CONTAINS(job.err, "PMI_FD");
    job = ON_CLUSTER("COMMAND='" OSHRUN " -n 3 " ENDINGS "' mpiexec.hydra -n 2 " ENDINGS " run_command 0");
    EXPECT_STATUS(job, 0);
    EXPECT_CONTAINS(job.out, "PE 2 of 3");
}

Test(hydra, shares_its_connection_with_mpich_or_says_why_not)
{
    skip_under_sanitizer();
    skip_without("mpicc.mpich");
    const char *hybrid = format_text("%s/hybrid", scratch_directory());
    EXPECT_STATUS(SHELL("SHMEM_CC=mpicc.mpich " OSHCC " " PROGRAMS "/hybrid.c -o %s", hybrid), 0);
    struct outcome job =
        ON_CLUSTER("for first in mpi shmem; do for last in mpi shmem; do "
                   "UCX_TLS=self,posix mpiexec.hydra -n 2 %s $first $last || exit; done; done",
                   hybrid);
    EXPECT_STATUS(job, 0);
    cr_expect_eq(count_occurrences(job.out, "rank agrees, sum 3\n"), 8, "%s%s", job.out, job.err);
    job = ON_CLUSTER(
        "SHMEM_SHARED_PES=1 SHMEM_INTERFACE=lo UCX_TLS=self,posix mpiexec.hydra -n 4 %s shmem mpi", hybrid);
    EXPECT_STATUS(job, 0);
    cr_expect_eq(count_occurrences(job.out, "rank agrees, sum 10\n"), 4, "%s%s", job.out, job.err);
    job = ON_CLUSTER("mpiexec.hydra -pmi-port -n 2 %s shmem mpi", hybrid);
    cr_expect_gt(job.status, 0);
    EXPECT_CONTAINS(job.err, "only one PMI client");
    job = ON_CLUSTER("UCX_TLS=self,posix " OSHRUN " -n 2 %s shmem mpi", hybrid);
    cr_expect(strstr(job.out, "rank agrees") || count_occurrences(job.err, "lacks PMIx") == 1, "%s", job.err);
}

Test(pmi2, slurm_runs_jobs_and_hydra_runs_one_inside_a_step)
{
    skip_without_slurm();
    skip_without_hydra();
    const char *steps = write_script(
        "steps", "srun --mpi=pmi2 -N 3 -n 5 --distribution=cyclic " TRAFFIC " || exit\n"
                 "srun --mpi=pmi2 -N 2 -n 3 " ENDINGS " global_exit 2 6; echo global exit: $?\n"
                 "srun --mpi=pmi2 -N 2 -n 3 " ENDINGS " signal 2 9 || echo killed PE: failed\n"
                 "srun --mpi=pmi2 -N 2 -n 3 " ENDINGS " error || echo error: failed\n"
                 "srun --mpi=pmix -n 1 mpiexec.hydra -launcher fork -hosts localhost -n 4 " ENDINGS);
    struct outcome job = ON_CLUSTER("SHMEM_PEER_TIMEOUT=0 slurm %s", steps);
    expect_neighbours(job, LIST("ynnyn", "nynny", "nnynn", "ynnyn", "nynny"));
    const char *results[] = { "global exit: 6\n", "killed PE: failed\n", "error: failed\n", "PE 3 of 4" };
    for (size_t i = 0; i < sizeof results / sizeof *results; i++)
        EXPECT_CONTAINS(job.out, results[i]);
    cr_expect_eq(count_occurrences(job.err, "shmem_long_p"), 1, "%s", job.err);
}
