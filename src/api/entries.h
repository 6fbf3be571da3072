/* All that the generated entry points need. Only they include it. */
#pragma once

#include "api/atomic.h"
#include "api/collective.h"
#include "api/context.h"
#include "api/rma.h"
#include "api/setup.h"
#include "api/team.h"
#include "api/wait.h"

#include <pshmem.h>
#include <shmemx.h>

/* Hints are ignored, and the table's bodies leave the fields that they do not need as zero. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

#define TW_ENTRY(name, type, bytes, blocking)                                 \
    static const struct tw_entry described = { name, type, bytes, blocking }; \
    __attribute__((unused)) const struct tw_entry *const entry = &described

/* Selects by the entry's type. */
#define TW_BY_KIND(entry, verb)                                               \
    ((entry)->type == TW_FLOAT || (entry)->type == TW_DOUBLE  ? verb##_REAL   \
     : (entry)->type == TW_INT32 || (entry)->type == TW_INT64 ? verb##_SIGNED \
                                                              : verb##_UNSIGNED)
#define TW_ATOMIC_MIN_OF(entry) TW_BY_KIND(entry, TW_ATOMIC_MIN)
#define TW_ATOMIC_MAX_OF(entry) TW_BY_KIND(entry, TW_ATOMIC_MAX)

/* The code has the profiling name. The plain name is weak, so that a tool can replace it in a static link. */
#define TW_WEAK_TWIN(name) extern __typeof__(name) name __attribute__((weak, alias("p" #name)))
