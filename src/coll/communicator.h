/* A communicator: a group of PEs with a key of its own, a node area, and a run for its blocking collectives.
 * Teams and active sets both wrap one. One thread at a time uses it. */
#pragma once

#include "coll/layout.h"
#include "coll/node_area.h"
#include "coll/run.h"

struct tw_communicator {
    struct tw_node_area *area;       /* NULL if no other member is on this node */
    uint64_t step;                   /* of the last node barrier */
    int node_size, node_rank, nodes; /* the layout's, kept here for the barrier's sake */
    struct tw_call call;             /* the one in progress */
    struct tw_slot_label {
        const char *routine;
        uint64_t digest;
    } labels[2]; /* what each of this member's slots says already */
    const struct tw_layout *layout;
    uint64_t key, children;
    atomic_bool running;
    struct tw_run run;
    const char *labelled_routine;    /* what the run's label says already */
    enum tw_buffer_id allreduce_own; /* if its schedule is the leaders' allreduce; otherwise TW_BUFFERS */
    size_t allreduce_bytes;
    struct tw_slot *slots[]; /* two for each vertex of the node's tree, or if that is flat, for each leaf */
};

/* It does not communicate. Every member gives the same key, which no other group has had. */
struct tw_communicator *tw_communicator_create(const struct tw_group *group, uint64_t key);
void tw_communicator_destroy(struct tw_communicator *comm);

/* Keys do the job of MPI's context ids. The communicator's own is for the program's messages on the team, and
 * its complement for blocking collectives. Background collective n has this one. */
TW_INLINE uint64_t tw_communicator_background_key(const struct tw_communicator *comm, uint64_t n)
{
    return tw_hash(~comm->key, n);
}

/* A key for a new communicator, the same on all members that ask in the same order. */
uint64_t tw_communicator_next_key(struct tw_communicator *comm);

TW_INLINE int tw_communicator_node_pe(const struct tw_communicator *comm, int node_rank)
{
    return tw_group_pe(&comm->layout->group, tw_layout_neighbour(comm->layout, node_rank));
}

/* The steps of the call in progress that use messages: plan into the empty schedule that the first gives,
 * then run it. The reduction may be NULL. Members that disagree on the call end the job. */
struct tw_schedule *tw_communicator_plan(struct tw_communicator *comm);
void tw_communicator_run(struct tw_communicator *comm, void *dest, const void *source,
                         const struct tw_reduction *reduction);

/* Plans the leaders' allreduce, unless the last schedule was that. Programs repeat it more than any other. */
void tw_communicator_plan_allreduce(struct tw_communicator *comm, enum tw_buffer_id own, size_t bytes);

/* A run in two halves, with the node's part of the collective between them. */
void tw_communicator_start(struct tw_communicator *comm, void *dest, const void *source);
void tw_communicator_wait(struct tw_communicator *comm);
