/* The job's PEs and their topology. PEs that share memory are neighbours, and form a node: a whole host,
 * unless SHMEM_SHARED_PES divides it. Constant from initialisation to finalize. */
#pragma once

#include "base/compiler.h"
#include "job/placement.h"

#include <stdbool.h>
#include <stdint.h>

/* What limits a PE's heap, in bytes. */
struct tw_resources {
    uint64_t machine_memory, cgroup_memory, file_bytes, address_space;
};

struct tw_job {
    int pe, pes; /* pes is 0 while the library is not initialised */
    int neighbour_count, neighbour_rank;
    int *neighbours; /* ascending, with this PE */
    int node;        /* this PE's */
    struct tw_placement placement;
    int machine_pes;           /* how many PEs share this machine's memory and cores */
    int machine_rank;          /* this PE's among those */
    struct tw_resources least; /* of any PE, with each machine's memory divided among its PEs */
    bool one_host;
    bool oversubscribed; /* this machine has more PEs than cores for them */
    uint8_t key[16];     /* random, and the same on every PE */
};
extern struct tw_job tw_job TW_HIDDEN;

/* Each takes constant time. Node 0 has PE 0, and a node's leader is its PE of node rank 0. */
static inline int tw_job_nodes(void) { return tw_job.placement.nodes; }
static inline int tw_job_node_of(int pe) { return tw_placement_node(&tw_job.placement, pe); }
static inline int tw_job_node_rank(int pe) { return tw_placement_rank(&tw_job.placement, pe); }
static inline int tw_job_node_size(int node) { return tw_placement_size(&tw_job.placement, node); }
static inline int tw_job_node_pe(int node, int rank)
{
    return tw_placement_pe(&tw_job.placement, node, rank);
}
static inline int tw_job_leader_of(int pe) { return tw_job_node_pe(tw_job_node_of(pe), 0); }
static inline bool tw_job_is_neighbour(int pe) { return tw_job_node_of(pe) == tw_job.node; }

/* A neighbour's index in tw_job.neighbours. */
static inline int tw_job_neighbour_rank(int pe) { return tw_job_node_rank(pe); }
