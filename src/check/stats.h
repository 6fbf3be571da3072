/* SHMEM_STATS: gathers every PE's counts at PE 0, which prints or writes them. After repeated initialisation
 * they are totals since the first. The functions are collective. */
#pragma once

/* Ends the job if the file cannot be written. */
void tw_stats_start(void);
void tw_stats_start_clock(void);

/* After the last barrier of finalize. */
void tw_stats_report(void);
