/* Starting and stopping the library: the order in which the layers come and go. */
#pragma once

#include <stdbool.h>

/* Calls nest. The thread level is always SHMEM_THREAD_MULTIPLE. */
void tw_runtime_init(void);
void tw_runtime_finalize(void);

/* Safe at any time, from any thread. */
bool tw_runtime_initialized(void);

/* The library finalized itself as the process exited, so a later exit handler may still free its blocks. */
bool tw_runtime_ended_at_exit(void);

/* Ends the job, saying why the library cannot be called now. */
_Noreturn void tw_runtime_refuse(void);

_Noreturn void tw_runtime_global_exit(int status);
