#include "harness/stop.h"

#include "harness/case.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static bool is_stopped(const char *task_folder, const char *task)
{
    char path[512], state = 'T';
    snprintf(path, sizeof path, "%s/%s/stat", task_folder, task);
    FILE *file = fopen(path, "r");
    if (file) {
        CHECK_EQ(fscanf(file, "%*d (%*[^)]) %c", &state), 1);
        fclose(file);
    }
    return state == 'T';
}

void stop_process(pid_t pid)
{
    char folder[64];
    snprintf(folder, sizeof folder, "/proc/%d/task", pid);
    kill(pid, SIGSTOP);
    DIR *tasks = opendir(folder);
    REQUIRE(tasks);
    for (const struct dirent *task; (task = readdir(tasks));)
        while (task->d_name[0] != '.' && !is_stopped(folder, task->d_name))
            usleep(1000);
    closedir(tasks);
}
