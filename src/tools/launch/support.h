/* What every part of oshrun needs: its own errors, memory and the time. Any thread may call these. */
#pragma once

#include "base/compiler.h"

#include <stddef.h>

enum {
    TW_EXIT_FAILURE = 1,
    TW_EXIT_USAGE = 2,
    TW_EXIT_TIMEOUT = 124,
    TW_EXIT_CANNOT_RUN = 126,
    TW_EXIT_NOT_FOUND = 127,
    TW_EXIT_SIGNAL = 128,
};

#define TW_TIMEOUT_REPORT "oshrun: the job ran past its --timeout of %g seconds."

/* Prints "oshrun: ..." and exits. */
_Noreturn void tw_die(int status, const char *format, ...) TW_PRINTF(2, 3);

/* The same for a failed system call, naming the resource limit that errno points to. */
_Noreturn void tw_die_system(const char *attempt);

/* Passes on a fresh allocation, or dies if it failed. */
void *tw_allocated(void *memory);

/* A new string. */
char *tw_format(const char *format, ...) TW_PRINTF(1, 2);

double tw_seconds(void);
