/* The node barrier, from which the collectives' shared-memory steps are made. It also publishes a little
 * data in the member's slot, and checks that they are in the same call. With one member it does nothing. */
#pragma once

#include "coll/communicator.h"
#include "memory/map.h"

/* Publishes up to TW_SLOT_BYTES, and waits for all the node's members. */
void tw_node_barrier(struct tw_communicator *comm, const void *data, size_t bytes);

/* A barrier with nothing to publish, in two halves, so that private work can hide the time that flags travel.
 */
void tw_node_arrive(struct tw_communicator *comm);
void tw_node_wait(struct tw_communicator *comm);

/* What a member published at the last barrier. The node has more than one. */
TW_INLINE const void *tw_node_published(const struct tw_communicator *comm, int node_rank)
{
    return comm->slots[node_rank][comm->step & 1].data;
}

/* A member's copy of symmetric memory. */
TW_INLINE char *tw_node_copy_of(const struct tw_communicator *comm, int node_rank, struct tw_symaddr address)
{
    return tw_map_reach(address, tw_communicator_node_pe(comm, node_rank));
}

/* Gives the other members the first bytes of the leader's dest, which is symmetric, in two barriers. */
void tw_node_broadcast(struct tw_communicator *comm, struct tw_symaddr dest, size_t bytes);
