/* Error reports: one line, "twill: PE 3: shmem_long_put: cause. What to do."
 * Whoever first understands an error reports it. Any thread may. */
#pragma once

#include "base/compiler.h"

#include <stdbool.h>
#include <stddef.h>

/* The routine that the program called on this thread, set on every slow path. NULL on Twill's own threads. */
extern TW_THREAD_LOCAL const char *tw_routine TW_HIDDEN;

struct tw_error_hooks {
    int pe; /* -1 until known */
    /* Gets the line printed once for the whole job, and ends the job with status 1. May be NULL. Global exit
     * replaces it while other threads run. */
    void (*_Atomic end_job)(const char *line);
    /* Writes where the program made the current call, such as "ring.c:12", or nothing. May be NULL. */
    void (*locate)(char *location, size_t capacity);
    /* Writes the program's name for an address, such as "table[12]", or returns false. May be NULL. */
    bool (*name)(const void *address, char *name, size_t capacity);
    /* Returns lines that follow an error's, each after a newline: the program's stacks. May be NULL. */
    const char *(*explain)(void);
    _Atomic bool aborts; /* SHMEM_ABORT_ON_ERROR: the report is printed here, and abort ends the job */
};
extern struct tw_error_hooks tw_error_hooks TW_HIDDEN;

_Noreturn void tw_fatal(const char *format, ...) TW_PRINTF(1, 2) __attribute__((cold));
void tw_warn(const char *format, ...) TW_PRINTF(1, 2);

/* True on a thread that is in tw_fatal. */
bool tw_is_failing(void);

/* For "%p%s" in a report: " (table[12])", or nothing. It lasts until the end of the enclosing block. */
enum { TW_NAME_BYTES = 640 };
#define TW_NAME(address) tw_error_name(address, (char[TW_NAME_BYTES]){ 0 })
const char *tw_error_name(const void *address, char *text) __attribute__((cold));

/* Prints only under SHMEM_DEBUG. TW_TRACE is for protocol steps: when off, it costs one load. */
void tw_debug(const char *format, ...) TW_PRINTF(1, 2) __attribute__((cold));
extern bool tw_tracing TW_HIDDEN;
#define TW_TRACE(...) (tw_unlikely(tw_tracing) ? tw_debug(__VA_ARGS__) : (void)0)

/* An invariant of Twill's own, checked in builds with -Dassertions=true. Never for the program's mistakes. */
#define TW_ASSERT(condition)                                                                                \
    (TW_ASSERTIONS && tw_unlikely(!(condition))                                                             \
         ? tw_fatal("%s:%d: assertion failed: %s. This is a bug in Twill.", __FILE__, __LINE__, #condition) \
         : (void)0)

/* Reports a failed system call, naming the resource limit that errno points to. */
_Noreturn void tw_fatal_system(const char *attempt);

/* Zeroed private memory, or the end of the job. */
void *tw_calloc(size_t count, size_t size);
void *tw_calloc_lines(size_t bytes); /* whole cache lines, which no other block shares */
void *tw_malloc(size_t bytes);
void *tw_realloc(void *memory, size_t bytes);
