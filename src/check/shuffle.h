/* Holds operations, and lets them go late and out of order, as far as the specification allows. None is held
 * for more than a few milliseconds. Thread-safe. */
#pragma once

#include "check/operation.h"

void tw_shuffle_start(uint64_t seed);
void tw_shuffle_stop(void);

/* Issues the operation, now or later. Unless insistent, it holds it only if the job can spare the time. */
void tw_shuffle_submit(const struct tw_operation *operation, bool insistent);

void tw_shuffle_fence(struct tw_context *context);

/* Issues all that is held in the scope, for a quiet to complete. */
void tw_shuffle_release(const struct tw_scope *scope);

/* Issues all that came before a fence, ahead of operations that do not pass through here. */
void tw_shuffle_release_fenced(void);

bool tw_shuffle_is_holding(void);
