core_sources += files('active_set.c', 'alltoall.c', 'barrier.c', 'broadcast.c', 'call.c', 'collect.c',
                      'combine.c', 'communicator.c', 'layout.c', 'lock.c', 'node.c', 'node_area.c',
                      'plan_allgather.c', 'plan_alltoall.c', 'plan_broadcast.c', 'plan_reduce.c', 'plan_scan.c',
                      'reduce.c', 'run.c', 'scan.c', 'schedule.c', 'team.c', 'tree.c')
