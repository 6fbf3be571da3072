/* Ends the job if a call's memory is outside its allocation or variable, or misaligned. Call these after
 * tw_check_enter. */
#pragma once

#include "check/access.h"

/* The role names the argument, such as "dest". Memory that is neither in the symmetric heap nor static is not
 * checked. */
void tw_bounds_check(const char *role, const void *address, size_t bytes);

/* The same for words that are accessed atomically. */
void tw_bounds_check_words(const char *role, const void *address, size_t width, size_t count);

void tw_bounds_check_access(const struct tw_access *access);
