/* SHMEM_SHUFFLE: holds accesses back, then issues them late and out of order, as far as the specification
 * allows. None is held for more than a few milliseconds. Thread-safe. */
#pragma once

#include "check/access.h"

void tw_shuffle_start(uint64_t seed);
void tw_shuffle_stop(void);

/* Issues the access, now or later. Unless `always_hold` is set, it is held only while the delay budget
 * allows. */
void tw_shuffle_submit(const struct tw_access *access, bool always_hold);

void tw_shuffle_fence(struct tw_context *context);

/* Issues all that is held in the scope, for a quiet to complete. */
void tw_shuffle_release(const struct tw_scope *scope);

/* Issues all that was held before a fence. Call it before an access that bypasses this file. */
void tw_shuffle_release_fenced(void);

bool tw_shuffle_is_holding(void);
