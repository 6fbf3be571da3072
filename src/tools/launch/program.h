/* Finds programs. Each path returned is newly allocated. */
#pragma once

#include <stdbool.h>

/* On false, errno says why not. */
bool tw_is_executable(const char *path);

/* The first executable in PATH that has one of the names and, if there is a test, passes it. Or NULL. */
char *tw_find_in_path(const char *const *names, bool (*test)(const char *path));

/* The path of the job's program: in PATH, in the PEs' directory unless that is NULL, or in the current one.
 * A missing program ends the process with status 127, and one that cannot be executed with 126. */
char *tw_find_program(const char *name, const char *directory);

char *tw_absolute_path(const char *path);
