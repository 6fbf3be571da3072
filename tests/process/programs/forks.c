/* Forks before and after shmem_init, with handlers that write the executable's globals. They are a shared
 * library's or, with OWN_HANDLERS, the executable's. Prints whether the child saw the prepare handler's
 * write, and whether the next PE's static data is shared. */
#include "hooks.h"
#include "support.h"

#include <pthread.h>
#include <shmem.h>
#include <signal.h>
#include <sys/wait.h>

#ifdef DLOPEN
static void *twill;
#define TWILL(name) LOADED(twill, name)
#else
#define TWILL(name) name
#endif

static volatile int prepared, in_parent, in_child;
static long word;

static void prepare(void) { prepared = 1; }
static void parent(void) { in_parent = 1; }
static void child(void) { in_child = 1; }

static void on_fault(int number) { _exit(number); }

static bool signals_are_untouched(void)
{
    struct sigaction action;
    sigset_t mask;
    return sigaction(SIGSEGV, NULL, &action) == 0 && action.sa_handler == on_fault &&
           sigprocmask(SIG_BLOCK, NULL, &mask) == 0 && sigismember(&mask, SIGSEGV);
}

static bool child_sees_prepare(void)
{
    int status;
    prepared = in_parent = in_child = 0;
    pid_t process = fork();
    REQUIRE(process >= 0 && signals_are_untouched());
    if (process == 0) {
        REQUIRE(in_child && !in_parent);
        word = -1;
        _exit(prepared);
    }
    REQUIRE(waitpid(process, &status, 0) == process && WIFEXITED(status) && WEXITSTATUS(status) <= 1);
    REQUIRE(prepared && in_parent && !in_child && word != -1);
    return WEXITSTATUS(status);
}

int main(void)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    signal(SIGSEGV, on_fault);
#ifdef OWN_HANDLERS
    pthread_atfork(prepare, parent, child);
#else
    hooks_set((struct hooks){ prepare, parent, child, NULL });
#endif
#ifdef DLOPEN
    twill = load_twill(RTLD_GLOBAL);
#endif
    bool seen = child_sees_prepare();
    TWILL(shmem_init)();
    seen &= child_sees_prepare();
    int next = (TWILL(shmem_my_pe)() + 1) % TWILL(shmem_n_pes)();
    TWILL(shmem_long_p)(&word, 7, next);
    TWILL(shmem_barrier_all)();
    REQUIRE(word == 7);
    printf("child %s %s\n", seen ? "prepared" : "unprepared",
           TWILL(shmem_ptr)(&word, next) ? "shared" : "private");
}
