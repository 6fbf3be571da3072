/* Which NUMA node gives this PE's symmetric memory its pages. The policy belongs to the memfd, so it holds
 * whichever neighbour touches a page first. Constant while initialised. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Takes the calling thread's own memory policy if it has one, as under numactl. Otherwise it prefers the node
 * that the PE is bound to, if any, and the kernel turns to other nodes when that one is full. */
void tw_numa_start(void);

/* Applies the policy to the pages that a shared mapping does not have yet. */
void tw_numa_place(void *base, size_t bytes);

/* For hugetlbfs, where each mapping has a policy of its own. */
enum { TW_NUMA_NODE_LIMIT = 1024 };
struct tw_numa_policy {
    int mode; /* with its flags */
    unsigned long nodes[TW_NUMA_NODE_LIMIT / 64];
};
struct tw_numa_policy tw_numa_policy_at(const void *address);
void tw_numa_apply(const struct tw_numa_policy *policy, void *base, size_t bytes);

/* Whether the policy spreads consecutive pages over several nodes. */
bool tw_numa_interleaves(void);

/* Whether the policy or a cpuset forbids some of the host's nodes. */
bool tw_numa_is_confined(void);
