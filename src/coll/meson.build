core_sources += files('active_set.c', 'algorithms.c', 'alltoall.c', 'barrier.c', 'broadcast.c', 'call.c', 'collect.c',
                      'combine.c', 'communicator.c', 'layout.c', 'lock.c', 'node.c', 'node_area.c', 'reduce.c',
                      'run.c', 'scan.c', 'schedule.c', 'team.c')
