/* Bodies of shmemx_forall that end the job, or need a process of their own. The argument names one. */
#include <shmemx.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static const char *scenario;
static long word, psync[SHMEM_SYNC_SIZE];
static volatile char *page;
static size_t started, ended, most_in_flight;

static bool is(const char *name) { return strcmp(scenario, name) == 0; }

static long recurse(long depth) // NOLINT(misc-no-recursion)
{
    volatile char frame[1024];
    frame[depth % 1024] = 1;
    long below = depth ? recurse(depth - 1) : 0;
    return below + frame[depth % 1024];
}

static void make_page_writable(int number, siginfo_t *info, void *context)
{
    (void)context;
    if (number != SIGSEGV || info->si_addr != page || mprotect((void *)page, 1, PROT_READ | PROT_WRITE) != 0)
        _exit(3);
}

static void misbehave(void)
{
    shmem_team_t team;
    shmemx_counter_t counter;
    if (is("shmem_barrier_all"))
        shmem_barrier_all();
    else if (is("shmem_barrier"))
        shmem_barrier(0, 0, shmem_n_pes(), psync);
    else if (is("shmem_malloc"))
        shmem_malloc(8);
    else if (is("shmem_team_split_strided"))
        shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, 1, NULL, 0, &team);
    else if (is("shmemx_counter_create"))
        shmemx_counter_create(&counter);
    else if (is("shmem_finalize"))
        shmem_finalize();
    else if (is("deep"))
        recurse(1000);
    else if (is("handled") || is("unhandled"))
        *page = 1;
    else if (is("exit"))
        exit(0);
    else if (is("global_exit"))
        shmem_global_exit(7);
    else if (is("deadlock"))
        shmem_long_wait_until(&word, SHMEM_CMP_EQ, 1);
}

static void body(size_t index, void *unused)
{
    (void)unused;
    if (++started - ended > most_in_flight)
        most_in_flight = started - ended;
    shmem_long_g(&word, (shmem_my_pe() + 1) % shmem_n_pes());
    /* On one host, only the first iterations have small stacks. */
    if (index / 2 == (is("deep") ? 3 : 100))
        misbehave();
    ended++;
}

int main(int argc, char **argv)
{
    scenario = argv[argc - 1];
    page = mmap(NULL, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    shmem_init();
    if (is("exit")) /* so that the handler is newer than any of the library's */
        shmemx_forall(1, body, NULL);
    atexit(shmem_finalize);
    if (is("handled"))
        sigaction(SIGSEGV, &(struct sigaction){ .sa_sigaction = make_page_writable, .sa_flags = SA_SIGINFO },
                  NULL);
    shmemx_forall(2000, body, NULL);
    printf("%zu ended, %zu in flight\n", ended, most_in_flight);
    return 0;
}
