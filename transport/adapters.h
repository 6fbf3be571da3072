/* The order in which a PE prefers its host's devices, such that the host's PEs share out the RDMA adapters.
 * Keeps no state. */
#pragma once

#include <rdma/fabric.h>
#include <sched.h>
#include <stdbool.h>

/* One device. An adapter is a domain, and has a device for each of its addresses. */
struct tw_device {
    struct fi_info *info;
    long provider, address_kind; /* ranks: lower is better */
    bool is_rdma;
    size_t speed;                /* of an RDMA adapter's link, or 0 */
    int numa_node;               /* or -1 */
    unsigned distance, position; /* private */
};

/* Sorts by provider, then speed, then distance from the CPUs in hwloc's tree, and then kind of address. RDMA
 * adapters that are equal in all of those take turns at coming first, by the PE's number. */
void tw_devices_sort(struct tw_device *devices, size_t count, const cpu_set_t *cpus, unsigned pe);
