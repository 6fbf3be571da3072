#include "harness/command.h"

#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { DEFAULT_SECONDS = 30, GRACE_SECONDS = 2, POLL_MICROSECONDS = 2000 };

struct words {
    const char **items; /* ends with NULL */
    size_t count;
};

static void require(bool done, const char *attempt)
{
    if (!done) {
        perror(attempt);
        abort();
    }
}

static void add(struct words *words, const char *word)
{
    const char **grown = realloc(words->items, (words->count + 2) * sizeof *grown);
    require(grown, "realloc");
    grown[words->count++] = word;
    grown[words->count] = NULL;
    words->items = grown;
}

static void add_all(struct words *words, const char *const *list)
{
    while (list && *list)
        add(words, *list++);
}

/* Keeps the text reachable, so that LeakSanitizer reports only the library's leaks. */
static char *keep(char *text)
{
    static struct words kept;
    add(&kept, text);
    return text;
}

char *format_text(const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    require(vasprintf(&text, format, arguments) >= 0, "vasprintf");
    va_end(arguments);
    return keep(text);
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static int memory_file(const char *text)
{
    int file = memfd_create("test", MFD_CLOEXEC);
    require(file >= 0 && pwrite(file, text, strlen(text), 0) >= 0 && fcntl(file, F_SETFL, O_APPEND) == 0,
            "memfd_create");
    return file;
}

static char *read_all(int file)
{
    struct stat status;
    require(fstat(file, &status) == 0, "fstat");
    char *text = calloc(status.st_size + 1, 1);
    require(text && pread(file, text, status.st_size, 0) >= 0, "pread");
    return text;
}

static struct words settings_of(const struct command *command)
{
    struct words settings = { 0 };
    if (command->path != PATH_HOSTS)
        add(&settings, "SHMEM_INTERFACE=lo");
    if (command->path == PATH_FABRIC || command->path == PATH_MIXED)
        add(&settings, command->path == PATH_FABRIC ? "SHMEM_SHARED_PES=1" : "SHMEM_SHARED_PES=2");
    add_all(&settings, command->env);
    return settings;
}

/* Another launcher may start PEs on other hosts, which inherit nothing. */
static void add_launcher(struct words *line, int pes)
{
    if (getenv("TWILL_TEST_LAUNCHER")) {
        add_all(line, LIST("sh", "-c", "exec $TWILL_TEST_LAUNCHER \"$@\"", "launcher"));
        for (char **entry = environ; *entry; entry++)
            if (strncmp(*entry, "SHMEM_", 6) == 0 || strncmp(*entry, "TWILL_", 6) == 0)
                add_all(line, LIST("-x", format_text("%.*s", (int)strcspn(*entry, "="), *entry)));
    } else {
        add(line, TWILL_BIN "/oshrun");
    }
    add_all(line, LIST("-n", format_text("%d", pes)));
}

static _Noreturn void become(const struct command *command)
{
    struct words settings = settings_of(command), line = { 0 };
    for (size_t i = 0; i < settings.count; i++) {
        if (strchr(settings.items[i], '='))
            putenv((char *)settings.items[i]);
        else
            unsetenv(settings.items[i]);
    }
    unsetenv("BXFI_MAP"); /* would make a Criterion program believe that it is a worker */
    if (command->pes)
        add_launcher(&line, command->pes);
    if (command->program && strchr(command->program, '/'))
        add(&line, command->program);
    else if (command->program)
        add(&line, format_text("%s/tests/%s.pe", TWILL_BUILD, command->program));
    add_all(&line, command->argv);
    require(line.count > 0 && (!command->directory || chdir(command->directory) == 0), "command");
    execvp(line.items[0], (char *const *)line.items);
    perror(line.items[0]);
    _exit(127);
}

struct process command_start(struct command command)
{
    int input = memory_file(command.input ? command.input : "");
    struct process process = { .out = memory_file(""),
                               .err = memory_file(""),
                               .started = now(),
                               .seconds = command.seconds > 0 ? command.seconds : DEFAULT_SECONDS };
    process.pid = fork();
    require(process.pid >= 0, "fork");
    if (process.pid == 0) {
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        /* A shell ignores these in a background job, and Criterion ignores SIGPIPE. */
        signal(SIGINT, SIG_DFL);
        signal(SIGQUIT, SIG_DFL);
        signal(SIGPIPE, SIG_DFL);
        dup2(input, STDIN_FILENO);
        dup2(process.out, STDOUT_FILENO);
        dup2(process.err, STDERR_FILENO);
        become(&command);
    }
    setpgid(process.pid, process.pid);
    close(input);
    return process;
}

/* Leaves the process unreaped, so that its id cannot pass to another. */
static bool has_ended(const struct process *process)
{
    siginfo_t info = { 0 };
    return waitid(P_PID, process->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

static bool ends_by(const struct process *process, double deadline)
{
    while (!has_ended(process)) {
        if (now() > deadline)
            return false;
        usleep(POLL_MICROSECONDS);
    }
    return true;
}

const char *command_await_output(const struct process *process, const char *text)
{
    for (bool last = false; !last; usleep(POLL_MICROSECONDS)) {
        last = has_ended(process) || now() > process->started + process->seconds;
        char *output = read_all(process->out);
        if (strstr(output, text))
            return keep(output);
        free(output);
    }
    return NULL;
}

struct outcome command_finish(const struct process *process)
{
    bool in_time = ends_by(process, process->started + process->seconds);
    if (!in_time) {
        kill(-process->pid, SIGTERM);
        ends_by(process, now() + GRACE_SECONDS);
        kill(-process->pid, SIGKILL);
    }
    int status;
    require(waitpid(process->pid, &status, 0) == process->pid, "waitpid");
    status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    struct outcome outcome = { in_time ? status : STATUS_TIMED_OUT, keep(read_all(process->out)),
                               keep(read_all(process->err)), now() - process->started };
    close(process->out);
    close(process->err);
    return outcome;
}

struct outcome command_run(struct command command)
{
    struct process process = command_start(command);
    return command_finish(&process);
}

void expect_status(const char *file, int line, struct outcome outcome, int expected)
{
    cr_expect(outcome.status == expected, "%s:%d: status %d%s, not %d\nstdout:\n%.4000s\nstderr:\n%.8000s",
              file, line, outcome.status, outcome.status == STATUS_TIMED_OUT ? " (timed out)" : "", expected,
              outcome.out, outcome.err);
}

void expect_contains(const char *file, int line, const char *text, const char *part)
{
    cr_expect(strstr(text, part), "%s:%d: no \"%s\" in:\n%.8000s", file, line, part, text);
}

int count_occurrences(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text += strlen(part))
        count++;
    return count;
}

const char *path_name(enum path path)
{
    return path == PATH_FABRIC  ? "fabric"
           : path == PATH_MIXED ? "mixed"
           : path == PATH_HOSTS ? "hosts"
                                : "shared";
}

static char *scratch;

static int remove_entry(const char *name, const struct stat *status, int type, struct FTW *position)
{
    (void)status, (void)type, (void)position;
    return remove(name);
}

static void remove_scratch(void) { nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT); }

const char *scratch_directory(void)
{
    if (!scratch) {
        scratch = format_text("%s/twill-test.XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
        require(mkdtemp(scratch), "mkdtemp");
        atexit(remove_scratch);
    }
    return scratch;
}

bool is_full_run(void) { return getenv("TWILL_TEST_FULL"); }
