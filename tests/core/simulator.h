/* Runs the library's own schedules for every PE of a job, in one process, and checks what each PE ends up
 * with. A send finishes only when its receive is posted, so a schedule that depends on buffering deadlocks.
 * Anything wrong ends the process with a message.
 *
 * The steps that a blocking collective takes within a node are not schedules, and are left out. Node trees
 * are made for the machine that hwloc describes, by default SIMULATED_HOST. */
#pragma once

#include "coll/algorithms.h"

#define SIMULATED_HOST "package:2 numa:4 core:16 pu:1"

/* Messages and bytes are those sent to other nodes, by the PE that sends most. */
struct cost {
    size_t steps; /* the longest chain of messages, or if not checked, of one PE's rounds */
    size_t messages, bytes;
    size_t scratch_bytes;
    bool crosses_node_ranks; /* some message goes to another node, and to another node rank there */
    bool is_checked;
};

/* Makes the job. Nodes are numbered in the order of their first PEs. */
void simulate_job(int pes, int (*node_of)(int pe, int nodes_so_far));
const struct tw_layout *simulated_layout(int pe);

/* Sizes are in bytes, and whole words unless it says otherwise. The first two are the background collectives,
 * whose every step is a message. */
struct cost simulate_allreduce(size_t bytes);
struct cost simulate_broadcast(size_t bytes, int root);

/* Among as many leaders as the library would take. */
struct cost simulate_leader_allreduce(size_t bytes);
struct cost simulate_leader_broadcast(size_t bytes, int root);
struct cost simulate_scan(size_t bytes);

/* Any size. Uneven blocks have none, once or twice that many bytes. */
struct cost simulate_allgather(size_t bytes, bool even);

/* The blocks are words. Counting plans the first node's schedules and runs nothing, for data too large to
 * hold. */
struct cost simulate_alltoall(enum tw_alltoall_method method, struct tw_blocks each);
struct cost count_alltoall(enum tw_alltoall_method method, struct tw_blocks each);
