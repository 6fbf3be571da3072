/* How peers share a bounded pool. Pure.
 *
 * A peer may take another item only while it holds less than half of what is free, so each peer that stalls
 * leaves most of the rest to the others. A peer that holds nothing may always take one, so no number of
 * stalled peers stops a healthy one. The pool's bound is therefore its limit, plus one for each peer. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

static inline bool tw_quota_allows(size_t held, size_t total, size_t limit)
{
    return held == 0 || total + 2 * held < limit;
}
