/* A non-blocking put borrows its source until quiet. This ends the job if the source changes meanwhile.
 * Thread-safe. */
#pragma once

#include "check/operation.h"

/* Unless thorough, only samples of a large source are compared. */
void tw_loans_add(const struct tw_operation *put, bool thorough);

/* Before whatever completes them, since the source is free as soon as that returns on any thread. */
void tw_loans_return(const struct tw_scope *scope);

void tw_loans_stop(void);
