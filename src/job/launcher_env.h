/* What launchers say through environment variables, which a process can read without any connection. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The value of a variable that holds a whole number, or -1. */
int tw_env_number(const char *name);

/* Whether Hydra, the launcher of MPICH and Intel MPI, started this process. */
bool tw_env_shows_hydra(void);

/* For a process that is offered no protocol: whether a launcher started it as one of several, or without
 * saying of how many. If so, problem says which launcher, and what to do. */
bool tw_env_shows_siblings(char *problem, size_t capacity);

/* This process's rank by the first launcher's variable that is set, or -1. */
int tw_env_rank(void);

/* PMIx 4 crashes as it starts if the user has neither HOME nor a passwd entry. This sets HOME if it is unset,
 * and says whether it did, so that the caller can unset it again. */
bool tw_env_lend_home(void);
