/* The node barrier, from which the collectives' shared-memory steps are made. It also publishes a little
 * data in the member's slot, and checks that they are in the same call. With one member it does nothing.
 *
 * A few members each read all the others' slots. More go up the node's tree, in time and work that grow with
 * its height. */
#pragma once

#include "coll/communicator.h"
#include "memory/map.h"

/* Publishes up to TW_SLOT_BYTES, and waits for all the node's members. */
void tw_node_barrier(struct tw_communicator *comm, const void *data, size_t bytes);

/* A barrier that reduces up to TW_SLOT_BYTES. Unless `result` is NULL, it gets the result. The node has more
 * than one member. */
void tw_node_reduce(struct tw_communicator *comm, void *result, const void *source,
                    const struct tw_reduction *reduction);

/* A barrier with nothing to publish, in two halves, so that private work can hide the time that flags travel.
 */
void tw_node_arrive(struct tw_communicator *comm);
void tw_node_wait(struct tw_communicator *comm);

/* What a member published at the last barrier. The node has more than one. */
TW_INLINE const void *tw_node_published(const struct tw_communicator *comm, int node_rank)
{
    return comm->slots[node_rank][comm->step & 1].data;
}

/* A size that a member announces, for the next barrier to publish beside its data. */
TW_INLINE void tw_node_announce_bytes(struct tw_communicator *comm, size_t bytes)
{
    comm->slots[comm->node_rank][~comm->step & 1].block_bytes = bytes;
}

TW_INLINE size_t tw_node_announced_bytes(const struct tw_communicator *comm, int node_rank)
{
    return comm->slots[node_rank][comm->step & 1].block_bytes;
}

/* A member's copy of symmetric memory. */
TW_INLINE char *tw_node_copy_of(const struct tw_communicator *comm, int node_rank, struct tw_symaddr address)
{
    return tw_map_reach(address, tw_communicator_node_pe(comm, node_rank));
}

/* A total that overflows ends the job. */
TW_INLINE size_t tw_reduction_bytes(struct tw_reduction reduction, const void *dest)
{
    size_t bytes;
    if (__builtin_mul_overflow(reduction.count, reduction.width, &bytes))
        tw_map_refuse(dest, SIZE_MAX);
    return bytes;
}
