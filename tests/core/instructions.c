/* Runs under callgrind on PE 0, which counts the instructions in each measured_ function. PE 0 comes last to
 * every call, so it has the most to do and does not wait. */
#include <shmem.h>
#include <unistd.h>

enum { ROUNDS = 4, MOST_PES = 256 };

static long word, sum, collected[MOST_PES], ready;

#define MEASURED static __attribute__((noinline)) void
MEASURED measured_barrier(void) { shmem_barrier_all(); }
MEASURED measured_sum(void) { shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &sum, &word, 1); }
MEASURED measured_collect(void) { shmem_long_collect(SHMEM_TEAM_WORLD, collected, &word, 1); }

int main(void)
{
    void (*const calls[])(void) = { measured_barrier, measured_sum, measured_collect };
    shmem_init();
    long pes = shmem_n_pes();
    word = 1;
    for (long i = 0; i < 3 * ROUNDS && pes <= MOST_PES; i++) {
        if (shmem_my_pe() == 0) {
            shmem_long_wait_until(&ready, SHMEM_CMP_GE, (i + 1) * (pes - 1));
            usleep(50000);
        } else {
            shmem_long_atomic_inc(&ready, 0);
        }
        calls[i / ROUNDS]();
    }
    shmem_finalize();
    return sum != pes || collected[pes - 1] != 1;
}
