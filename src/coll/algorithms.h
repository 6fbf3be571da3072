/* The collectives that use messages, each as a pure function from a layout and a size to this member's
 * schedule. Blocking and background collectives run the same ones. Each appends to the schedule.
 *
 * `own` is the buffer that holds the member's data at the start: TW_SOURCE, or TW_DEST if it works in place.
 */
#pragma once

#include "coll/layout.h"
#include "coll/schedule.h"

/* For leaders only. */

/* Recursive doubling, or for long data recursive halving and then doubling. Operands meet in one order
 * whatever the size, so every member gets the same bits. With no bytes it is a barrier. */
void tw_plan_leader_allreduce(struct tw_schedule *schedule, const struct tw_layout *layout,
                              enum tw_buffer_id own, size_t bytes);

/* A binomial tree. On the root's node, `root` takes the leader's part, and sends from `own`. */
void tw_plan_leader_broadcast(struct tw_schedule *schedule, const struct tw_layout *layout, int root,
                              enum tw_buffer_id own, size_t bytes);

/* Where each rank's block lies in dest: by a table of size + 1 offsets, or else evenly. */
struct tw_partition {
    const uint64_t *offsets;
    size_t even;
};

TW_INLINE size_t tw_partition_start(const struct tw_partition *partition, int rank)
{
    return partition->offsets ? partition->offsets[rank] : (size_t)rank * partition->even;
}

TW_INLINE size_t tw_partition_size(const struct tw_partition *partition, int rank)
{
    return tw_partition_start(partition, rank + 1) - tw_partition_start(partition, rank);
}

/* Bruck's allgather. Each leader starts with its node's blocks in dest. */
void tw_plan_leader_allgather(struct tw_schedule *schedule, const struct tw_layout *layout,
                              const struct tw_partition *partition);

/* For every member. */

/* Allreduce and broadcast, with messages in place of the node barriers, for a member that must not block. */
void tw_plan_allreduce(struct tw_schedule *schedule, const struct tw_layout *layout, enum tw_buffer_id own,
                       size_t bytes);
void tw_plan_broadcast(struct tw_schedule *schedule, const struct tw_layout *layout, int root,
                       enum tw_buffer_id own, size_t bytes);

/* `each` is what one member sends another. The direct exchange leaves out the members of this node. Bruck's
 * covers them all, in fewer messages that carry each block several times. */
void tw_plan_direct_alltoall(struct tw_schedule *schedule, const struct tw_layout *layout,
                             struct tw_blocks each);
void tw_plan_bruck_alltoall(struct tw_schedule *schedule, const struct tw_layout *layout,
                            struct tw_blocks each);

/* Recursive doubling among all members, since a node's ranks need not be consecutive. An exclusive scan does
 * not write the first member's dest. */
void tw_plan_scan(struct tw_schedule *schedule, const struct tw_layout *layout, size_t bytes, bool inclusive);
