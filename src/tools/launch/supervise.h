/* Runs a job on this host, and decides when it ends and with what status. Main thread only. */
#pragma once

#include "options.h"

/* Returns oshrun's exit status, once no process of the job is left. */
int tw_supervise(const struct tw_options *options);
