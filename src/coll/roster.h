/* A lock for a few PEs that are all neighbours. Its whole queue fits the 8 bytes of PE 0's copy, so handing
 * it over moves one cache line, where a linked queue moves three. Thread-safe. */
#pragma once

#include "comm/fabric.h"
#include "job/job.h"

/* The same on every PE. */
TW_INLINE bool tw_roster_suffices(void) { return !tw_fabric.traits && tw_job.pes <= (int)sizeof(uint64_t); }

/* False if the lock has been overwritten. */
bool tw_roster_lock(long *lock);

bool tw_roster_try_lock(long *lock);

enum tw_unlocked { TW_NOT_HELD, TW_LEFT_FREE, TW_HANDED_OVER };
enum tw_unlocked tw_roster_unlock(long *lock);
