/* oshrun's command line. Bad or unsupported usage ends the process with status 2. */
#pragma once

#include <hwloc.h>
#include <stdbool.h>

/* A value of --bind-to. */
struct tw_bind {
    const char *name;
    enum { TW_BIND_SHARE, TW_BIND_NONE, TW_BIND_OBJECT } policy;
    hwloc_obj_type_t object;
};

/* A text that was not given is NULL, and a list ends with NULL. */
struct tw_options {
    int pes;          /* 0 leaves the number to the launcher that the job is handed to */
    int pes_per_host; /* or 0 */
    struct tw_bind bind;
    const char *map_by;
    bool report_bindings, tag_output;
    const char *output_folder, *directory;
    double timeout; /* seconds, or 0 */
    char **command;
    char **exports; /* the names given to -x, whose values are in the environment by now */
    char **hosts;   /* --host and --hostfile, each followed by its value */
};

struct tw_options tw_options_parse(int count, char **arguments);
