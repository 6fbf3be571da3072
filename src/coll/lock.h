/* The program's distributed locks, granted in order of arrival. Thread-safe. */
#pragma once

#include <stdbool.h>

void tw_global_lock(long *lock);
bool tw_global_try_lock(long *lock);

/* Quiets the default context first. */
void tw_global_unlock(long *lock);
