/* The job that bench/run times from outside, as the cost of starting and ending one. */
#include <shmem.h>

int main(void)
{
    shmem_init();
    shmem_finalize();
    return 0;
}
