#include "binding.h"

#include "support.h"

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static hwloc_topology_t topology;
static hwloc_cpuset_t *shares; /* NULL when PEs are not bound */
static bool reported;

static void load_topology(void)
{
    /* The plugins find only devices, and one of them probes X displays, which is slow. */
    bool hide_plugins = !getenv("HWLOC_PLUGINS_PATH");
    if (hide_plugins)
        setenv("HWLOC_PLUGINS_PATH", "", 1);
    if (hwloc_topology_init(&topology) != 0 || hwloc_topology_load(topology) != 0)
        tw_die_system("learn this host's topology");
    if (hide_plugins)
        unsetenv("HWLOC_PLUGINS_PATH");

    hwloc_cpuset_t allowed = tw_allocated(hwloc_bitmap_alloc());
    if (hwloc_get_cpubind(topology, allowed, HWLOC_CPUBIND_PROCESS) == 0)
        hwloc_topology_restrict(topology, allowed, HWLOC_RESTRICT_FLAG_REMOVE_CPULESS);
    hwloc_bitmap_free(allowed);
}

/* Consecutive PEs get neighbouring shares, which are whole cores if there are enough. */
static void divide_cpus(int pes, int core_depth)
{
    hwloc_obj_t root = hwloc_get_root_obj(topology);
    bool whole_cores = (unsigned)pes <= hwloc_get_nbobjs_by_depth(topology, core_depth);
    hwloc_distrib(topology, &root, 1, shares, (unsigned)pes, whole_cores ? core_depth : INT_MAX, 0);
}

static hwloc_cpuset_t object_around(hwloc_cpuset_t share, struct tw_bind bind)
{
    hwloc_bitmap_singlify(share);
    hwloc_obj_t object = hwloc_get_next_obj_covering_cpuset_by_type(topology, share, bind.object, NULL);
    if (!object)
        tw_die(TW_EXIT_USAGE, "--bind-to %s: hwloc finds no such part in this host. Bind to another.",
               bind.name);
    hwloc_bitmap_free(share);
    return object->cpuset;
}

static void plan(int pes, struct tw_bind bind)
{
    int core_depth = hwloc_get_type_or_below_depth(topology, HWLOC_OBJ_CORE);
    int threads = hwloc_get_nbobjs_by_type(topology, HWLOC_OBJ_PU);
    if (bind.policy == TW_BIND_NONE || (bind.policy == TW_BIND_SHARE && pes > threads))
        return;
    shares = tw_allocated(calloc((size_t)pes, sizeof(hwloc_cpuset_t)));
    if (bind.policy == TW_BIND_OBJECT && (bind.object == HWLOC_OBJ_CORE || bind.object == HWLOC_OBJ_PU)) {
        int depth = hwloc_get_type_or_below_depth(topology, bind.object);
        for (unsigned pe = 0, count = hwloc_get_nbobjs_by_depth(topology, depth); pe < (unsigned)pes; pe++)
            shares[pe] = hwloc_get_obj_by_depth(topology, depth, pe % count)->cpuset;
        return;
    }
    divide_cpus(pes, core_depth);
    for (int pe = 0; pe < pes && bind.policy == TW_BIND_OBJECT; pe++)
        shares[pe] = object_around(tw_allocated(shares[pe]), bind);
}

static void report(int pe)
{
    char *cpus = NULL;
    if (shares && shares[pe] && hwloc_bitmap_list_asprintf(&cpus, shares[pe]) >= 0)
        dprintf(STDERR_FILENO, "oshrun: PE %d is bound to CPUs %s\n", pe, cpus);
    else
        dprintf(STDERR_FILENO, "oshrun: PE %d is not bound\n", pe);
    free(cpus);
}

hwloc_topology_t tw_binding_plan(const struct tw_options *options)
{
    load_topology();
    plan(options->pes, options->bind);
    reported = options->report_bindings;
    for (int pe = 0; pe < options->pes && reported; pe++)
        report(pe);
    return topology;
}

void tw_binding_apply(int pe)
{
    /* Where the system forbids binding the job is still right, and only the report needs correcting. */
    if (shares && shares[pe] && hwloc_set_cpubind(topology, shares[pe], HWLOC_CPUBIND_THREAD) != 0 &&
        reported)
        dprintf(STDERR_FILENO, "oshrun: PE %d is not bound after all: the system refused\n", pe);
}
