#include "base/error.h"

#include "base/cancel.h"

#include <errno.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LINE_BYTES = 2560 };

TW_THREAD_LOCAL const char *tw_routine;
struct tw_error_hooks tw_error_hooks = { .pe = -1 };

static void compose(char *line, const char *severity, const char *location, const char *format,
                    va_list values)
{
    char pe[24] = "", text[LINE_BYTES - 512];
    if (tw_error_hooks.pe >= 0)
        snprintf(pe, sizeof pe, "PE %d: ", tw_error_hooks.pe);
    vsnprintf(text, sizeof text, format, values);
    snprintf(line, LINE_BYTES, "twill: %s%s%.80s%s%s%s%s", pe, severity, tw_routine ? tw_routine : "",
             *location ? " at " : "", location, tw_routine || *location ? ": " : "", text);
    /* A value quoted from the environment must not break the line. */
    for (char *at = line; *at; at++)
        if ((unsigned char)*at < ' ')
            *at = ' ';
}

static void print(const char *line)
{
    tw_cancel_disable();
    dprintf(STDERR_FILENO, "%s\n", line);
    tw_cancel_restore();
}

static TW_THREAD_LOCAL int depth;

bool tw_is_failing(void) { return depth > 0; }

const char *tw_error_name(const void *address, char *text)
{
    char name[TW_NAME_BYTES - 3];
    if (tw_error_hooks.name && tw_error_hooks.name(address, name, sizeof name))
        snprintf(text, TW_NAME_BYTES, " (%s)", name);
    return text;
}

static const char *with_explanation(const char *line)
{
    char *report;
    return tw_error_hooks.explain && asprintf(&report, "%s%s", line, tw_error_hooks.explain()) >= 0 ? report
                                                                                                    : line;
}

void tw_fatal(const char *format, ...)
{
    static atomic_flag reported = ATOMIC_FLAG_INIT;
    tw_cancel_disable();
    if (depth++ == 0 && atomic_flag_test_and_set(&reported))
        for (;;)
            pause();

    char line[LINE_BYTES], location[256] = "";
    if (depth == 1 && tw_error_hooks.locate)
        tw_error_hooks.locate(location, sizeof location);
    va_list values;
    va_start(values, format);
    compose(line, "", location, format, values);
    va_end(values);
    if (ftrylockfile(stdout) == 0)
        fflush(stdout);
    const char *report = depth == 1 ? with_explanation(line) : line;
    void (*end_job)(const char *) = atomic_load(&tw_error_hooks.end_job);
    if (depth == 1 && end_job && !tw_error_hooks.aborts)
        end_job(report);
    else
        print(report);
    if (tw_error_hooks.aborts)
        abort();
    _exit(1);
}

void tw_warn(const char *format, ...)
{
    char line[LINE_BYTES];
    va_list values;
    va_start(values, format);
    compose(line, "warning: ", "", format, values);
    va_end(values);
    print(line);
}

bool tw_tracing;

void tw_debug(const char *format, ...)
{
    if (!tw_tracing)
        return;
    char line[LINE_BYTES];
    va_list values;
    va_start(values, format);
    compose(line, "debug: ", "", format, values);
    va_end(values);
    print(line);
}

static const char *remedy_for(int error)
{
    switch (error) {
    case EMFILE:
    case ENFILE: return "Raise the limit on open files (ulimit -n).";
    case ENOMEM: return "Raise the limit on memory or address space (ulimit -v, ulimit -d).";
    case EAGAIN:
        return "Raise the limit on processes (ulimit -u), memory or address space (ulimit -d, ulimit -v).";
    case EFBIG: return "Raise the limit on file size (ulimit -f), which also covers shared memory.";
    default: return "Check that the system allows it.";
    }
}

void tw_fatal_system(const char *attempt)
{
    int error = errno;
    tw_fatal("cannot %s: %s. %s", attempt, strerror(error), remedy_for(error));
}

static void *checked(void *memory)
{
    if (!memory)
        tw_fatal_system("allocate private memory");
    return memory;
}

void *tw_calloc(size_t count, size_t size) { return checked(calloc(count ? count : 1, size ? size : 1)); }

void *tw_calloc_lines(size_t bytes)
{
    bytes = TW_ROUND_UP(bytes, TW_CACHE_LINE);
    return memset(checked(aligned_alloc(TW_CACHE_LINE, bytes)), 0, bytes);
}

void *tw_malloc(size_t bytes) { return checked(malloc(bytes ? bytes : 1)); }
void *tw_realloc(void *memory, size_t bytes) { return checked(realloc(memory, bytes ? bytes : 1)); }
