/* Ends the job if a call's memory is outside its allocation, or misaligned. For a thread that has entered a
 * call. */
#pragma once

#include "check/operation.h"

/* The role is the argument's, such as "dest". Only memory in the symmetric heap can be judged. */
void tw_bounds_check(const char *role, const void *address, size_t bytes);

/* The same for words that are accessed atomically. */
void tw_bounds_check_words(const char *role, const void *address, size_t width, size_t count);

void tw_bounds_check_operation(const struct tw_operation *operation);
