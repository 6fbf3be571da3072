/* SHMEM_STATS: one PE gathers every PE's counts, and prints or writes them. After repeated initialisation
 * they are totals since the first. */
#pragma once

#include <stdbool.h>

/* Before comm starts, and after it stops. The first ends the job if the file cannot be written. */
void tw_stats_start(void);
void tw_stats_stop(void);

void tw_stats_start_clock(void);

/* Collective, after the last barrier of finalize. PE 0 reports. */
void tw_stats_report(void);

/* For the watchdog of a PE that is about to end a job that hangs. It asks only the PEs that are reachable. */
void tw_stats_report_early(bool (*is_reachable)(int pe));
