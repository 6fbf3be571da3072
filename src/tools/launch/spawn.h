/* Starts the PEs' processes. Main thread only, since a PE dies with the thread that forked it. */
#pragma once

#include "options.h"

#include <sys/types.h>

/* Finds the program, and makes sure that the PEs' directory exists and that this process may hold enough
 * descriptors for the job. Otherwise it dies, saying which. */
void tw_spawn_prepare(const struct tw_options *options);

pid_t tw_spawn(int pe);

/* The errno of a PE that could not execute the program, or 0. */
int tw_spawn_error(void);
