#include "job/step_guard.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* In the background, so that the program's wait calls see no extra child. The pause lets PEs that are all
 * leaving finish, and lets srun name the task that died. */
static char script[] = "exec 3<&0; { read -r _ <&3 || { sleep 1; "
                       "scancel --signal=KILL \"${SLURM_JOB_ID:?}.${SLURM_STEP_ID:?}\"; }; } &";

static int lifeline = -1;

void tw_step_guard_start(void)
{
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
    if (posix_spawn(&shell, "/bin/sh", &files, &session, (char *[]){ "twill-guard", "-c", script, NULL },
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
