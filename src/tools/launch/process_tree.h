/* Ensures that no process outlives the job. oshrun is two processes: the one that the user started only
 * forwards signals, and its child runs the job. Each is a subreaper, and kills its descendants if the other
 * dies. Main thread only. */
#pragma once

#include <signal.h>
#include <stdbool.h>
#include <sys/types.h>

/* Returns in the job's process only. */
void tw_process_tree_start(void);

/* Sleeps until a signal, the death of a child or the deadline, or says that the descriptor is readable. */
bool tw_process_tree_wait(int descriptor, double deadline);

struct tw_signal {
    int number;         /* 0 for none; SIGKILL when the user's process has died */
    bool ends_job;      /* or else it is only to be passed on */
    bool from_terminal; /* so the children have had it too */
};

/* Takes the next signal that the job must act on. */
struct tw_signal tw_process_tree_next_signal(void);

/* Like fork. The child gets death_signal when this process dies, and the signal mask oshrun began with. */
pid_t tw_process_tree_fork(int death_signal);

/* Kills and reaps every descendant. */
void tw_process_tree_kill(void);
