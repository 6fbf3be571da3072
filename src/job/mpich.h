/* Looks at an MPI library in the same process, if it is MPICH or derived from it, as Intel MPI and MVAPICH
 * are. Such a library speaks PMI to the launcher for itself. */
#pragma once

#include <stdbool.h>

/* Each is false when no such library is loaded. */
bool tw_mpich_is_loaded(void);
bool tw_mpich_was_initialized(void);
bool tw_mpich_was_finalized(void);

/* Whether one is loaded, or may be later: a program that loads Twill at run time, as Python does, may load
 * MPI in the same way. */
bool tw_mpich_may_come(void);

/* Whether it has no way to reach a launcher that offers only PMIx, and so would take each PE for a whole job.
 */
bool tw_mpich_would_run_alone(void);
