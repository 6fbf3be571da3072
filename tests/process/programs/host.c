/* Usage: host [no_ptrace | main_exits]
 * Loads Twill and initialises it while threads of every awkward kind use the executable's globals. Prints
 * whether the next PE's static data is shared. With no_ptrace, every PE but 0 and 1 is denied that call. */
#include "support.h"

#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <pthread.h>
#include <semaphore.h>
#include <shmem.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

static atomic_long increments, signals_taken;
static atomic_int running;
static atomic_bool stopping;
static char table[8 << 20]; /* makes the move take a while */
static char received[8];
static sem_t semaphore;
static int wake_pipe[2], data_pipe[2];
static long word;

static void *count_with_every_signal_blocked(void *unused)
{
    uint64_t all = UINT64_MAX; /* glibc would leave its own two out */
    syscall(SYS_rt_sigprocmask, SIG_SETMASK, &all, NULL, sizeof all);
    long made = 0;
    for (running++; !stopping; made++)
        increments++;
    REQUIRE(increments == made);
    return unused;
}

static void take_signal(int number) { signals_taken += number == SIGUSR1; }

static void *signal_itself(void *unused)
{
    long sent = 0;
    signal(SIGUSR1, take_signal);
    for (running++; !stopping; sent++)
        raise(SIGUSR1);
    REQUIRE(signals_taken == sent);
    return unused;
}

static void *increment(void *count)
{
    ++*(long *)count;
    return NULL;
}

static void *start_threads(void *unused)
{
    static long ran;
    long started = 0;
    for (running++; !stopping; started++) {
        pthread_t thread;
        REQUIRE(pthread_create(&thread, NULL, increment, &ran) == 0 && pthread_join(thread, NULL) == 0);
    }
    REQUIRE(ran == started);
    return unused;
}

static void *read_into_global(void *unused)
{
    running++;
    REQUIRE(read(data_pipe[0], received, sizeof received) == 5 && strcmp(received, "data") == 0);
    return unused;
}

static void *poll_uninterrupted(void *unused)
{
    running++;
    REQUIRE(poll(&(struct pollfd){ wake_pipe[0], POLLIN, 0 }, 1, 100000) == 1);
    return unused;
}

/* The kernel finds a waiter on a process-shared semaphore by its page, which the move replaces. */
static void *wait_on_global(void *unused)
{
    running++;
    REQUIRE(sem_wait(&semaphore) == 0);
    return unused;
}

static void deny_ptrace(void)
{
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_ptrace, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = { sizeof rules / sizeof *rules, rules };
    REQUIRE(prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) == 0);
    REQUIRE(prctl(PR_SET_SECCOMP, (long)SECCOMP_MODE_FILTER, &filter) == 0);
}

static void use_statics(void *twill)
{
    int pe = LOADED(twill, shmem_my_pe)(), pes = LOADED(twill, shmem_n_pes)();
    for (int target = 0; target < pes; target++)
        LOADED(twill, shmem_long_atomic_inc)(&word, target);
    LOADED(twill, shmem_barrier_all)();
    REQUIRE(word == pes && LOADED(twill, shmem_char_g)(&table[sizeof table - 1], (pe + 1) % pes) == 1);
    printf("PE %d: %s\n", pe, LOADED(twill, shmem_ptr)(&word, (pe + 1) % pes) ? "shared" : "private");
}

static void *run(void *unused)
{
    void *(*const bodies[])(void *) = { count_with_every_signal_blocked,
                                        signal_itself,
                                        start_threads,
                                        read_into_global,
                                        poll_uninterrupted,
                                        wait_on_global };
    enum { THREADS = sizeof bodies / sizeof *bodies };
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        REQUIRE(pthread_create(&threads[i], NULL, bodies[i], NULL) == 0);
    while (running < THREADS)
        usleep(1000);
    void *twill = load_twill(RTLD_LOCAL);
    LOADED(twill, shmem_init)();
    stopping = true;
    REQUIRE(write(data_pipe[1], "data", 5) == 5 && write(wake_pipe[1], "", 1) == 1 &&
            sem_post(&semaphore) == 0);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    use_statics(twill);
    exit(0);
    return unused;
}

int main(int argc, char **argv)
{
    const char *how = argc > 1 ? argv[1] : "", *rank = getenv("PMIX_RANK");
    memset(table, 1, sizeof table);
    REQUIRE(pipe(wake_pipe) == 0 && pipe(data_pipe) == 0 && sem_init(&semaphore, 1, 0) == 0);
    if (strcmp(how, "no_ptrace") == 0 && rank && atoi(rank) >= 2)
        deny_ptrace();
    if (strcmp(how, "main_exits") != 0)
        run(NULL);
    REQUIRE(pthread_create(&(pthread_t){ 0 }, NULL, run, NULL) == 0);
    pthread_exit(NULL);
}
