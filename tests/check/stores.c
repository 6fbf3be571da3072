/* Programs for AddressSanitizer and valgrind. Only PE 1 makes each mistake, with plain stores. */
#include "scenario.h"

#include <stdlib.h>

static __attribute__((noinline)) void store(long *word)
{
    if (me == 1)
        *(volatile long *)word = 1;
}

SCENARIO(past_a_block_that_another_follows)
{
    long *block = shmem_malloc(8 * sizeof *block);
    shmem_malloc(8 * sizeof *block);
    store(&block[8]);
}

SCENARIO(past_a_block_that_has_grown)
{
    long *block = shmem_malloc(8 * sizeof *block);
    shmem_malloc(8 * sizeof *block);
    block = shmem_realloc(block, 16 * sizeof *block);
    store(&block[16]);
}

SCENARIO(after_free)
{
    long *block = shmem_malloc(8 * sizeof *block);
    shmem_free(block);
    shmem_malloc(8 * sizeof *block);
    store(block);
}

SCENARIO(past_a_block_then_after_free)
{
    past_a_block_that_another_follows();
    after_free();
}

SCENARIO(leak)
{
    static void *volatile pointer;
    for (int i = 0; i < 10; i++)
        pointer = malloc(100);
    pointer = pointer ? NULL : pointer;
}

/* Each PE checks what the other has put, so their heaps must have one layout. */
static void exchange(long *block, size_t count)
{
    for (size_t i = 0; i < count; i++)
        shmem_long_p(&block[i], (long)i + 1, 1 - me);
    shmem_barrier_all();
    for (size_t i = 0; i < count; i++)
        if (block[i] != (long)i + 1)
            abort();
}

SCENARIO(correct)
{
    for (int round = 0; round < 2; round++) {
        long *first = shmem_malloc(3 * sizeof *first), *second = shmem_calloc(5, sizeof *second);
        exchange(second, 5);
        exchange(first = shmem_realloc(first, 100 * sizeof *first), 100);
        exchange(first = shmem_realloc(first, 200 * sizeof *first), 200);
        exchange(first = shmem_realloc(first, 7 * sizeof *first), 7);
        shmem_free(second);
        exchange(shmem_align(4096, 9 * sizeof *first), 9);
        if (round == 0) {
            shmem_finalize();
            shmem_init();
        }
    }
    *(void **)shmem_malloc(sizeof(void *)) = malloc(100); /* reachable, from the heap alone */
    printf("PE %d is right\n", me);
    exit(0);
}
