/* Usage: interrupted BEFORE AFTER
 * PE 0 makes one large put between two shell commands. The status is 3 if PE 1 then finds it missing. */
#include <shmem.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char source[100000], dest[sizeof source];

int main(int argc, char **argv)
{
    shmem_init();
    memset(source, 1, sizeof source);
    shmem_barrier_all();
    if (shmem_my_pe() == 0) {
        if (argc != 3 || system(argv[1]) != 0)
            shmem_global_exit(2);
        shmem_putmem_nbi(dest, source, sizeof source, 1);
        if (system(argv[2]) != 0)
            shmem_global_exit(2);
        usleep(200000); /* for the provider to notice, so that the quiet goes over a new connection */
    }
    shmem_barrier_all();
    if (shmem_my_pe() == 1 && memcmp(dest, source, sizeof source) != 0)
        shmem_global_exit(3);
    shmem_finalize();
    return 0;
}
