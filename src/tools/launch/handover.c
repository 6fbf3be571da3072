#include "handover.h"

#include "linkage.h"
#include "process_tree.h"
#include "program.h"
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

/* PRRTE takes the number of PEs on a host, and leave to oversubscribe, as parts of the mapping policy. */
static void add_mapping(const struct tw_options *options, bool is_prrte)
{
    const char *policy = options->map_by;
    if (!is_prrte) {
        add("--oversubscribe");
        if (options->pes_per_host)
            add_pair("-N", tw_format("%d", options->pes_per_host));
        if (policy)
            add_pair("--map-by", policy);
        return;
    }
    if (options->pes_per_host)
        policy = tw_format("ppr:%d:node", options->pes_per_host);
    else if (policy && strncasecmp(policy, "socket", strlen("socket")) == 0) /* PRRTE deprecates that word */
        policy = tw_format("package%s", policy + strlen("socket"));
    bool decided = policy && strcasestr(policy, "OVERSUBSCRIBE");
    add_pair("--map-by", decided ? policy : tw_format("%s:OVERSUBSCRIBE", policy ? policy : ""));
}

static void add_binding(const struct tw_options *options, bool is_prrte)
{
    const char *name = options->bind.name;
    if (options->bind.policy == TW_BIND_OBJECT && options->bind.object == HWLOC_OBJ_PACKAGE)
        name = is_prrte ? "package" : "socket";
    if (options->bind.policy != TW_BIND_SHARE)
        add_pair("--bind-to",
                 options->bind.policy == TW_BIND_NONE ? name : tw_format("%s:overload-allowed", name));
    if (options->report_bindings && is_prrte)
        add_pair("--display", "bind");
    else if (options->report_bindings)
        add("--report-bindings");
}

static void add_output(const struct tw_options *options, bool is_prrte)
{
    const char *folder = options->output_folder;
    if (folder && strpbrk(folder, is_prrte ? ":," : ":"))
        tw_die(TW_EXIT_USAGE, "--output-filename %s: %s would split that name. Use no colon or comma in it.",
               folder, line[0]);
    if (is_prrte && folder)
        add_pair("--output",
                 tw_format("%sdir=%s", options->tag_output ? "tag," : "", tw_absolute_path(folder)));
    else if (is_prrte && options->tag_output)
        add_pair("--output", "tag");
    if (!is_prrte && folder)
        add_pair("--output-filename", folder);
    if (!is_prrte && options->tag_output)
        add("--tag-output");
}

/* The other launcher looks for the program only in PATH and in the PEs' directory. */
static void add_command(const struct tw_options *options)
{
    const char *name = options->command[0];
    char *path = tw_find_program(name, options->directory);
    tw_linkage_check(path);
    if (options->directory) {
        add_pair("--wdir", tw_absolute_path(options->directory));
        name = tw_absolute_path(path);
    }
    free(path);
    if (options->pes)
        add_pair("-n", tw_format("%d", options->pes));
    add(name);
    add_all(options->command + 1);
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
    bool is_prrte = strcmp(strrchr(launcher, '/'), "/prterun") == 0;
    add(launcher);
    add("--allow-run-as-root");
    add_mapping(options, is_prrte);
    add_binding(options, is_prrte);
    add_output(options, is_prrte);
    add_all(options->hosts);
    for (char **entry = environ; *entry; entry++) {
        char *name = tw_format("%.*s", (int)strcspn(*entry, "="), *entry);
        if (is_forwarded(name, options->exports))
            add_pair("-x", name);
        else
            free(name);
    }
    add_command(options);
}

int tw_hand_over(const struct tw_options *options)
{
    compose(options);
    tw_process_tree_start();
    pid_t launcher = tw_process_tree_fork(SIGTERM);
    if (launcher == 0) {
        execv(line[0], line);
        tw_die(TW_EXIT_CANNOT_RUN, "cannot run %s: %s.", line[0], strerror(errno));
    }

    double deadline = options->timeout > 0 ? tw_seconds() + options->timeout : INFINITY;
    int state = 0, own_status = 0;
    while (waitpid(launcher, &state, WNOHANG) != launcher && !(own_status && tw_seconds() >= deadline)) {
        tw_process_tree_wait(-1, deadline);
        struct tw_signal received = tw_process_tree_next_signal();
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
    tw_process_tree_kill();
    if (own_status)
        return own_status;
    return WIFSIGNALED(state) ? TW_EXIT_SIGNAL + WTERMSIG(state) : WEXITSTATUS(state);
}
