#include "binding.h"

#include "support.h"

#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>

static hwloc_topology_t topology;
static hwloc_cpuset_t *shares; /* NULL when PEs are not bound */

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

hwloc_topology_t tw_binding_plan(int pes, enum tw_bind bind)
{
    load_topology();
    int core_depth = hwloc_get_type_or_below_depth(topology, HWLOC_OBJ_CORE);
    int cores = (int)hwloc_get_nbobjs_by_depth(topology, core_depth);
    int threads = hwloc_get_nbobjs_by_type(topology, HWLOC_OBJ_PU);
    if (bind == TW_BIND_NONE || (bind == TW_BIND_SHARE && pes > threads))
        return topology;

    shares = tw_allocated(calloc((size_t)pes, sizeof(hwloc_cpuset_t)));
    if (bind == TW_BIND_CORE) {
        for (int pe = 0; pe < pes; pe++)
            shares[pe] = hwloc_get_obj_by_depth(topology, core_depth, (unsigned)(pe % cores))->cpuset;
    } else {
        hwloc_obj_t root = hwloc_get_root_obj(topology);
        hwloc_distrib(topology, &root, 1, shares, (unsigned)pes, pes <= cores ? core_depth : INT_MAX, 0);
    }
    return topology;
}

void tw_binding_apply(int pe)
{
    /* Where the system forbids binding, the job is still right. */
    if (shares && shares[pe])
        hwloc_set_cpubind(topology, shares[pe], HWLOC_CPUBIND_THREAD);
}
