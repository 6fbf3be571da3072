/* Ends the job if the source of a non-blocking put changes before the put is complete. It compares digests
 * taken at the put and at its completion. Thread-safe. */
#pragma once

#include "check/access.h"
#include "check/site.h"

/* Unless `whole` is set, only samples of a large source are compared. */
void tw_source_check_add(const struct tw_access *put, const struct tw_site *site, bool whole);

/* Compares and forgets the puts in the scope. Call it before completing them: after that, another thread may
 * legally change a source. */
void tw_source_check_verify(const struct tw_scope *scope);

void tw_source_check_stop(void);
