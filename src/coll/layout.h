/* How a group's members lie on the nodes. A node is a set of neighbours, and its first member is its leader.
 * Communicators of one group share one constant layout. Thread-safe. */
#pragma once

#include "base/table.h"
#include "job/group.h"

struct tw_layout {
    struct tw_group group;
    int node_size, node_rank; /* the members on this PE's node, and which of them it is */
    int nodes, node;          /* how many have members, and which of them is this PE's */
    int *node_members;        /* by node rank: ranks in the group */
    int *leaders;             /* by node: ranks in the group */
    int *node_of;             /* by rank */

    struct tw_table_entry entry;
    size_t users;
};

/* This PE is a member. */
const struct tw_layout *tw_layout_acquire(const struct tw_group *group);
void tw_layout_release(const struct tw_layout *layout);
