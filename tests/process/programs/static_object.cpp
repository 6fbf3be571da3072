// main initialises, and a static object's destructor finalizes.
#include <cstdio>
#include <shmem.h>

static long total;

static struct Runtime {
    ~Runtime()
    {
        shmem_barrier_all();
        if (shmem_long_g(&total, 0) == shmem_n_pes())
            std::puts("finished");
        shmem_finalize();
    }
} runtime;

int main()
{
    shmem_init();
    shmem_long_atomic_inc(&total, 0);
}
