#include "job/topology.h"

#include "base/error.h"
#include "base/sleep.h"
#include "job/job.h"

#include <fcntl.h>
#include <hwloc.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct cpu {
    struct tw_location location;
    int numa_node;
    bool exists;
};

/* What the PEs need of the topology. */
struct host {
    bool is_this_machine;
    int cpu_count;
    struct cpu cpus[CPU_SETSIZE]; /* by the kernel's number on this machine, and otherwise in hwloc's order */
};

static struct shared {
    struct tw_lock lock; /* guards the loading */
    atomic_bool is_loaded;
    struct host host;
    struct binding {
        atomic_bool is_known;
        bool wants_locations;
        cpu_set_t cpus;
    } bindings[]; /* by neighbour rank */
} * shared;

static struct cpu unknown_cpu(void)
{
    struct cpu cpu = { .numa_node = -1 };
    for (int level = 0; level < TW_TOPOLOGY_LEVELS; level++)
        cpu.location.domains[level] = -1;
    return cpu;
}

/* A level counts if it divides the one above it, and its parts hold several cores. */
static struct cpu describe_cpu(hwloc_topology_t topology, hwloc_obj_t thread)
{
    struct cpu cpu = unknown_cpu();
    int core_depth = hwloc_get_type_or_below_depth(topology, HWLOC_OBJ_CORE);
    unsigned parts = 1, cores = hwloc_get_nbobjs_by_depth(topology, core_depth);
    for (int depth = 1, level = 0; depth < core_depth && level < TW_TOPOLOGY_LEVELS; depth++) {
        unsigned count = hwloc_get_nbobjs_by_depth(topology, depth);
        if (count <= parts || count >= cores)
            continue;
        parts = count;
        hwloc_obj_t part = hwloc_get_ancestor_obj_by_depth(topology, depth, thread);
        cpu.location.domains[level++] = part && part->depth == depth ? (int)part->logical_index : -1;
    }
    hwloc_obj_t holder = thread;
    while (holder && !holder->memory_arity)
        holder = holder->parent;
    if (holder) /* of several kinds of memory, the ordinary one comes first */
        cpu.numa_node = hwloc_bitmap_first(holder->memory_first_child->nodeset);
    cpu.exists = true;
    return cpu;
}

/* If hwloc fails, the host has no CPUs, and so every location is unknown. */
static void load(struct host *host)
{
    hwloc_topology_t topology;
    if (hwloc_topology_init(&topology) != 0)
        return;
    /* Neighbours may be in different cgroups. The x86 backend would bind this thread to each CPU in turn. */
    hwloc_topology_set_flags(topology, HWLOC_TOPOLOGY_FLAG_INCLUDE_DISALLOWED);
    hwloc_topology_set_components(topology, HWLOC_TOPOLOGY_COMPONENTS_FLAG_BLACKLIST, "x86");
    if (hwloc_topology_load(topology) == 0) {
        host->is_this_machine = hwloc_topology_is_thissystem(topology);
        for (hwloc_obj_t thread = NULL;
             (thread = hwloc_get_next_obj_by_type(topology, HWLOC_OBJ_PU, thread));) {
            unsigned number = host->is_this_machine ? thread->os_index : thread->logical_index;
            if (number >= CPU_SETSIZE)
                continue;
            host->cpus[number] = describe_cpu(topology, thread);
            host->cpu_count = TW_MAX(host->cpu_count, (int)number + 1);
        }
    }
    hwloc_topology_destroy(topology);
    tw_debug("hwloc describes %d CPUs of %s machine", host->cpu_count,
             host->is_this_machine ? "this" : "another");
}

/* The release of is_loaded pairs with the acquire here. */
static const struct host *loaded_host(void)
{
    if (!atomic_load_explicit(&shared->is_loaded, memory_order_acquire)) {
        tw_lock(&shared->lock);
        if (!atomic_load_explicit(&shared->is_loaded, memory_order_relaxed))
            load(&shared->host);
        atomic_store_explicit(&shared->is_loaded, true, memory_order_release);
        tw_unlock(&shared->lock);
    }
    return &shared->host;
}

/* What the CPUs of a set have in common. */
static struct cpu common_part(const struct host *host, const cpu_set_t *cpus)
{
    struct cpu common = unknown_cpu();
    for (int number = 0; number < host->cpu_count; number++) {
        const struct cpu *cpu = &host->cpus[number];
        if (!CPU_ISSET(number, cpus) || !cpu->exists)
            continue;
        if (!common.exists)
            common = *cpu;
        if (common.numa_node != cpu->numa_node)
            common.numa_node = -1;
        for (int level = 0; level < TW_TOPOLOGY_LEVELS; level++)
            if (common.location.domains[level] != cpu->location.domains[level])
                common.location.domains[level] = -1;
    }
    return common;
}

static struct tw_location spread_location(const struct host *host, int index, int count)
{
    const struct cpu *cpu = &host->cpus[(int64_t)index * host->cpu_count / count];
    return cpu->exists ? cpu->location : unknown_cpu().location;
}

size_t tw_topology_shared_bytes(void)
{
    return sizeof *shared + (size_t)tw_job.neighbour_count * sizeof *shared->bindings;
}

void tw_topology_start(void *memory)
{
    shared = memory;
    struct binding *own = &shared->bindings[tw_job.neighbour_rank];
    if (sched_getaffinity(0, sizeof own->cpus, &own->cpus) != 0)
        memset(&own->cpus, 0xff, sizeof own->cpus);
    /* With more PEs than cores, the time goes in waiting for a core, not in the caches. */
    own->wants_locations = !tw_job.oversubscribed || getenv("HWLOC_SYNTHETIC") || getenv("HWLOC_XMLFILE");
    atomic_store_explicit(&own->is_known, true, memory_order_release); /* pairs with binding_of */
}

void tw_topology_balance(void)
{
    cpu_set_t allowed, one;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return;
    int cpu = -1;
    for (int turn = tw_job.machine_rank % CPU_COUNT(&allowed); turn >= 0;
         turn -= CPU_ISSET(cpu, &allowed) != 0)
        cpu++;
    CPU_ZERO(&one);
    CPU_SET(cpu, &one);
    if (sched_setaffinity(0, sizeof one, &one) == 0 && sched_setaffinity(0, sizeof allowed, &allowed) != 0)
        tw_fatal_system("restore the PE's binding");
}

static const struct binding *binding_of(int neighbour_rank)
{
    struct binding *binding = &shared->bindings[neighbour_rank];
    while (!atomic_load_explicit(&binding->is_known, memory_order_acquire))
        tw_sleep_ns(200 * TW_MICROSECOND);
    return binding;
}

/* One short read saves most small hosts from loading the topology. The file holds a list such as "0-3". */
static bool has_several_numa_nodes(void)
{
    char list[32] = "";
    int file = open("/sys/devices/system/node/online", O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    bool several = read(file, list, sizeof list - 1) > 0 && strpbrk(list, ",-");
    close(file);
    return several;
}

int tw_topology_numa_node(void)
{
    if (!has_several_numa_nodes() || !loaded_host()->is_this_machine)
        return -1;
    return common_part(loaded_host(), &binding_of(tw_job.neighbour_rank)->cpus).numa_node;
}

struct tw_location tw_topology_location(int neighbour_rank)
{
    /* The first neighbour decides, so that all come to the same answer. */
    if (!binding_of(0)->wants_locations)
        return unknown_cpu().location;
    const struct host *host = loaded_host();
    if (!host->is_this_machine)
        return spread_location(host, neighbour_rank, tw_job.neighbour_count);
    return common_part(host, &binding_of(neighbour_rank)->cpus).location;
}

void tw_topology_spread(int count, struct tw_location *locations)
{
    struct host *host = tw_calloc(1, sizeof *host);
    load(host);
    for (int index = 0; index < count; index++)
        locations[index] = spread_location(host, index, count);
    free(host);
}
