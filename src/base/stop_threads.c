/* A process cannot trace its own threads, so a child that shares its memory does. The caller is suspended
 * meanwhile, as in vfork, and the threads resume when the child exits. The child makes raw system calls,
 * since a wrapper from a sanitizer or a profiler could want a lock that a stopped thread holds. */
#include "base/stop_threads.h"

#include "base/sleep.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define STOP_TIMEOUT_NS                                                                \
    (10 * TW_SECOND) /* a thread in an uninterruptible system call stops only after it \
                      */
#define POLL_NS (200 * TW_MICROSECOND)
enum { TRACER_STACK_BYTES = 256 << 10 };

/* glibc's other name for clone. ThreadSanitizer takes the usual one for a fork. */
int unwrapped_clone(int (*body)(void *), void *stack, int flags, void *argument, ...) __asm__("__clone");

struct tracer {
    void (*function)(void *);
    void *argument;
    pid_t process, caller;
    int tasks; /* the process's /proc/self/task */
    bool refused, called;
};

/* A task directory has two links, and one more for each thread. */
static long thread_count(int directory, const char *path)
{
    struct stat status;
    return syscall(SYS_newfstatat, directory, path, &status, 0) == 0 ? (long)status.st_nlink - 2 : -1;
}

bool tw_is_only_thread(void) { return thread_count(AT_FDCWD, "/proc/self/task") == 1; }

static bool has_exited(const struct tracer *tracer, pid_t thread)
{
    char path[32], text[128] = "";
    snprintf(path, sizeof path, "%d/stat", (int)thread);
    long file = syscall(SYS_openat, tracer->tasks, path, O_RDONLY);
    if (file < 0)
        return errno == ENOENT || errno == ESRCH;
    syscall(SYS_read, file, text, sizeof text - 1);
    syscall(SYS_close, file);
    const char *name_end = strrchr(text, ')');
    return !name_end || name_end[2] == 'Z' || name_end[2] == 'X';
}

/* Asks the thread to stop, and says whether it has. */
static bool stop_thread(struct tracer *tracer, pid_t thread)
{
    /* Such a main thread stays listed, and can be neither traced nor waited for. */
    if (thread == tracer->process && has_exited(tracer, thread))
        return true;
    /* WNOWAIT leaves a signal that the thread was about to take, to be delivered when it resumes. */
    siginfo_t state = { 0 };
    if (syscall(SYS_waitid, P_PID, thread, &state, WSTOPPED | WEXITED | WNOHANG | WNOWAIT | __WALL, NULL) ==
        0)
        return state.si_pid != 0;
    /* It has gone, or /proc is another PID namespace's and the number means some other process. */
    if (syscall(SYS_tgkill, tracer->process, thread, 0) != 0)
        return false;
    if (syscall(SYS_ptrace, PTRACE_SEIZE, thread, 0L, 0L) == 0)
        syscall(SYS_ptrace, PTRACE_INTERRUPT, thread, 0L, 0L);
    else if (!has_exited(tracer, thread))
        tracer->refused = true;
    return false;
}

/* Threads start and end during the listing, so only the kernel's count shows that none was missed. */
static bool stop_listed_threads(struct tracer *tracer)
{
    _Alignas(struct dirent64) char entries[4096];
    long stopped = 0;
    syscall(SYS_lseek, tracer->tasks, 0L, SEEK_SET);
    for (long bytes; (bytes = syscall(SYS_getdents64, tracer->tasks, entries, sizeof entries)) > 0;) {
        for (long at = 0; at < bytes && !tracer->refused;) {
            const struct dirent64 *entry = (const struct dirent64 *)(entries + at);
            pid_t thread = (pid_t)strtol(entry->d_name, NULL, 10);
            stopped += thread > 0 && thread != tracer->caller && stop_thread(tracer, thread);
            at += entry->d_reclen;
        }
    }
    return thread_count(tracer->tasks, ".") == stopped + 1;
}

static int trace(void *argument)
{
    struct tracer *tracer = argument;
    struct timespec pause = tw_timespec(POLL_NS);
    for (uint64_t paused_ns = 0; !stop_listed_threads(tracer); paused_ns += POLL_NS) {
        if (tracer->refused || paused_ns > STOP_TIMEOUT_NS)
            return 0;
        syscall(SYS_nanosleep, &pause, NULL);
    }
    tracer->called = true;
    tracer->function(tracer->argument);
    return 0;
}

/* The child has no exit signal, so the program's SIGCHLD handler and its waits never see it. */
static void run_tracer(struct tracer *tracer)
{
    char *stack = mmap(NULL, TRACER_STACK_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (stack == MAP_FAILED)
        return;
    tracer->refused = false;
    pid_t child = unwrapped_clone(trace, stack + TRACER_STACK_BYTES, CLONE_VM | CLONE_VFORK, tracer);
    if (child > 0)
        TEMP_FAILURE_RETRY(waitpid(child, NULL, __WALL));
    munmap(stack, TRACER_STACK_BYTES);
}

static bool run_in_tracer(void (*function)(void *), void *argument)
{
    struct tracer tracer = { function, argument, getpid(), (pid_t)syscall(SYS_gettid),
                             .tasks = open("/proc/self/task", O_RDONLY | O_DIRECTORY | O_CLOEXEC) };
    if (tracer.tasks < 0)
        return false;
    run_tracer(&tracer);
    /* Yama lets a child trace its parent only if the parent allows it. That replaces any permission that an
     * MPI library has given, so it is not done unless it is needed. */
    if (tracer.refused && prctl(PR_SET_PTRACER, (unsigned long)tracer.process) == 0) {
        run_tracer(&tracer);
        prctl(PR_SET_PTRACER, 0UL);
    }
    close(tracer.tasks);
    return tracer.called;
}

bool tw_run_with_threads_stopped(void (*function)(void *), void *argument)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool alone = tw_is_only_thread();
    if (alone)
        function(argument);
    bool called = alone || run_in_tracer(function, argument);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return called;
}
