#include "transport/adapters.h"

#include "base/compiler.h"

#include <hwloc.h>
#include <hwloc/glibc-sched.h>
#include <stdlib.h>
#include <string.h>

/* 0 if the node has one of the CPUs, and otherwise the size of the smallest part of the host that has both.
 */
static unsigned distance_to(hwloc_topology_t topology, int numa_node, hwloc_const_cpuset_t cpus)
{
    hwloc_obj_t part =
        numa_node < 0 ? NULL : hwloc_get_numanode_obj_by_os_index(topology, (unsigned)numa_node);
    if (!part || hwloc_bitmap_intersects(part->cpuset, cpus))
        return 0;
    while (part->parent && !hwloc_bitmap_intersects(part->cpuset, cpus))
        part = part->parent;
    return (unsigned)hwloc_bitmap_weight(part->cpuset);
}

/* Every PE loads this for itself, since neighbours have not met yet. So it leaves out cores and caches. If
 * hwloc fails, all are equally near. */
static void measure_distances(struct tw_device *devices, size_t count, const cpu_set_t *cpus)
{
    hwloc_topology_t topology;
    if (hwloc_topology_init(&topology) != 0)
        return;
    hwloc_topology_set_flags(topology, HWLOC_TOPOLOGY_FLAG_INCLUDE_DISALLOWED);
    hwloc_topology_set_components(topology, HWLOC_TOPOLOGY_COMPONENTS_FLAG_BLACKLIST, "x86");
    hwloc_topology_set_cache_types_filter(topology, HWLOC_TYPE_FILTER_KEEP_NONE);
    hwloc_topology_set_type_filter(topology, HWLOC_OBJ_CORE, HWLOC_TYPE_FILTER_KEEP_NONE);
    hwloc_cpuset_t own = hwloc_bitmap_alloc();
    if (own && hwloc_topology_load(topology) == 0) {
        hwloc_cpuset_from_glibc_sched_affinity(topology, own, cpus, sizeof *cpus);
        for (size_t i = 0; i < count; i++)
            devices[i].distance = distance_to(topology, devices[i].numa_node, own);
    }
    hwloc_bitmap_free(own);
    hwloc_topology_destroy(topology);
}

static bool distance_matters(const struct tw_device *devices, size_t count)
{
    for (const struct tw_device *a = devices; a < devices + count; a++)
        for (const struct tw_device *b = devices; b < a; b++)
            if (a->provider == b->provider && a->numa_node >= 0 && b->numa_node >= 0 &&
                a->numa_node != b->numa_node)
                return true;
    return false;
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int by_merit(const struct tw_device *a, const struct tw_device *b)
{
    const int orders[] = { COMPARE(a->provider, b->provider), COMPARE(b->speed, a->speed),
                           COMPARE(a->distance, b->distance), COMPARE(a->address_kind, b->address_kind) };
    for (size_t i = 0; i < TW_COUNT(orders); i++)
        if (orders[i])
            return orders[i];
    return 0;
}

static int by_merit_and_position(const void *first, const void *second)
{
    const struct tw_device *a = first, *b = second;
    int order = by_merit(a, b);
    return order ? order : COMPARE(a->position, b->position);
}

/* The sum of the number's digits. Unlike its remainder, that spreads evenly PEs which are 2, 4 or 1,024
 * apart, as those of one socket or host are when ranks are placed in turn. */
static unsigned turn_of(unsigned pe, unsigned adapters)
{
    unsigned sum = 0;
    for (; pe && adapters > 1; pe /= adapters)
        sum += pe % adapters;
    return sum % adapters;
}

static bool is_first_of_adapter(const struct tw_device *devices, size_t index)
{
    for (size_t i = 0; i < index; i++)
        if (strcmp(devices[i].info->domain_attr->name, devices[index].info->domain_attr->name) == 0)
            return false;
    return true;
}

/* Rotates devices of equal merit, so that they start at the adapter whose turn it is. */
static void take_turn(struct tw_device *devices, size_t count, unsigned pe)
{
    unsigned adapters = 1;
    for (size_t i = 1; i < count; i++)
        adapters += is_first_of_adapter(devices, i);
    size_t start = 0;
    for (unsigned turn = turn_of(pe, adapters); turn; turn -= is_first_of_adapter(devices, start))
        start++;
    for (size_t i = 0; i < count; i++)
        devices[i].position = (unsigned)((i + count - start) % count);
    qsort(devices, count, sizeof *devices, by_merit_and_position);
}

void tw_devices_sort(struct tw_device *devices, size_t count, const cpu_set_t *cpus, unsigned pe)
{
    for (size_t i = 0; i < count; i++) {
        devices[i].distance = 0;
        devices[i].position = (unsigned)i;
    }
    if (distance_matters(devices, count))
        measure_distances(devices, count, cpus);
    qsort(devices, count, sizeof *devices, by_merit_and_position);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && by_merit(&devices[first], &devices[end]) == 0)
            end++;
        if (devices[first].is_rdma)
            take_turn(devices + first, end - first, pe);
    }
}
