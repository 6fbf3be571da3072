#include "process_tree.h"

#include "support.h"

#include <dirent.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

/* What the job's process receives when the user's one has been killed. */
#define ABANDONED SIGRTMIN

static sigset_t original_mask;
static int pending_signals;

static pid_t fork_with_death_signal(int death_signal)
{
    pid_t parent = getpid(), child = fork();
    if (child < 0)
        tw_die_system("start a process");
    if (child == 0 && (prctl(PR_SET_PDEATHSIG, death_signal) != 0 || getppid() != parent))
        _exit(TW_EXIT_FAILURE);
    return child;
}

pid_t tw_process_tree_fork(int death_signal)
{
    pid_t child = fork_with_death_signal(death_signal);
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

/* An unreaped child's id cannot be reused, so no other process gets the signal. */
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

void tw_process_tree_kill(void)
{
    /* When a child dies, its children become ours. */
    while (has_child(P_ALL, 0) && kill_children())
        for (int wait_flags = 0; waitpid(-1, NULL, wait_flags) > 0;)
            wait_flags = WNOHANG;
}

static _Noreturn void relay_signals(pid_t job, const sigset_t *signals, bool adopts)
{
    int state;
    while (waitpid(job, &state, WNOHANG) != job) {
        siginfo_t origin;
        int number = sigwaitinfo(signals, &origin);
        if (number > 0 && number != SIGCHLD)
            sigqueue(job, number, (union sigval){ .sival_int = origin.si_code });
    }
    if (adopts)
        tw_process_tree_kill();
    if (WIFSIGNALED(state))
        tw_die(TW_EXIT_SIGNAL + WTERMSIG(state), "the job's supervisor was killed by signal %d.",
               WTERMSIG(state));
    _exit(WEXITSTATUS(state));
}

void tw_process_tree_start(void)
{
    const int handled[] = { SIGCHLD, SIGINT, SIGTERM, SIGQUIT, SIGUSR1, SIGUSR2, ABANDONED };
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
    pid_t job = fork_with_death_signal(ABANDONED);
    if (job > 0)
        relay_signals(job, &signals, adopts);
    prctl(PR_SET_CHILD_SUBREAPER, 1UL);
    pending_signals = signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
    if (pending_signals < 0)
        tw_die_system("watch for signals");
}

bool tw_process_tree_wait(int descriptor, double deadline)
{
    struct pollfd sources[] = { { .fd = descriptor, .events = POLLIN },
                                { .fd = pending_signals, .events = POLLIN } };
    double seconds = TW_MIN(deadline - tw_seconds(), 3600);
    return poll(sources, TW_COUNT(sources), (int)(TW_MAX(seconds, 0) * 1000) + 1) > 0 && sources[0].revents;
}

struct tw_signal tw_process_tree_next_signal(void)
{
    for (struct signalfd_siginfo event; read(pending_signals, &event, sizeof event) == sizeof event;) {
        int number = (int)event.ssi_signo == ABANDONED ? SIGKILL : (int)event.ssi_signo;
        bool relayed = event.ssi_code == SI_QUEUE, ends_job = number != SIGUSR1 && number != SIGUSR2;
        if (number != SIGCHLD && (ends_job || relayed))
            return (struct tw_signal){ number, ends_job,
                                       (relayed ? event.ssi_int : event.ssi_code) == SI_KERNEL };
    }
    return (struct tw_signal){ 0 };
}
