#include "job/placement.h"

#include "base/error.h"

#include <stdbool.h>
#include <stdlib.h>

void tw_placement_build(struct tw_placement *placement, uint32_t *node_of, int pes)
{
    int nodes = 0, largest = 0;
    bool consecutive = true;
    for (int pe = 0; pe < pes; pe++) {
        TW_ASSERT(node_of[pe] <= (uint32_t)nodes);
        nodes += node_of[pe] == (uint32_t)nodes;
        consecutive &= node_of[pe] == (uint32_t)nodes - 1;
    }
    int *starts = tw_calloc((size_t)nodes + 1, sizeof *starts);
    for (int pe = 0; pe < pes; pe++) {
        int rank = starts[node_of[pe] + 1]++;
        TW_ASSERT(rank < TW_NODE_SIZE_LIMIT);
        largest = TW_MAX(largest, rank + 1);
        node_of[pe] = node_of[pe] << TW_NODE_RANK_BITS | (uint32_t)rank;
    }
    for (int node = 0; node < nodes; node++)
        starts[node + 1] += starts[node];
    *placement = (struct tw_placement){ nodes, largest, node_of, starts, NULL };
    if (consecutive)
        return;
    placement->members = tw_calloc((size_t)pes, sizeof *placement->members);
    for (int pe = 0; pe < pes; pe++)
        placement->members[starts[tw_placement_node(placement, pe)] + tw_placement_rank(placement, pe)] = pe;
}

void tw_placement_free(struct tw_placement *placement)
{
    free(placement->places);
    free(placement->starts);
    free(placement->members);
    *placement = (struct tw_placement){ 0 };
}

int tw_placement_parent(const struct tw_placement *placement, int pe)
{
    int node = tw_placement_node(placement, pe), rank = tw_placement_rank(placement, pe);
    if (node > 0 && rank < tw_placement_size(placement, (node - 1) / 2))
        return tw_placement_pe(placement, (node - 1) / 2, rank);
    return rank > 0 ? tw_placement_pe(placement, node, (rank - 1) / 2) : -1;
}

int tw_placement_children(const struct tw_placement *placement, int pe, int children[static 4])
{
    int node = tw_placement_node(placement, pe), rank = tw_placement_rank(placement, pe), count = 0;
    for (int side = 1; side <= 2; side++) {
        if (2 * node + side < placement->nodes && rank < tw_placement_size(placement, 2 * node + side))
            children[count++] = tw_placement_pe(placement, 2 * node + side, rank);
        if (2 * rank + side >= tw_placement_size(placement, node))
            continue;
        int neighbour = tw_placement_pe(placement, node, 2 * rank + side);
        if (tw_placement_parent(placement, neighbour) == pe)
            children[count++] = neighbour;
    }
    return count;
}
