/* Where on their host the neighbours are bound, from hwloc. Only one PE of a node loads the topology, and
 * only when an answer depends on it. Thread-safe, between start and finalize.
 *
 * If hwloc describes another machine (HWLOC_SYNTHETIC, HWLOC_XMLFILE), the neighbours are taken to be spread
 * evenly over that machine's CPUs, in order. */
#pragma once

#include <stddef.h>

enum { TW_TOPOLOGY_LEVELS = 4 };

/* The parts of the host that hold all of a PE's CPUs, outermost first: packages, NUMA nodes and shared
 * caches, as the host nests them. Each is -1 if the PE spans several, or the host has no such level. */
struct tw_location {
    int domains[TW_TOPOLOGY_LEVELS];
};

/* The memory is zeroed, and shared by the neighbours. */
size_t tw_topology_shared_bytes(void);
void tw_topology_start(void *shared);

/* The kernel's number for the NUMA node that holds all of this PE's CPUs. It is -1 if they span several, if
 * the host has only one, or if hwloc describes another machine. */
int tw_topology_numa_node(void);

/* May wait for that neighbour to reach tw_topology_start. */
struct tw_location tw_topology_location(int neighbour_rank);

/* Moves the calling thread so that the machine's PEs take its CPUs in turn, and leaves its binding as it was.
 * For PEs that outnumber the CPUs: they wait by yielding, and Linux takes 100 ms and more to even those out.
 */
void tw_topology_balance(void);

/* For the simulator: where `count` PEs lie on the machine that hwloc describes, if spread evenly. */
void tw_topology_spread(int count, struct tw_location *locations);
