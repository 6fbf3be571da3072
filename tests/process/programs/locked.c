/* Usage: locked before | after
 * Calls mlockall before or after shmem_init, and requires that the unused heaps are not resident. Exits with
 * 77 if it may not lock so much. */
#include "support.h"

#include <shmem.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { BLOCK_BYTES = 24 << 20, FAR_OFFSET = 64 << 20, PROBE_BYTES = 128 << 20 };

/* The probe stands for all that the PE will map. */
static void lock_all(void)
{
    void *probe = mmap(NULL, (size_t)4 << 30, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mlockall(MCL_CURRENT | MCL_FUTURE) != 0)
        _exit(77);
    munmap(probe, (size_t)4 << 30);
}

static bool is_any_resident(char *start, size_t bytes)
{
    size_t pages = bytes / (size_t)sysconf(_SC_PAGESIZE);
    unsigned char *resident = malloc(pages), any = 0;
    REQUIRE(resident && mincore(start, bytes, resident) == 0);
    for (size_t i = 0; i < pages; i++)
        any |= resident[i] & 1;
    free(resident);
    return any;
}

int main(int argc, char **argv)
{
    bool before = argc > 1 && strcmp(argv[1], "before") == 0;
    if (before)
        lock_all();
    shmem_init();
    if (!before)
        lock_all();
    char *block = shmem_align(1 << 16, BLOCK_BYTES);
    shmem_char_p(&block[BLOCK_BYTES - 1], 1, (shmem_my_pe() + 1) % shmem_n_pes());
    shmem_barrier_all();
    REQUIRE(block[BLOCK_BYTES - 1] == 1);
    REQUIRE(!is_any_resident(block + FAR_OFFSET, PROBE_BYTES));
    puts("finished");
}
