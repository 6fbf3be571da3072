/* Jobs in which one PE leaves while another is still at work. The argument names the scenario. */
#include <pthread.h>
#include <shmem.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { STATUS = 7, DELAY_US = 200000 };

static long *block, never;
static int pids[4];
static shmem_team_t team;
static shmem_ctx_t ctx;

static void free_block(void)
{
    shmem_ctx_destroy(ctx);
    shmem_team_destroy(team);
    shmem_free(block);
    puts("freed");
}

static void exit_with_handler(void (*handler)(void))
{
    if (shmem_my_pe() == 0) {
        atexit(handler);
        shmem_global_exit(STATUS);
    }
    shmem_long_wait_until(&never, SHMEM_CMP_NE, 0);
}

static void signal_pe(int pe, int signal_number)
{
    kill(pids[pe], signal_number);
    usleep(DELAY_US);
}

/* PE 2 waits long for PE 1, and next looks only when PE 1 has sent its part and gone on to finalize. */
static void *let_pe_1_overtake(void *unused)
{
    usleep(DELAY_US);
    signal_pe(2, SIGSTOP);
    signal_pe(1, SIGCONT);
    signal_pe(2, SIGCONT);
    return unused;
}

/* For 4 PEs, of which the first 3 are neighbours. */
static void scan_last(void)
{
    static long one = 1, sum;
    shmem_int_p(&pids[shmem_my_pe()], getpid(), 3);
    shmem_long_sum_inscan(SHMEM_TEAM_WORLD, &sum, &one, 1); /* makes the connections */
    shmem_barrier_all();
    pthread_t director;
    int directing = shmem_my_pe() == 3;
    if (directing) {
        usleep(DELAY_US);
        signal_pe(1, SIGSTOP);
        pthread_create(&director, NULL, let_pe_1_overtake, NULL);
    }
    shmem_long_sum_inscan(SHMEM_TEAM_WORLD, &sum, &one, 1);
    if (directing) {
        pthread_join(director, NULL);
        printf("sum %ld\n", sum);
    }
}

int main(int argc, char **argv)
{
    const char *scene = argc > 1 ? argv[1] : "";
    int returning = strcmp(scene, "free_after_return") == 0;
    if (returning)
        atexit(free_block); /* runs after the library's own handler, as a global's destructor does */
    shmem_init();
    block = shmem_malloc(sizeof *block);
    shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, shmem_n_pes(), NULL, 0, &team);
    shmem_team_create_ctx(team, 0, &ctx);
    if (returning)
        return 0;
    if (strcmp(scene, "free_in_handler") == 0)
        exit_with_handler(free_block);
    else if (strcmp(scene, "barrier_in_handler") == 0)
        exit_with_handler(shmem_barrier_all);
    else
        scan_last();
    shmem_finalize();
    return 0;
}
