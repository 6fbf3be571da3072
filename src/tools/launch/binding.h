/* Which CPUs each PE runs on, within those that oshrun itself was given. Main thread only. */
#pragma once

#include "options.h"

#include <hwloc.h>

/* Loads this host's topology and plans the binding, which it prints if the options ask. */
hwloc_topology_t tw_binding_plan(const struct tw_options *options);

/* Binds the calling process as planned. */
void tw_binding_apply(int pe);
