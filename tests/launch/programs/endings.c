/* Usage: endings HOW [PE [NUMBER]]
 * A job that ends in the named way. PE is the one that acts, or -1 for all; NUMBER is a status or signal. */
#include <pthread.h>
#include <shmem.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef ANOTHER_PROGRAM
long table[4096] = { 1 };
#endif

static const char *how;
static int actor, number;
static long word;

static bool is(const char *name) { return strcmp(how, name) == 0; }

static bool acts(int pe) { return actor < 0 || pe == actor; }

static void announce(void)
{
    printf("PE %d is process %d\n", shmem_my_pe(), getpid());
    fflush(stdout);
    shmem_barrier_all();
    if (shmem_my_pe() == 0)
        puts("all are up");
    fflush(stdout);
}

static void stop(pid_t process)
{
    char path[64], state = 0;
    snprintf(path, sizeof path, "/proc/%d/stat", process);
    kill(process, SIGSTOP);
    for (FILE *file; state != 'T' && (file = fopen(path, "r")); fclose(file))
        if (fscanf(file, "%*d %*s %c", &state) != 1)
            abort();
}

static void act_while_initialised(void)
{
    if (is("exit"))
        exit(number);
    if (is("quick_exit"))
        _exit(number);
    if (is("signal"))
        raise(number);
    if (is("global_exit_past_stopped_pe"))
        stop((pid_t)shmem_long_g(&word, (shmem_my_pe() + 1) % shmem_n_pes()));
    if (is("global_exit") || is("global_exit_past_stopped_pe"))
        shmem_global_exit(number);
    if (is("run_command") && system(getenv("COMMAND")) != 0)
        exit(9);
    if (is("error"))
        shmem_long_p(&word, 1, shmem_n_pes());
}

static void *outlive_main(void *unused)
{
    usleep(100000);
    puts("a thread outlived main");
    return unused;
}

static void end_main_thread(void)
{
    if (pthread_create(&(pthread_t){ 0 }, NULL, outlive_main, NULL) != 0)
        abort();
    pthread_exit(NULL);
}

int main(int argc, char **argv)
{
    how = argc > 1 ? argv[1] : "finalize";
    actor = argc > 2 ? atoi(argv[2]) : -1;
    number = argc > 3 ? atoi(argv[3]) : 0;
    if (is("exit_before_init") && acts(atoi(getenv("PMIX_RANK"))))
        return number;
    if (is("call_before_init"))
        shmem_barrier_all();

    shmem_init();
    int pe = shmem_my_pe();
    if (is("wait")) {
        announce();
        for (;;)
            pause();
    }
    word = getpid();
    printf("PE %d of %d buffered this\n", pe, shmem_n_pes());
    shmem_barrier_all();
    if (acts(pe))
        act_while_initialised();
    shmem_barrier_all();
    if (is("pthread_exit"))
        end_main_thread();
    shmem_finalize();

    if (is("pthread_exit_after_finalize"))
        end_main_thread();
    if (is("init_again") && !acts(pe))
        shmem_init();
    if (is("exit_after_finalize")) {
        if (acts(pe))
            return number;
        usleep(200000);
        printf("PE %d finished\n", pe);
    }
    return 0;
}
