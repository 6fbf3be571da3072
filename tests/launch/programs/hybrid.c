/* Usage: hybrid FIRST_IN FIRST_OUT, each "mpi" or "shmem"
 * Uses MPI and OpenSHMEM together, and checks that they agree. The tests build it if Open MPI is there. */
#include <stdio.h>

#if __has_include(<mpi.h>)
#include <mpi.h>
#include <shmem.h>

static int from_previous;

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    if (*argv[1] == 's')
        shmem_init();
    MPI_Init(NULL, NULL);
    if (*argv[1] == 'm')
        shmem_init();

    int rank, size, sum;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    shmem_int_p(&from_previous, rank + 1, (rank + 1) % size);
    shmem_barrier_all();
    MPI_Allreduce(&from_previous, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    if (rank == shmem_my_pe() && size == shmem_n_pes())
        printf("rank agrees, sum %d\n", sum);

    if (*argv[2] == 's')
        shmem_finalize();
    MPI_Finalize();
    if (*argv[2] == 'm')
        shmem_finalize();
    return 0;
}
#endif
