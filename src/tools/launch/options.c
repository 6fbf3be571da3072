#include "options.h"

#include "program.h"
#include "support.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* PMIx numbers the processes of a host with 16 bits. */
enum { MOST_LOCAL_PES = 65535, MOST_PES = 1 << 24 };

#define BINDINGS "none, hwthread, core, l1cache, l2cache, l3cache, numa or socket"

static const char usage[] =
    "Usage: oshrun -n N [OPTION]... PROGRAM [ARGUMENT]...\n"
    "Runs N PEs of an OpenSHMEM program.\n"
    "\n"
    "  -n N, -np N            the number of PEs\n"
    "  -x NAME[=VALUE]        give the PEs this environment variable\n"
    "  -wdir DIR              start the PEs in this directory\n"
    "  --timeout SECONDS      end the job after this long, with status 124\n"
    "  --bind-to WHAT         " BINDINGS "\n"
    "                         (default: an equal share of the cores)\n"
    "  --report-bindings      print each PE's CPUs\n"
    "  --tag-output           begin each line of output with [1,PE]<stdout>: or [1,PE]<stderr>:\n"
    "  --output-filename DIR  also write each PE's output to DIR/1/rank.PE/stdout and stderr\n"
    "  --host A,B, -hosts A,B run on these hosts, through prterun or Open MPI's mpirun\n"
    "  --hostfile FILE        the same, with the hosts in a file\n"
    "  -N N, -ppn N           the number of PEs on each host\n"
    "  --map-by POLICY        with hosts, how that launcher places the PEs\n"
    "  --help, --version\n"
    "\n"
    "--oversubscribe and --allow-run-as-root are accepted and never needed.\n"
    "oshinfo lists the settings.\n";

static const struct option known[] = {
    { "n", required_argument, NULL, 'n' },
    { "np", required_argument, NULL, 'n' },
    { "N", required_argument, NULL, 'N' },
    { "ppn", required_argument, NULL, 'N' },
    { "npernode", required_argument, NULL, 'N' },
    { "map-by", required_argument, NULL, 'm' },
    { "bind-to", required_argument, NULL, 'b' },
    { "report-bindings", no_argument, NULL, 'r' },
    { "tag-output", no_argument, NULL, 'g' },
    { "output-filename", required_argument, NULL, 'o' },
    { "wdir", required_argument, NULL, 'w' },
    { "wd", required_argument, NULL, 'w' },
    { "timeout", required_argument, NULL, 't' },
    { "host", required_argument, NULL, 'H' },
    { "hosts", required_argument, NULL, 'H' },
    { "hostfile", required_argument, NULL, 'f' },
    { "machinefile", required_argument, NULL, 'f' },
    { "oversubscribe", no_argument, NULL, 'i' },
    { "allow-run-as-root", no_argument, NULL, 'i' },
    { "h", no_argument, NULL, 'h' },
    { "help", no_argument, NULL, 'h' },
    { "V", no_argument, NULL, 'V' },
    { "version", no_argument, NULL, 'V' },
    /* Other launchers' options, which would pass for -x with a name or for an abbreviation. */
    { "xterm", no_argument, NULL, '?' },
    { "xml", no_argument, NULL, '?' },
    { "xml-file", no_argument, NULL, '?' },
    { "output", no_argument, NULL, '?' },
    { 0 },
};

static const struct tw_bind bindings[] = {
    { .name = "none", .policy = TW_BIND_NONE },       { "hwthread", TW_BIND_OBJECT, HWLOC_OBJ_PU },
    { "core", TW_BIND_OBJECT, HWLOC_OBJ_CORE },       { "l1cache", TW_BIND_OBJECT, HWLOC_OBJ_L1CACHE },
    { "l2cache", TW_BIND_OBJECT, HWLOC_OBJ_L2CACHE }, { "l3cache", TW_BIND_OBJECT, HWLOC_OBJ_L3CACHE },
    { "numa", TW_BIND_OBJECT, HWLOC_OBJ_NUMANODE },   { "socket", TW_BIND_OBJECT, HWLOC_OBJ_PACKAGE },
    { "package", TW_BIND_OBJECT, HWLOC_OBJ_PACKAGE },
};

static int parse_pes(const char *option, const char *text)
{
    char *end;
    long pes = strtol(text, &end, 10);
    if (*end || pes < 1 || pes > MOST_PES)
        tw_die(TW_EXIT_USAGE, "%s %s is not valid. Give a number of PEs from 1 to %d.", option, text,
               MOST_PES);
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

static struct tw_bind parse_bind(const char *text)
{
    for (size_t i = 0; i < TW_COUNT(bindings); i++)
        if (strcasecmp(text, bindings[i].name) == 0)
            return bindings[i];
    tw_die(TW_EXIT_USAGE, "--bind-to %s is not valid. Give " BINDINGS ".", text);
}

static const char *parse_folder(const char *option, const char *text)
{
    if (!*text)
        tw_die(TW_EXIT_USAGE, "%s is empty. Name a directory.", option);
    return text;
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

static bool is_option(const char *word)
{
    size_t dashes = strspn(word, "-"), length = strcspn(word + dashes, "=");
    for (const struct option *each = known; each->name && dashes; each++)
        if (strlen(each->name) == length && strncmp(word + dashes, each->name, length) == 0)
            return true;
    return false;
}

/* getopt would take -v, which is another launcher's option, for -version. */
static int next_option(int count, char **arguments)
{
    const char *word = arguments[optind];
    int index = -1, option = getopt_long_only(count, arguments, "+:n:N:x:H:", known, &index);
    if (option == ':')
        tw_die(TW_EXIT_USAGE, "%s needs a value. See oshrun --help.", word);
    if (option == '?' || (index >= 0 && word[1] != '-' && !is_option(word)))
        tw_die(TW_EXIT_USAGE, "%s is not an option. See oshrun --help.", word);
    return option;
}

/* To mpirun and mpiexec, a colon begins another program. It is an ordinary argument here only if what follows
 * could be neither a program nor its options. */
static bool has_second_program(char **command, bool handed_over)
{
    while (*command && strcmp(*command, ":") != 0)
        command++;
    if (!*command || handed_over)
        return *command;
    if (command[1] && tw_is_executable(command[1]))
        return true;
    while (*command && !is_option(*command))
        command++;
    return *command;
}

static void fit_one_host(struct tw_options *options)
{
    if (options->map_by && strcasecmp(options->map_by, "node") != 0 &&
        strcasecmp(options->map_by, "slot") != 0)
        tw_die(TW_EXIT_USAGE, "--map-by %s needs hosts. Add --host, or use --bind-to.", options->map_by);
    if (!options->pes)
        options->pes = options->pes_per_host;
    if (options->pes_per_host && options->pes > options->pes_per_host)
        tw_die(TW_EXIT_USAGE, "%d PEs at %d to a host need more than this host. Name the hosts with --host.",
               options->pes, options->pes_per_host);
    if (options->pes > MOST_LOCAL_PES)
        tw_die(TW_EXIT_USAGE, "one host runs at most %d PEs. Name more hosts with --host.", MOST_LOCAL_PES);
}

struct tw_options tw_options_parse(int count, char **arguments)
{
    struct tw_options options = { .exports = tw_allocated(calloc((size_t)count + 1, sizeof(char *))),
                                  .hosts = tw_allocated(calloc((size_t)count * 2 + 1, sizeof(char *))) };
    char **name = options.exports, **host = options.hosts;
    for (int option; (option = next_option(count, arguments)) != -1;) {
        switch (option) {
        case 'n': options.pes = parse_pes("-n", optarg); break;
        case 'N': options.pes_per_host = parse_pes("-N", optarg); break;
        case 'm': options.map_by = optarg; break;
        case 'x': *name++ = export_variable(optarg); break;
        case 'b': options.bind = parse_bind(optarg); break;
        case 'r': options.report_bindings = true; break;
        case 'g': options.tag_output = true; break;
        case 'o': options.output_folder = parse_folder("--output-filename", optarg); break;
        case 'w': options.directory = parse_folder("-wdir", optarg); break;
        case 't': options.timeout = parse_timeout(optarg); break;
        case 'H':
        case 'f':
            *host++ = option == 'H' ? "--host" : "--hostfile";
            *host++ = optarg;
            break;
        case 'h': answer(usage);
        case 'V': answer("oshrun (Twill) " TWILL_VERSION "\n");
        default: break;
        }
    }
    options.command = arguments + optind;
    if (optind >= count)
        tw_die(TW_EXIT_USAGE, "no program was named. Use oshrun -n N PROGRAM, or see oshrun --help.");
    bool verbatim = strcmp(arguments[optind - 1], "--") == 0 && !*options.hosts;
    if (!verbatim && has_second_program(options.command, *options.hosts))
        tw_die(TW_EXIT_USAGE,
               "a colon begins a second command, but all PEs run one. Choose by shmem_my_pe(). "
               "On one host, -- before the program passes the colon to it.");
    if (!options.pes && !options.pes_per_host && !(options.map_by && *options.hosts))
        tw_die(TW_EXIT_USAGE, "the number of PEs is missing. Use oshrun -n N PROGRAM.");
    if (options.pes_per_host && options.map_by && *options.hosts)
        tw_die(TW_EXIT_USAGE, "-N and --map-by both place the PEs. Give one, such as --map-by ppr:%d:node.",
               options.pes_per_host);
    if (!*options.hosts)
        fit_one_host(&options);
    return options;
}
