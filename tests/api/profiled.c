/* A profiling tool and its program in one. It replaces a few routines, and prints what they saw. */
#include <pshmem.h>
#include <stdio.h>

static int puts_seen, barriers_seen, waits_seen, blocks_seen;

void shmem_long_p(long *dest, long value, int pe)
{
    puts_seen++;
    pshmem_long_p(dest, value, pe);
}

void shmem_barrier_all(void)
{
    barriers_seen++;
    pshmem_barrier_all();
}

void shmem_long_wait_until(long *ivar, int cmp, long cmp_value)
{
    waits_seen++;
    pshmem_long_wait_until(ivar, cmp, cmp_value);
}

void *shmalloc(size_t size)
{
    blocks_seen++;
    return pshmalloc(size);
}

int main(void)
{
    start_pes(0);
    long *word = shmalloc(sizeof *word);
    *word = 0;
    shmem_barrier_all();
    shmem_p(word, 5, (shmem_my_pe() + 1) % shmem_n_pes());
    shmem_wait_until(word, SHMEM_CMP_NE, 0);
    long got = *word;
    shmem_free(word);
    printf("got %ld after %d %d %d %d\n", got, puts_seen, barriers_seen, waits_seen, blocks_seen);
    return 0;
}
