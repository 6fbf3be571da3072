/* How large each PE's heap may be, and why no larger. */
#pragma once

#include "job/job.h"

#include <stdbool.h>
#include <stdint.h>

#define TW_HEAP_UNIT (UINT64_C(2) << 20)
#define TW_HEAP_LIMIT (UINT64_C(1) << 42)

enum tw_bound {
    TW_BOUND_SETTING,
    TW_BOUND_MACHINE,
    TW_BOUND_CGROUP,
    TW_BOUND_ADDRESS_SPACE,
    TW_BOUND_FILE_SIZE,
    TW_BOUND_TWILL,
};

struct tw_budget {
    uint64_t bytes; /* a multiple of TW_HEAP_UNIT */
    uint32_t bound;
};

/* This PE's, for tw_job_publish. */
struct tw_resources tw_budget_resources(void);

/* The same on every PE: the size that was set, with a warning if a host cannot back it, or else the least
 * share of memory. Ends the job if that size cannot be mapped, or there is no room for a heap at all. */
struct tw_budget tw_budget_decide(void);

/* Names the limit and the remedy, to follow "the heap is limited by". */
const char *tw_budget_explain(struct tw_budget budget);

/* The alignment of every PE's heap, and so the largest that an allocation can have. */
uint64_t tw_budget_alignment(uint64_t bytes);

/* A PE's share of memory in bytes, whatever the heap's size. */
uint64_t tw_budget_share(void);

/* Whether this PE's cgroup limits its reserved huge pages. */
bool tw_budget_limits_hugetlb(void);
