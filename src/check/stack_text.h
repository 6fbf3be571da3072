/* A stack as functions, files and lines. It may be another PE's. Twill's frames are left out. These read
 * debug information, so they are for reports only. Thread-safe. */
#pragma once

#include "check/stack.h"

#include <stdio.h>

enum { TW_LOCATION_BYTES = 200, TW_CALLERS_BYTES = 280 };

/* Writes the innermost line that is known, such as "ring.c:12", or nothing. */
void tw_stack_location(const struct tw_stack *stack, char *text, size_t capacity);

/* Writes the innermost few calls, such as "util.c:12 in allocate, from ring.c:40 in main". */
void tw_stack_callers(const struct tw_stack *stack, char *text, size_t capacity);

/* Prints a newline and an indented line for each call. */
void tw_stack_print(const struct tw_stack *stack, FILE *stream);
