/* Programs that use MPI and OpenSHMEM together. */
#include "support.h"

static void expect_both_orders_work(const char *launcher)
{
    skip_under_sanitizer();
    skip_without("mpicc.openmpi");
    const char *folder = scratch_directory();
    struct outcome build =
        SHELL("SHMEM_CC=mpicc.openmpi " OSHCC " " PROGRAMS "/hybrid.c -o %s/hybrid", folder);
    EXPECT_STATUS(build, 0);
    const char *orders[] = { "mpi shmem", "shmem mpi", "mpi mpi", "shmem shmem" };
    for (int i = 0; i < (is_full_run() ? 4 : 2); i++) {
        struct outcome job =
            SHELL("export TMPDIR=%s OMPI_MCA_oob_tcp_if_include=lo OMPI_MCA_btl_tcp_if_include=lo "
                  "OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader,tcp; %s -n 3 $TMPDIR/hybrid %s",
                  folder, launcher, orders[i]);
        EXPECT_STATUS(job, 0);
        cr_expect_str_empty(job.err, "%s", job.err);
        cr_expect_eq(count_occurrences(job.out, "rank agrees, sum 6\n"), 3, "%s", job.out);
    }
    cr_expect_str_eq(SHELL("ls -A %s", folder).out, "hybrid\n");
}

/* As in a batch script, where Open MPI would expect srun. */
Test(mpi, either_order_under_oshrun)
{
    expect_both_orders_work("SLURM_NODELIST=localhost SLURM_JOBID=1 " OSHRUN);
}

Test(mpi, either_order_under_mpirun) { expect_both_orders_work(MPIRUN); }
