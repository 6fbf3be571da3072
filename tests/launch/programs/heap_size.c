/* Usage: heap-size BYTES
 * Allocates that much, and reaches the last byte of the next PE's block. */
#include <shmem.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    size_t bytes = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    shmem_init();
    char *block = shmem_malloc(bytes);
    if (!block)
        return 3;
    shmem_char_p(&block[bytes - 1], 'x', (shmem_my_pe() + 1) % shmem_n_pes());
    shmem_barrier_all();
    int status = block[bytes - 1] == 'x' ? 0 : 4;
    shmem_finalize();
    return status;
}
