#include "check/process.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/threads.h"
#include "check/thread.h"

#include <dirent.h>
#include <fcntl.h>
#include <linux/futex.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* The text is empty if the file cannot be read. */
static char *read_task_file(pid_t thread, const char *what, char *text, size_t capacity)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/self/task/%d/%s", (int)thread, what);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t length = file < 0 ? 0 : read(file, text, capacity - 1);
    text[TW_MAX(length, 0)] = '\0';
    if (file >= 0)
        close(file);
    return text;
}

void tw_process_trace(void)
{
    static const char label[] = "Cpus_allowed_list:\t";
    char text[8192], host[256] = "";
    gethostname(host, sizeof host - 1);
    const char *cpus = strstr(read_task_file((pid_t)syscall(SYS_gettid), "status", text, sizeof text), label);
    cpus = cpus ? cpus + strlen(label) : "unknown";
    tw_debug("host %s, process %d, bound to CPUs %.*s", host, (int)getpid(), (int)strcspn(cpus, "\n"), cpus);
}

static bool is_twill_thread(pid_t thread)
{
    char name[20];
    return thread != getpid() && strncmp(read_task_file(thread, "comm", name, sizeof name), TW_THREAD_PREFIX,
                                         strlen(TW_THREAD_PREFIX)) == 0;
}

static bool is_blocked_in_twill(pid_t id)
{
    for (const struct tw_thread *thread = atomic_load(&tw_threads); thread; thread = thread->next)
        if (atomic_load(&thread->id) == id)
            return tw_thread_is_blocked(thread);
    return false;
}

/* True if the thread is in a futex wait with no timeout that only a thread of this process can end: the futex
 * is private, or holds the id of a thread being joined. */
static bool waits_for_another_thread(pid_t thread)
{
    char text[200], *rest = read_task_file(thread, "syscall", text, sizeof text);
    enum { NUMBER, WORD, OPERATION, VALUE, TIME_LIMIT, FIELDS };
    unsigned long call[FIELDS];
    for (int i = 0; i < FIELDS; i++)
        call[i] = strtoul(rest, &rest, 0);
    int command = (int)call[OPERATION] & FUTEX_CMD_MASK;
    if (call[NUMBER] != SYS_futex || call[TIME_LIMIT] ||
        (command != FUTEX_WAIT && command != FUTEX_WAIT_BITSET))
        return false;
    return (call[OPERATION] & FUTEX_PRIVATE_FLAG) ||
           *read_task_file((pid_t)call[VALUE], "comm", text, sizeof text);
}

/* The status file ends with the counts of context switches, which change whenever the thread has run. */
static uint64_t digest_activity(uint64_t digest, pid_t thread)
{
    char text[8192];
    const char *switches =
        strstr(read_task_file(thread, "status", text, sizeof text), "voluntary_ctxt_switches");
    return switches ? tw_hash_bytes(tw_hash(digest, (uint64_t)thread), switches, strlen(switches))
                    : tw_now_ns();
}

bool tw_process_is_idle(uint64_t *digest)
{
    DIR *threads = opendir("/proc/self/task");
    if (!threads)
        return false;
    bool idle = true;
    for (const struct dirent *entry; idle && (entry = readdir(threads));) {
        pid_t thread = (pid_t)strtol(entry->d_name, NULL, 10);
        if (!thread || is_blocked_in_twill(thread) || is_twill_thread(thread))
            continue;
        idle = waits_for_another_thread(thread);
        *digest = digest_activity(*digest, thread);
    }
    closedir(threads);
    return idle;
}

/* The kernel's thread count detects a listing that was cut short because a thread ended. */
bool tw_process_has_only_twill_left(void)
{
    DIR *threads = opendir("/proc/self/task");
    if (!threads)
        return false;
    long own = 0, others = 0;
    for (const struct dirent *entry; (entry = readdir(threads));) {
        pid_t thread = (pid_t)strtol(entry->d_name, NULL, 10);
        if (thread)
            ++*(is_twill_thread(thread) ? &own : &others);
    }
    closedir(threads);
    char text[8192];
    const char *status = read_task_file(getpid(), "status", text, sizeof text),
               *count = strstr(status, "\nThreads:");
    return others == 1 && strstr(status, "\nState:\tZ") && count &&
           strtol(count + strlen("\nThreads:"), NULL, 10) == own + 1;
}

/* Handlers for these signals end or profile the program. They are assumed not to end a wait. */
static bool ends_or_profiles(int number)
{
    static const int numbers[] = { SIGINT,  SIGTERM, SIGQUIT, SIGSEGV, SIGBUS,  SIGILL,  SIGFPE,
                                   SIGABRT, SIGTRAP, SIGSYS,  SIGPIPE, SIGXFSZ, SIGPROF, SIGCHLD };
    for (size_t i = 0; i < TW_COUNT(numbers); i++)
        if (numbers[i] == number)
            return true;
    return false;
}

bool tw_process_has_async_writers(void)
{
    for (int number = 1; number <= SIGRTMAX; number++) {
        struct sigaction action;
        if (!ends_or_profiles(number) && sigaction(number, NULL, &action) == 0 &&
            action.sa_handler != SIG_DFL && action.sa_handler != SIG_IGN)
            return true;
    }
    siginfo_t child = { 0 };
    return waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) == 0;
}
