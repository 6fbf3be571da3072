/* Usage: traffic [ROUNDS [COMMAND]]
 * Each PE counts into its successor and passes it blocks, then checks that nothing was lost or repeated.
 * Half way through, PE 0 runs the shell command, with the last PE's process id in $LAST_PE. */
#include <shmem.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { BLOCK_WORDS = 20000, ADDS = 100 };

static long fetched, added, process, block[BLOCK_WORDS];

static void require(int held, const char *what)
{
    if (!held) {
        fprintf(stderr, "PE %d: wrong %s\n", shmem_my_pe(), what);
        shmem_global_exit(3);
    }
}

static void disturb(const char *command)
{
    char text[32];
    snprintf(text, sizeof text, "%ld", shmem_long_g(&process, shmem_n_pes() - 1));
    setenv("LAST_PE", text, 1);
    require(system(command) == 0, "status of the command");
}

/* One letter for each PE: whether this one shares memory with it. */
static void report_neighbours(void)
{
    printf("PE %d maps ", shmem_my_pe());
    for (int pe = 0; pe < shmem_n_pes(); pe++)
        putchar(shmem_ptr(&added, pe) ? 'y' : 'n');
    putchar('\n');
}

int main(int argc, char **argv)
{
    long rounds = argc > 1 ? atol(argv[1]) : 4;
    shmem_init();
    int me = shmem_my_pe(), pes = shmem_n_pes(), next = (me + 1) % pes, previous = (me + pes - 1) % pes;
    long *inbox = shmem_malloc(sizeof block), job = getenv("JOB_MARK") ? atol(getenv("JOB_MARK")) : 0;
    require(inbox != NULL, "allocation");
    process = getpid();
    shmem_barrier_all();

    for (long round = 0; round < rounds; round++) {
        if (round == rounds / 2 && me == 0 && argc > 2)
            disturb(argv[2]);
        require(shmem_long_atomic_fetch_inc(&fetched, next) == round, "fetched count");
        for (int i = 0; i < ADDS; i++)
            shmem_long_atomic_add(&added, 1, next);
        for (long i = 0; i < BLOCK_WORDS; i++)
            block[i] = job + round * pes + me + i;
        shmem_long_put(inbox, block, BLOCK_WORDS, next);
        shmem_barrier_all();
        for (long i = 0; i < BLOCK_WORDS; i++)
            require(inbox[i] == job + round * pes + previous + i, "block");
        require(added == (round + 1) * ADDS, "sum");
        shmem_barrier_all();
    }
    report_neighbours();
    shmem_finalize();
    return 0;
}
