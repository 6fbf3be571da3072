#include "family.h"

#include "support.h"

#include <dirent.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

static sigset_t original_mask;

static pid_t fork_dependant(int death_signal)
{
    pid_t parent = getpid(), child = fork();
    if (child < 0)
        tw_die_system("start a process");
    if (child == 0 && (prctl(PR_SET_PDEATHSIG, death_signal) != 0 || getppid() != parent))
        _exit(TW_EXIT_FAILURE);
    return child;
}

pid_t tw_family_fork(int death_signal)
{
    pid_t child = fork_dependant(death_signal);
    if (child == 0) {
        signal(SIGPIPE, SIG_DFL);
        sigprocmask(SIG_SETMASK, &original_mask, NULL);
    }
    return child;
}

static bool has_child(idtype_t kind, pid_t id)
{
    siginfo_t state;
    return waitid(kind, (id_t)id, &state, WEXITED | WNOHANG | WNOWAIT) == 0;
}

/* An unreaped child's id cannot be reused, so no stranger is hit. */
static bool kill_children(void)
{
    DIR *processes = opendir("/proc");
    if (!processes)
        return false;
    bool any = false;
    for (struct dirent *entry; (entry = readdir(processes));) {
        pid_t id = (pid_t)strtol(entry->d_name, NULL, 10);
        if (id > 0 && has_child(P_PID, id) && kill(id, SIGKILL) == 0)
            any = true;
    }
    closedir(processes);
    return any;
}

void tw_family_end(void)
{
    /* Each death may hand us the next generation. */
    while (has_child(P_ALL, 0) && kill_children())
        for (int wait_flags = 0; waitpid(-1, NULL, wait_flags) > 0;)
            wait_flags = WNOHANG;
}

static _Noreturn void relay_signals(pid_t job, const sigset_t *signals, bool adopts)
{
    int state;
    while (waitpid(job, &state, WNOHANG) != job) {
        int number = sigwaitinfo(signals, NULL);
        if (number > 0 && number != SIGCHLD)
            kill(job, number);
    }
    if (adopts)
        tw_family_end();
    if (WIFSIGNALED(state))
        tw_die(TW_EXIT_SIGNAL + WTERMSIG(state), "the job's supervisor was killed by signal %d.",
               WTERMSIG(state));
    _exit(WEXITSTATUS(state));
}

int tw_family_start(void)
{
    const int handled[] = { SIGCHLD, SIGINT, SIGTERM, SIGQUIT, SIGUSR1, SIGUSR2, TW_SIGNAL_ABANDONED };
    sigset_t signals;
    sigemptyset(&signals);
    for (size_t i = 0; i < TW_COUNT(handled); i++)
        sigaddset(&signals, handled[i]);
    struct sigaction hangup;
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN) /* as under nohup */
        sigaddset(&signals, SIGHUP);
    sigprocmask(SIG_BLOCK, &signals, &original_mask);
    signal(SIGCHLD, SIG_DFL);
    signal(SIGPIPE, SIG_IGN);

    /* Children that a shell started before it executed oshrun are not the job's to end. */
    bool adopts = !has_child(P_ALL, 0);
    prctl(PR_SET_CHILD_SUBREAPER, (unsigned long)adopts);
    pid_t job = fork_dependant(TW_SIGNAL_ABANDONED);
    if (job > 0)
        relay_signals(job, &signals, adopts);
    prctl(PR_SET_CHILD_SUBREAPER, 1UL);
    int descriptor = signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
    if (descriptor < 0)
        tw_die_system("watch for signals");
    return descriptor;
}
