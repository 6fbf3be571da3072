/* The members that run one algorithm together, numbered from 0. Pure. */
#pragma once

#include "coll/layout.h"

struct tw_participants {
    const struct tw_layout *layout;
    enum { TW_ONE_OF_EACH_NODE, TW_ALL_OF_THIS_NODE, TW_ALL_MEMBERS } scope;
    int count, self;
    int node_rank; /* which one of each node */
};

TW_INLINE struct tw_participants tw_leaders(const struct tw_layout *layout, int node_rank)
{
    return (struct tw_participants){ layout, TW_ONE_OF_EACH_NODE, layout->nodes, layout->node, node_rank };
}

TW_INLINE struct tw_participants tw_node_members(const struct tw_layout *layout)
{
    return (struct tw_participants){ layout, TW_ALL_OF_THIS_NODE, layout->node_size, layout->node_rank, 0 };
}

TW_INLINE struct tw_participants tw_all_members(const struct tw_layout *layout)
{
    return (struct tw_participants){ layout, TW_ALL_MEMBERS, layout->group.size, layout->group.rank, 0 };
}

/* A participant's rank in the group. */
static inline int tw_participant(const struct tw_participants *participants, int index)
{
    switch (participants->scope) {
    case TW_ONE_OF_EACH_NODE: return tw_layout_member(participants->layout, index, participants->node_rank);
    case TW_ALL_OF_THIS_NODE: return tw_layout_neighbour(participants->layout, index);
    default: return index;
    }
}

TW_INLINE int tw_floor_log2(int number) { return 31 - __builtin_clz((unsigned)number); }
