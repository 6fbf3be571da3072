/* oshrun's command line. Bad usage ends the process with status 2, and a missing program with 127. */
#pragma once

#include <stdbool.h>

enum tw_bind { TW_BIND_SHARE, TW_BIND_CORE, TW_BIND_NONE };

struct tw_options {
    int pes;
    enum tw_bind bind;
    double timeout; /* seconds, or 0 */
    char **command; /* like the two lists below, it ends with NULL */
    char **exports; /* the names given to -x, whose values are in the environment by now */
    char **hosts;   /* --host and --hostfile, each followed by its value */
};

struct tw_options tw_options_parse(int count, char **arguments);

/* The first executable in PATH that has one of the names and, if there is a test, passes it. Or NULL. */
char *tw_find_in_path(const char *const *names, bool (*test)(const char *path));

/* The path of the job's program. The current directory is searched last, as mpirun does. */
char *tw_find_program(const char *name);
