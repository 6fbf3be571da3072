/* The collectives that use messages, each as a pure function from a layout and a size to this member's
 * schedule. Blocking and background collectives run the same ones. Each appends to the schedule, and each
 * kind has a file: plan_reduce.c and so on.
 *
 * A node's first members are its leaders. Short data has one. Long data has several, each with a slice, and a
 * leader deals only with those of its own node rank.
 *
 * `own` is the buffer that holds the member's data at the start: TW_SOURCE, or TW_DEST if it works in place.
 *
 * Members that disagree on a size may choose different algorithms. So all the algorithms of one kind begin
 * with the same message, whose label shows the disagreement. */
#pragma once

#include "coll/layout.h"
#include "coll/schedule.h"

/* The shortest slice that is worth a leader. A scan's leaders also do the node's arithmetic. */
enum { TW_LEADER_BYTES = 64 << 10, TW_SCAN_LEADER_BYTES = 8 << 10 };

TW_INLINE int tw_leader_count(const struct tw_layout *layout, size_t bytes, size_t least_slice)
{
    return (int)TW_MAX(TW_MIN(bytes / least_slice, (size_t)layout->smallest_node), (size_t)1);
}

/* For leaders only. */

/* Recursive doubling, or for long data recursive halving and then doubling. Operands meet in one order
 * whatever the size, so every member gets the same bits. With no bytes it is a barrier. */
void tw_plan_leader_allreduce(struct tw_schedule *schedule, const struct tw_layout *layout,
                              enum tw_buffer_id own, size_t bytes);

/* A binomial tree, or for long data a scatter down that tree and an allgather. It runs among the members of
 * node rank `leader`, but `root` stands for its own node. It sends from `own`, and receives nothing. */
void tw_plan_leader_broadcast(struct tw_schedule *schedule, const struct tw_layout *layout, int leader,
                              int root, enum tw_buffer_id own, size_t bytes);

/* On the root's node, the root and the first member change places, so that the root always sends the first
 * slice. This gives the slice of a node rank, and also the node rank of a slice. */
TW_INLINE int tw_broadcast_place(int index, int root_node_rank)
{
    if (index == root_node_rank)
        return 0;
    return index == 0 ? root_node_rank : index;
}

/* The rank that is the root of a leader's slice. */
TW_INLINE int tw_broadcast_sender(const struct tw_layout *layout, int root, int leader)
{
    return tw_layout_member(layout, tw_layout_node_of(layout, root),
                            tw_broadcast_place(leader, tw_layout_node_rank_of(layout, root)));
}

/* Where each block lies in dest: by a table of offsets, with one more for the end, or else evenly. */
struct tw_partition {
    const uint64_t *offsets;
    size_t even;
    bool by_node; /* there is a block for each node, and otherwise for each rank */
};

TW_INLINE size_t tw_partition_start(const struct tw_partition *partition, int block)
{
    return partition->offsets ? partition->offsets[block] : (size_t)block * partition->even;
}

/* Bruck's allgather. Each node's first member starts with that node's blocks in dest. */
void tw_plan_leader_allgather(struct tw_schedule *schedule, const struct tw_layout *layout,
                              const struct tw_partition *partition);

/* Gives dest the sum of the earlier participants' sources, and does not write the first one's. In a blocked
 * layout it runs among leaders, and otherwise among all members. The buffers must differ. Recursive doubling,
 * or for long data recursive halving and then doubling. */
void tw_plan_exscan(struct tw_schedule *schedule, const struct tw_layout *layout, size_t bytes);

/* For every member. */

/* Allreduce and broadcast, with messages in place of the node barriers, for a member that must not block. */
void tw_plan_allreduce(struct tw_schedule *schedule, const struct tw_layout *layout, enum tw_buffer_id own,
                       size_t bytes);
void tw_plan_broadcast(struct tw_schedule *schedule, const struct tw_layout *layout, int root,
                       enum tw_buffer_id own, size_t bytes);

/* In an alltoall, `each` is what one member sends another. */
enum tw_alltoall_method {
    TW_ALLTOALL_BRUCK,   /* few messages, which carry each block several times. It alone may work in place */
    TW_ALLTOALL_BY_NODE, /* a message carries the blocks from all members of one node to some of another */
    TW_ALLTOALL_DIRECT,
};
enum tw_alltoall_method tw_alltoall_method(const struct tw_layout *layout, size_t block_bytes, bool in_place);

void tw_plan_bruck_alltoall(struct tw_schedule *schedule, const struct tw_layout *layout,
                            struct tw_blocks each);

/* These two leave out the blocks that stay within a node. The second reads and writes its neighbours'
 * buffers, so it runs between node barriers. It plans one of its rounds, from 0, and returns whether more
 * follow. */
void tw_plan_direct_alltoall(struct tw_schedule *schedule, const struct tw_layout *layout,
                             struct tw_blocks each);
bool tw_plan_alltoall_by_node(struct tw_schedule *schedule, const struct tw_layout *layout,
                              struct tw_blocks each, size_t round);
