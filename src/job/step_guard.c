#include "job/step_guard.h"

#include "base/error.h"
#include "base/hash.h"
#include "job/launcher_env.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SURE_HOSTS = 8, FIRST_GUARDS = 4, TURN_SECONDS = 2, NUMBER_BYTES = 16 };

/* In the background, so that the program's wait calls see no extra child. It is given a pause, and a process
 * that must still exist after it. */
static char script[] = "exec 3<&0; { read -r _ <&3 || { sleep \"$1\"; [ -d \"/proc/$2\" ] && "
                       "scancel --signal=KILL \"${SLURM_JOB_ID:?}.${SLURM_STEP_ID:?}\"; }; } &";

static int lifeline = -1;

/* The first second lets PEs that are all leaving finish, and lets srun name the task that died. Each turn has
 * four times the guards of the one before, at random. So whichever PEs die, few are in the earliest turn. */
int tw_step_guard_pause(int pe, int pes)
{
    int seconds = 1;
    uint64_t draw = tw_hash(0, (uint64_t)pe);
    for (int guards = FIRST_GUARDS; guards < pes; guards *= 4, draw /= 4)
        if (draw % 4 != 0 || seconds > 1)
            seconds += TURN_SECONDS;
    return seconds;
}

/* Slurm's daemon for the step on this host, which is the task's parent. It ends when the step is cancelled,
 * but also with the host's last task. So a few guards, on different hosts, watch themselves instead. */
static void choose_watched_process(char name[static NUMBER_BYTES])
{
    snprintf(name, NUMBER_BYTES, "self");
    if (tw_env_number("SLURM_LOCALID") == 0 && tw_env_number("SLURM_NODEID") < SURE_HOSTS)
        return;
    char line[128];
    snprintf(line, sizeof line, "/proc/%d/status", tw_env_number("SLURM_TASK_PID"));
    FILE *status = fopen(line, "re");
    if (!status)
        return;
    while (fgets(line, sizeof line, status)) {
        int parent =
            strncmp(line, "PPid:", strlen("PPid:")) == 0 ? (int)strtol(line + strlen("PPid:"), NULL, 10) : 0;
        if (parent > 0)
            snprintf(name, NUMBER_BYTES, "%d", parent);
    }
    fclose(status);
}

void tw_step_guard_start(int pe, int pes)
{
    char seconds[NUMBER_BYTES], watched[NUMBER_BYTES];
    snprintf(seconds, sizeof seconds, "%d", tw_step_guard_pause(pe, pes));
    choose_watched_process(watched);
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        tw_fatal_system("connect to a guard process");
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    posix_spawnattr_t session; /* Slurm kills a task's process group along with the task */
    posix_spawnattr_init(&session);
    posix_spawnattr_setflags(&session, POSIX_SPAWN_SETSID);

    pid_t shell;
    if (posix_spawn(&shell, "/bin/sh", &files, &session,
                    (char *[]){ "twill-guard", "-c", script, "twill-guard", seconds, watched, NULL },
                    environ) != 0)
        tw_warn("cannot start /bin/sh, so a PE that dies will not end the job. Use srun --kill-on-bad-exit.");
    else
        TEMP_FAILURE_RETRY(waitpid(shell, NULL, 0));
    posix_spawnattr_destroy(&session);
    posix_spawn_file_actions_destroy(&files);
    close(ends[1]);
    lifeline = ends[0];
}

void tw_step_guard_stop(void)
{
    if (lifeline < 0)
        return;
    send(lifeline, "\n", 1, MSG_NOSIGNAL);
    close(lifeline);
    lifeline = -1;
}
