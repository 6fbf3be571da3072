/* Error reports: one line, "twill: PE 3: shmem_long_put: cause. What to do."
 * Whoever first understands an error reports it. Any thread may. */
#pragma once

#include "base/compiler.h"

#include <stddef.h>

/* The routine that the program called on this thread, set on every slow path. NULL on Twill's own threads. */
extern TW_THREAD_LOCAL const char *tw_routine TW_HIDDEN;

struct tw_error_hooks {
    int pe; /* -1 until known */
    /* Gets the line printed once for the whole job, and ends the job with status 1. May be NULL. Global exit
     * replaces it while other threads run. */
    void (*_Atomic end_job)(const char *line);
    /* Writes where the program made the current call, such as "ring.c:12", or nothing. May be NULL. */
    void (*locate)(char *place, size_t capacity);
};
extern struct tw_error_hooks tw_error_hooks TW_HIDDEN;

_Noreturn void tw_fatal(const char *format, ...) TW_PRINTF(1, 2) __attribute__((cold));
void tw_warn(const char *format, ...) TW_PRINTF(1, 2);

/* Prints only under SHMEM_DEBUG. */
void tw_debug(const char *format, ...) TW_PRINTF(1, 2);

/* Reports a failed system call, naming the resource limit that errno points to. */
_Noreturn void tw_fatal_system(const char *attempt);

/* Zeroed private memory, or the end of the job. */
void *tw_calloc(size_t count, size_t size);
void *tw_malloc(size_t bytes);
