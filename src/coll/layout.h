/* How a group's members lie on the nodes. Nodes are numbered in the order of their first members, and a
 * node's members are ranked in the group's order. Communicators of one group share one constant layout.
 * Thread-safe.
 *
 * It takes memory for each node. Only an irregular one also takes 4 bytes for each member. */
#pragma once

#include "base/table.h"
#include "coll/tree.h"
#include "job/group.h"
#include "job/placement.h"

enum tw_layout_form {
    TW_LAYOUT_BLOCKED, /* each node's ranks are consecutive */
    TW_LAYOUT_CYCLIC,  /* the ranks are dealt to the nodes in turn */
    TW_LAYOUT_IRREGULAR,
};

struct tw_layout {
    struct tw_group group;
    int node_size, node_rank; /* the members on this PE's node, and which of them it is */
    int nodes, node;          /* how many have members, and which of them is this PE's */
    int smallest_node, largest_node;
    enum tw_layout_form form;
    int *starts;  /* by node, and one more: how many members the nodes before it have */
    int *members; /* if irregular: ranks, by node and then node rank */
    const struct tw_placement *placement;
    int *node_numbers;   /* by the placement's node; NULL with one node */
    struct tw_tree tree; /* of this PE's node */

    struct tw_table_entry entry;
    size_t users;
};

/* This PE is a member. */
const struct tw_layout *tw_layout_acquire(const struct tw_group *group);
void tw_layout_release(const struct tw_layout *layout);

/* The pure parts, which leave the tree alone. The second makes it the layout of another member. */
void tw_layout_build(struct tw_layout *layout, const struct tw_group *group,
                     const struct tw_placement *placement);
void tw_layout_set_rank(struct tw_layout *layout, int rank);
void tw_layout_free(struct tw_layout *layout);

TW_INLINE int tw_layout_node_size(const struct tw_layout *layout, int node)
{
    return layout->starts[node + 1] - layout->starts[node];
}

/* A member's rank in the group. */
TW_INLINE int tw_layout_member(const struct tw_layout *layout, int node, int node_rank)
{
    if (layout->form == TW_LAYOUT_BLOCKED)
        return layout->starts[node] + node_rank;
    return layout->form == TW_LAYOUT_CYCLIC ? node_rank * layout->nodes + node
                                            : layout->members[layout->starts[node] + node_rank];
}

TW_INLINE int tw_layout_neighbour(const struct tw_layout *layout, int node_rank)
{
    return tw_layout_member(layout, layout->node, node_rank);
}

TW_INLINE int tw_layout_node_of(const struct tw_layout *layout, int rank)
{
    if (layout->nodes == 1)
        return 0;
    return layout->node_numbers[tw_placement_node(layout->placement, tw_group_pe(&layout->group, rank))];
}

int tw_layout_node_rank_of(const struct tw_layout *layout, int rank);
