/* Sees to it that no process outlives the job. oshrun is two processes: the one the user started only
 * passes on signals, and its child runs the job. Each adopts orphans, and ends them all if the other dies.
 * Main thread only. */
#pragma once

#include <signal.h>
#include <sys/types.h>

/* What the job's process receives when the user's one has been killed. */
#define TW_SIGNAL_ABANDONED SIGRTMIN

/* Returns in the job's process only, with a descriptor from which to read its signals. */
int tw_family_start(void);

/* Like fork. The child gets death_signal when this process dies, and the signal mask oshrun began with. */
pid_t tw_family_fork(int death_signal);

/* Kills and reaps every descendant. */
void tw_family_end(void);
