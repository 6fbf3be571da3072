/* Starting and stopping the library: the order in which the layers come and go. */
#pragma once

#include <stdbool.h>

/* Calls nest. The thread level is always SHMEM_THREAD_MULTIPLE. */
void tw_runtime_init(void);
void tw_runtime_finalize(void);

/* Safe at any time, from any thread. */
bool tw_runtime_initialized(void);

/* The caller is an exit handler, after a global exit or after the library finalized itself. It may still free
 * its blocks, but no other PE will join in. */
bool tw_runtime_exiting(void);

/* Ends the job, saying why the library cannot be called now. */
_Noreturn void tw_runtime_refuse(void);

_Noreturn void tw_runtime_global_exit(int status);
