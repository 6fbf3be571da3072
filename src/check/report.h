/* The lines that say what each PE is doing: one for each group of PEs that agree, with the stack under it.
 * Each line follows a newline. The text is never freed, since the job is about to end. */
#pragma once

#include "check/status.h"

/* For the watchdog, from the answers to the last round of status queries. The second leaves out the PEs that
 * have not failed, unless `with_blocked` is set and they are blocked. */
const char *tw_report_pes(void);
const char *tw_report_failures(bool with_blocked);

/* For any thread. */
const char *tw_report_own_failure(const struct tw_status *status);
