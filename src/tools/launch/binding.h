/* Which CPUs each PE runs on, within those that oshrun itself was given. Main thread only. */
#pragma once

#include "options.h"

#include <hwloc.h>

/* Loads this host's topology and plans the binding. */
hwloc_topology_t tw_binding_plan(int pes, enum tw_bind bind);

/* Binds the calling process as planned. */
void tw_binding_apply(int pe);
