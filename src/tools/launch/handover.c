#include "handover.h"

#include "family.h"
#include "support.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Seconds for the other launcher to end its remote PEs and remove its files. */
static const double cleanup_time = 5;

static char **line;
static size_t line_length;

static void add(const char *word)
{
    line = tw_allocated(realloc(line, (line_length + 2) * sizeof *line));
    line[line_length++] = (char *)word;
    line[line_length] = NULL;
}

static void add_pair(const char *option, const char *value)
{
    add(option);
    add(value);
}

static void add_all(char **words)
{
    while (*words)
        add(*words++);
}

/* MPICH and its relatives have an mpirun too, which offers no PMIx. */
static bool is_usable(const char *path)
{
    const char *name = strrchr(path, '/') + 1;
    char *hydra = tw_format("%.*smpiexec.hydra", (int)(name - path), path);
    bool usable = strcmp(name, "mpirun") != 0 || access(hydra, F_OK) != 0;
    free(hydra);
    return usable;
}

static bool is_forwarded(const char *name, char **exports)
{
    static const char *const prefixes[] = { "SHMEM_", "SMA_", "FI_" };
    for (size_t i = 0; i < TW_COUNT(prefixes); i++)
        if (strncmp(name, prefixes[i], strlen(prefixes[i])) == 0)
            return true;
    while (*exports && strcmp(*exports, name) != 0)
        exports++;
    return *exports;
}

static void compose(const struct tw_options *options)
{
    char *launcher =
        tw_find_in_path((const char *[]){ "prterun", "mpirun.openmpi", "mpirun", NULL }, is_usable);
    if (!launcher)
        tw_die(TW_EXIT_NOT_FOUND,
               "%s needs PRRTE's prterun or Open MPI's mpirun, and neither is in PATH. "
               "Install one on every host.",
               options->hosts[0]);
    free(tw_find_program(options->command[0]));
    add(launcher);
    add("--allow-run-as-root");
    if (strcmp(strrchr(launcher, '/'), "/prterun") == 0)
        add_pair("--map-by", ":OVERSUBSCRIBE");
    else
        add("--oversubscribe");
    if (options->bind != TW_BIND_SHARE)
        add_pair("--bind-to", options->bind == TW_BIND_CORE ? "core:overload-allowed" : "none");
    add_all(options->hosts);
    for (char **entry = environ; *entry; entry++) {
        char *name = tw_format("%.*s", (int)strcspn(*entry, "="), *entry);
        if (is_forwarded(name, options->exports))
            add_pair("-x", name);
        else
            free(name);
    }
    add_pair("-n", tw_format("%d", options->pes));
    add_all(options->command);
}

int tw_hand_over(const struct tw_options *options)
{
    compose(options);
    tw_family_start();
    pid_t launcher = tw_family_fork(SIGTERM);
    if (launcher == 0) {
        execv(line[0], line);
        tw_die(TW_EXIT_CANNOT_RUN, "cannot run %s: %s.", line[0], strerror(errno));
    }

    double deadline = options->timeout > 0 ? tw_seconds() + options->timeout : INFINITY;
    int state = 0, own_status = 0;
    while (waitpid(launcher, &state, WNOHANG) != launcher && !(own_status && tw_seconds() >= deadline)) {
        tw_family_await(-1, deadline);
        struct tw_signal received = tw_family_signal();
        if (received.number && !received.ends_job)
            kill(launcher, received.number);
        if (own_status || (!received.ends_job && tw_seconds() < deadline))
            continue;
        if (!received.ends_job)
            dprintf(STDERR_FILENO, TW_TIMEOUT_REPORT "\n", options->timeout);
        own_status = received.ends_job ? TW_EXIT_SIGNAL + received.number : TW_EXIT_TIMEOUT;
        deadline = tw_seconds() + cleanup_time;
        /* It has had the terminal's signal already, and a second one would make it skip its cleaning. */
        if (!received.from_terminal)
            kill(launcher, SIGTERM);
    }
    tw_family_end();
    if (own_status)
        return own_status;
    return WIFSIGNALED(state) ? TW_EXIT_SIGNAL + WTERMSIG(state) : WEXITSTATUS(state);
}
