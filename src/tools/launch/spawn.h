/* Starts the PEs' processes. Main thread only, since a PE dies with the thread that forked it. */
#pragma once

#include <sys/types.h>

/* Makes sure that this process may hold enough descriptors for the job, or dies naming the limit. */
void tw_spawn_prepare(int pes);

pid_t tw_spawn(int pe, const char *path, char **command);

/* The errno of a PE that could not execute the program, or 0. */
int tw_spawn_error(void);
