#include "spawn.h"

#include "binding.h"
#include "environment.h"
#include "linkage.h"
#include "output.h"
#include "process_tree.h"
#include "program.h"
#include "server.h"
#include "support.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

/* Two pipes and a PMIx socket, and with --output-filename two files. */
enum { DESCRIPTORS_PER_PE = 3, FILES_PER_PE = 2, OWN_DESCRIPTORS = 24 };

static char *path, **command, *directory; /* the directory is NULL unless -wdir names one */
static struct rlimit original_limit;
static atomic_int *exec_error; /* shared with the children */

/* PMIx accepts its connections without close-on-exec, so a PE would keep those of the PEs before it. */
static bool
    *inherited; /* by descriptor: it was open before the server started, and is the user's to pass on */
static int descriptor_count;

static void note_inherited(int most_opened_later)
{
    for (int unused = 0; unused < most_opened_later; descriptor_count++)
        unused += fcntl(descriptor_count, F_GETFD) < 0;
    inherited = tw_allocated(calloc((size_t)descriptor_count, sizeof *inherited));
    for (int descriptor = 0; descriptor < descriptor_count; descriptor++)
        inherited[descriptor] = fcntl(descriptor, F_GETFD) >= 0;
}

static void prepare_directory(const char *name)
{
    char *inside = tw_format("%s/.", name);
    if (access(inside, X_OK) != 0 || !(directory = realpath(name, NULL)))
        tw_die(TW_EXIT_USAGE, "-wdir %s: %s. Name a directory that you can enter.", name, strerror(errno));
    free(inside);
    setenv("PWD", directory, 1);
}

void tw_spawn_prepare(const struct tw_options *options)
{
    if (options->directory)
        prepare_directory(options->directory);
    command = options->command;
    path = tw_find_program(command[0], directory);
    tw_linkage_check(path);
    if (directory) {
        char *relative = path;
        path = tw_absolute_path(relative);
        free(relative);
    }

    int pes = options->pes, each = DESCRIPTORS_PER_PE + (options->output_folder ? FILES_PER_PE : 0);
    getrlimit(RLIMIT_NOFILE, &original_limit);
    rlim_t needed = (rlim_t)pes * (rlim_t)each + OWN_DESCRIPTORS, most = original_limit.rlim_max;
    if (needed > most)
        tw_die(TW_EXIT_FAILURE, "%d PEs need %lu open files, and the limit is %lu. Raise it (ulimit -n).",
               pes, (unsigned long)needed, (unsigned long)most);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){ most, most });
    note_inherited((int)needed);
    exec_error = mmap(NULL, sizeof *exec_error, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (exec_error == MAP_FAILED)
        tw_die_system("map memory");
}

pid_t tw_spawn(int pe)
{
    int out, error;
    tw_output_connect(pe, &out, &error);
    char **environment = tw_server_environment(pe);
    pid_t child = tw_process_tree_fork(SIGKILL);
    if (child == 0) {
        if (pe > 0)
            dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
        dup2(out, STDOUT_FILENO);
        dup2(error, STDERR_FILENO);
        tw_binding_apply(pe);
        for (int descriptor = STDERR_FILENO + 1; descriptor < descriptor_count; descriptor++)
            if (!inherited[descriptor])
                close(descriptor);
        setrlimit(RLIMIT_NOFILE, &original_limit);
        if (!directory || chdir(directory) == 0)
            execve(path, command, environment);
        *exec_error = errno;
        _exit(TW_EXIT_CANNOT_RUN);
    }
    close(out);
    close(error);
    tw_environment_free(environment);
    return child;
}

int tw_spawn_error(void) { return *exec_error; }
