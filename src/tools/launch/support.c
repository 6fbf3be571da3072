#include "support.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

void tw_die(int status, const char *format, ...)
{
    char text[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    dprintf(STDERR_FILENO, "oshrun: %s\n", text);
    _exit(status);
}

void tw_die_system(const char *attempt)
{
    const char *remedy =
        errno == EMFILE   ? " Raise the limit on open files (ulimit -n)."
        : errno == ENOMEM ? " Raise the limit on memory or address space (ulimit -v, ulimit -d)."
        : errno == EAGAIN ? " Raise the limit on processes (ulimit -u) or address space (ulimit -v)."
                          : "";
    tw_die(TW_EXIT_FAILURE, "cannot %s: %s.%s", attempt, strerror(errno), remedy);
}

void *tw_allocated(void *memory)
{
    if (!memory)
        tw_die_system("allocate memory");
    return memory;
}

char *tw_format(const char *format, ...)
{
    char *text;
    va_list values;
    va_start(values, format);
    int length = vasprintf(&text, format, values);
    va_end(values);
    return tw_allocated(length < 0 ? NULL : text);
}

double tw_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
