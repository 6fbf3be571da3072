/* Runs a function while no other thread of the process runs, whatever signals those threads block. They are
 * stopped with ptrace, and notice no more than they would of SIGSTOP and SIGCONT. One caller at a time. */
#pragma once

#include <stdbool.h>

/* Allocates nothing, so it may be called before libc is initialised. */
bool tw_is_only_thread(void);

/* False, without calling the function, if the threads cannot be stopped. A stopped thread may hold any lock,
 * so the function must take none. It runs with signals blocked, and possibly in another process that shares
 * the caller's memory and has copies of its descriptors. */
bool tw_run_with_threads_stopped(void (*function)(void *), void *argument);
