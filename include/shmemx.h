/* Twill's extensions to OpenSHMEM. Declare each function with TWILL_EXPORT, which exports it. */
#ifndef TWILL_SHMEMX_H
#define TWILL_SHMEMX_H

#include "shmem.h"

#endif
