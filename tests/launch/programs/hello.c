/* The program that the tools and an installation are tried on. It is also valid C++. */
#include <shmem.h>
#include <stdio.h>

static int from_previous;

/* The library has a function of this name too, which must not clash. */
int tw_fatal(void) { return from_previous; }

int main(void)
{
    shmem_init();
    shmem_int_p(&from_previous, shmem_my_pe(), (shmem_my_pe() + 1) % shmem_n_pes());
    shmem_barrier_all();
    printf("PE %d heard from PE %d\n", shmem_my_pe(), tw_fatal());
    shmem_finalize();
    return 0;
}
