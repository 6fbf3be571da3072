#include "options.h"

#include "support.h"

#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* PMIx numbers the processes of a host with 16 bits. */
enum { MOST_LOCAL_PES = 65535, MOST_PES = 1 << 24 };

static const char usage[] =
    "Usage: oshrun -n N [OPTION]... PROGRAM [ARGUMENT]...\n"
    "Runs N PEs of an OpenSHMEM program.\n"
    "\n"
    "  -n N, -np N          the number of PEs\n"
    "  -x NAME[=VALUE]      give the PEs this environment variable\n"
    "  --bind-to core|none  one core for each PE, or no binding (default: an equal share of the cores)\n"
    "  --timeout SECONDS    end the job after this long, with status 124\n"
    "  --host A,B,...       run on these hosts, through prterun or Open MPI's mpirun\n"
    "  --hostfile FILE      the same, with the hosts in a file\n"
    "  --help, --version\n"
    "\n"
    "--oversubscribe and --allow-run-as-root are accepted and never needed.\n"
    "oshinfo lists the settings.\n";

static const struct option known[] = {
    { "n", required_argument, NULL, 'n' },
    { "np", required_argument, NULL, 'n' },
    { "bind-to", required_argument, NULL, 'b' },
    { "timeout", required_argument, NULL, 't' },
    { "host", required_argument, NULL, 'H' },
    { "hostfile", required_argument, NULL, 'f' },
    { "oversubscribe", no_argument, NULL, 'i' },
    { "allow-run-as-root", no_argument, NULL, 'i' },
    { "help", no_argument, NULL, 'h' },
    { "version", no_argument, NULL, 'V' },
    { 0 },
};

static int parse_pes(const char *text)
{
    char *end;
    long pes = strtol(text, &end, 10);
    if (*end || pes < 1 || pes > MOST_PES)
        tw_die(TW_EXIT_USAGE, "-n %s is not valid. Give a number of PEs from 1 to %d.", text, MOST_PES);
    return (int)pes;
}

static double parse_timeout(const char *text)
{
    char *end;
    double seconds = strtod(text, &end);
    if (end == text || *end || !(seconds >= 0 && seconds <= 1e9))
        tw_die(TW_EXIT_USAGE, "--timeout %s is not valid. Give a number of seconds, or 0 for none.", text);
    return seconds;
}

static enum tw_bind parse_bind(const char *text)
{
    if (strcasecmp(text, "core") == 0)
        return TW_BIND_CORE;
    if (strcasecmp(text, "none") != 0)
        tw_die(TW_EXIT_USAGE, "--bind-to %s is not valid. Give core or none.", text);
    return TW_BIND_NONE;
}

static char *export_variable(const char *text)
{
    size_t length = strcspn(text, "=");
    char *name = tw_format("%.*s", (int)length, text);
    if (!length)
        tw_die(TW_EXIT_USAGE, "-x %s is not valid. Give NAME or NAME=VALUE.", text);
    if (text[length] && setenv(name, text + length + 1, 1) != 0)
        tw_die_system("set a variable");
    return name;
}

static _Noreturn void answer(const char *text)
{
    _exit(fputs(text, stdout) < 0 || fflush(stdout) != 0 ? TW_EXIT_FAILURE : 0);
}

struct tw_options tw_options_parse(int count, char **arguments)
{
    struct tw_options options = { .exports = tw_allocated(calloc((size_t)count + 1, sizeof(char *))),
                                  .hosts = tw_allocated(calloc((size_t)count * 2 + 1, sizeof(char *))) };
    char **name = options.exports, **host = options.hosts;
    for (int option; (option = getopt_long_only(count, arguments, "+:n:x:H:hV", known, NULL)) != -1;) {
        switch (option) {
        case 'n': options.pes = parse_pes(optarg); break;
        case 'x': *name++ = export_variable(optarg); break;
        case 'b': options.bind = parse_bind(optarg); break;
        case 't': options.timeout = parse_timeout(optarg); break;
        case 'H':
        case 'f':
            *host++ = option == 'H' ? "--host" : "--hostfile";
            *host++ = optarg;
            break;
        case 'i': break;
        case 'h': answer(usage);
        case 'V': answer("oshrun (Twill) " TWILL_VERSION "\n");
        case ':': tw_die(TW_EXIT_USAGE, "%s needs a value. See oshrun --help.", arguments[optind - 1]);
        default: tw_die(TW_EXIT_USAGE, "%s is not an option. See oshrun --help.", arguments[optind - 1]);
        }
    }
    options.command = arguments + optind;
    if (optind >= count)
        tw_die(TW_EXIT_USAGE, "no program was named. Use oshrun -n N PROGRAM, or see oshrun --help.");
    if (!options.pes)
        tw_die(TW_EXIT_USAGE, "the number of PEs is missing. Use oshrun -n N PROGRAM.");
    if (options.pes > MOST_LOCAL_PES && !*options.hosts)
        tw_die(TW_EXIT_USAGE, "one host runs at most %d PEs. Name more hosts with --host.", MOST_LOCAL_PES);
    return options;
}

static bool is_executable(const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0)
        return false;
    errno = EISDIR;
    return !S_ISDIR(file.st_mode) && access(path, X_OK) == 0;
}

char *tw_find_in_path(const char *const *names, bool (*test)(const char *path))
{
    const char *folder = getenv("PATH");
    for (folder = folder ? folder : "/usr/bin:/bin"; *folder;) {
        int length = (int)strcspn(folder, ":");
        for (const char *const *name = names; *name; name++) {
            char *path = tw_format("%.*s/%s", length ? length : 1, length ? folder : ".", *name);
            if (is_executable(path) && (!test || test(path)))
                return path;
            free(path);
        }
        folder += length + (folder[length] == ':');
    }
    return NULL;
}

char *tw_find_program(const char *name)
{
    bool bare = !strchr(name, '/');
    char *path = bare ? tw_find_in_path((const char *[]){ name, NULL }, NULL) : NULL;
    if (path)
        return path;
    path = tw_format("%s%s", bare ? "./" : "", name);
    if (is_executable(path))
        return path;
    if (errno == ENOENT || errno == ENOTDIR)
        tw_die(TW_EXIT_NOT_FOUND, "%s: program not found. Check its path.", name);
    tw_die(TW_EXIT_CANNOT_RUN, "cannot run %s: %s. Name an executable file.", name, strerror(errno));
}
