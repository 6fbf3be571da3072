/* Jobs across the hosts of the test cluster, under each launcher. */
#include "support.h"

Test(hosts, oshrun_hands_over_and_pes_find_the_interface_that_connects)
{
    skip_without("mpirun.openmpi");
    expect_neighbours(ON_CLUSTER(OSHRUN " -n 5 --host ash:2,birch:1,cedar:2 " TRAFFIC),
                      LIST("yynnn", "yynnn", "nnynn", "nnnyy", "nnnyy"));
}

Test(hosts, a_hostfile_and_the_settings_are_forwarded)
{
    skip_without("mpirun.openmpi");
    expect_neighbours(ON_CLUSTER("printf 'ash slots=3\\nbirch slots=1\\n' >$TMPDIR/hosts; SHMEM_SHARED_PES=2 "
                                 "SHMEM_INTERFACE=eth0 " OSHRUN " -n 4 --hostfile $TMPDIR/hosts " TRAFFIC),
                      LIST("yynn", "yynn", "nnyn", "nnny"));
}

Test(hosts, mpirun_may_deal_pes_round_the_hosts)
{
    skip_without("mpirun.openmpi");
    expect_neighbours(ON_CLUSTER(MPIRUN " --host ash:3,birch:2 --map-by node -n 5 " TRAFFIC),
                      LIST("ynyny", "nynyn", "ynyny", "nynyn", "ynyny"));
}

Test(hosts, oshrun_takes_hydras_words_for_hosts_and_placement)
{
    skip_without("mpirun.openmpi");
    expect_neighbours(ON_CLUSTER(OSHRUN " -hosts ash,birch -ppn 2 " TRAFFIC),
                      LIST("yynn", "yynn", "nnyy", "nnyy"));
}

Test(hosts, prrte_runs_a_job)
{
    skip_without("prterun");
    expect_neighbours(
        ON_CLUSTER("prterun --allow-run-as-root --host ash:2,birch:1 --map-by node -n 3 " TRAFFIC),
        LIST("yny", "nyn", "yny"));
}

Test(hosts, global_exit_crosses_hosts)
{
    skip_without("mpirun.openmpi");
    struct outcome job = ON_CLUSTER(OSHRUN " -n 3 --host ash,birch,cedar " ENDINGS " global_exit 1 0");
    EXPECT_STATUS(job, 0);
    cr_expect_eq(count_occurrences(job.out, "buffered this"), 3);
}

Test(hosts, an_error_on_every_pe_is_reported_once)
{
    skip_without("mpirun.openmpi");
    struct outcome job = ON_CLUSTER(OSHRUN " -n 3 --host ash,birch,cedar " ENDINGS " error");
    EXPECT_STATUS(job, 1);
    cr_expect_eq(count_occurrences(job.err, "twill: "), 1, "%s", job.err);
}

Test(hosts, waiting_for_a_pe_that_never_initialises_is_not_silent)
{
    skip_unless_slow_tests_are_wanted();
    skip_without("mpirun.openmpi");
    const char *program = write_script("absent", "[ $PMIX_RANK = 0 ] || exec sleep 100; exec " ENDINGS);
    struct outcome job = ON_CLUSTER("SHMEM_PEER_TIMEOUT=1 " OSHRUN " -n 2 --host ash,birch %s 2>/run/err & "
                                    "until grep -s twill: /run/err; do sleep 0.1; done",
                                    program);
    EXPECT_CONTAINS(job.out, "shmem_init: still waiting");
}

Test(hosts, killing_oshrun_leaves_nothing_on_any_host)
{
    skip_unless_slow_tests_are_wanted();
    skip_without("mpirun.openmpi");
    struct outcome job =
        ON_CLUSTER(OSHRUN " -n 2 --host ash,birch " ENDINGS
                          " wait >/run/out & until grep -q 'all are up' /run/out; do sleep 0.1; done;"
                          "kill -KILL $!; while grep -qsxE 'oshrun|mpirun.*|orted|prte.*|endings.pe' "
                          "/proc/*/comm; do sleep 0.1; done;"
                          "find $TMPDIR -type f");
    EXPECT_STATUS(job, 0);
    cr_expect_str_empty(job.out, "%s", job.out);
}

Test(hosts, slurm_runs_jobs_and_refuses_one_without_pmix)
{
    skip_without_slurm();
    const char *steps =
        write_script("steps", "srun --mpi=pmix -N 3 -n 5 --distribution=cyclic " TRAFFIC " || exit\n"
                              "srun --mpi=pmix -N 2 -n 3 " ENDINGS " global_exit 1 0; echo global exit: $?\n"
                              "srun --mpi=pmix -N 2 -n 3 " ENDINGS " global_exit 2 6; echo global exit: $?\n"
                              "srun --mpi=pmix -N 2 -n 3 " ENDINGS " signal 2 9 || echo killed PE: failed\n"
                              "srun --mpi=pmix -N 2 -n 3 " ENDINGS " exit 1 5 || echo early exit: failed\n"
                              "srun --mpi=pmix -N 2 -n 3 " ENDINGS " error || echo error: failed\n"
                              "srun --mpi=none -N 2 -n 3 " ENDINGS "; echo no PMIx: $?");
    struct outcome job = ON_CLUSTER("slurm %s", steps);
    expect_neighbours(job, LIST("ynnyn", "nynny", "nnynn", "ynnyn", "nynny"));
    const char *results[] = { "global exit: 0\n",     "global exit: 6\n", "killed PE: failed\n",
                              "early exit: failed\n", "error: failed\n",  "no PMIx: 1\n" };
    for (size_t i = 0; i < sizeof results / sizeof *results; i++)
        EXPECT_CONTAINS(job.out, results[i]);
    EXPECT_CONTAINS(job.err, "task 2: Killed");
    cr_expect_null(strstr(job.err, "SHMEM_PEER_TIMEOUT"), "%s", job.err);
    cr_expect_eq(count_occurrences(job.err, "shmem_long_p"), 1, "%s", job.err);
    cr_expect_eq(count_occurrences(job.err, "Use srun --mpi=pmix"), 1, "%s", job.err);
}

Test(hosts, the_benchmarks_run_under_a_launcher)
{
    skip_unless_slow_tests_are_wanted();
    skip_without("mpirun.openmpi");
    struct outcome run = ON_CLUSTER(
        TWILL_SOURCE
        "/bench/run --twill " TWILL_BIN " --launcher '" MPIRUN " --host ash,birch' "
        "--rounds 1 --milliseconds 1 --output $TMPDIR kernels get_latency && cat $TMPDIR/results.csv");
    EXPECT_STATUS(run, 0);
    EXPECT_CONTAINS(run.out, "cluster,bucket_sort,throughput,4,2,twill,1,");
    EXPECT_CONTAINS(run.out, "cluster,get_latency,latency,4194304,2,twill,1,");
}
