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
