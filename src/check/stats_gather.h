/* Fetches the PEs' statistics records by active messages. A PE answers from whichever thread polls, so its
 * program may be blocked or computing. */
#pragma once

#include "check/stats_record.h"

/* Before comm starts, and after it stops. */
void tw_stats_gather_start(void);
void tw_stats_gather_stop(void);

/* Passes each PE's record to `use`, in order. With `is_reachable`, it leaves out the PEs for which that is
 * false, and any that stays silent. One thread at a time. */
typedef void tw_stats_consumer(int pe, const struct tw_stats_record *record, void *argument);
void tw_stats_gather(bool (*is_reachable)(int pe), tw_stats_consumer *use, void *argument);
