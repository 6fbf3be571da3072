/* Which PEs form which node, for any placement, with every lookup in constant time. Nodes are numbered in the
 * order of their first PEs, and a node's PEs are ranked in ascending order. It takes 4 bytes for each PE and
 * for each node, and 4 more for each PE unless every node is a run of consecutive PEs. Pure. */
#pragma once

#include <stdint.h>

enum {
    TW_PE_LIMIT = 1 << 18,
    TW_NODE_RANK_BITS = 14,
    TW_NODE_SIZE_LIMIT = 1 << TW_NODE_RANK_BITS,
};

struct tw_placement {
    int nodes, largest_node;
    uint32_t *places; /* for each PE: its node, and below that its node rank */
    int *starts;      /* for each node and one more: how many PEs the nodes before it have */
    int *members;     /* the PEs by node and then node rank, or NULL if that is 0, 1, 2 and so on */
};

/* Takes over node_of, which is from malloc and gives each PE's node. */
void tw_placement_build(struct tw_placement *placement, uint32_t *node_of, int pes);
void tw_placement_free(struct tw_placement *placement);

static inline int tw_placement_node(const struct tw_placement *placement, int pe)
{
    return (int)(placement->places[pe] >> TW_NODE_RANK_BITS);
}

static inline int tw_placement_rank(const struct tw_placement *placement, int pe)
{
    return (int)(placement->places[pe] % TW_NODE_SIZE_LIMIT);
}

static inline int tw_placement_size(const struct tw_placement *placement, int node)
{
    return placement->starts[node + 1] - placement->starts[node];
}

static inline int tw_placement_pe(const struct tw_placement *placement, int node, int rank)
{
    int index = placement->starts[node] + rank;
    return placement->members ? placement->members[index] : index;
}

/* A tree of all PEs, of logarithmic depth. The nodes form a binary tree, and a PE's parent has its node rank
 * on the parent node. Where there is no such PE, the parent is a neighbour. That of PE 0 is -1. */
int tw_placement_parent(const struct tw_placement *placement, int pe);

/* Returns how many there are. */
int tw_placement_children(const struct tw_placement *placement, int pe, int children[static 4]);
