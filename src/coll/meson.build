core_sources += files('absence.c', 'active_set.c', 'alltoall.c', 'board.c', 'broadcast.c', 'call.c', 'circle.c',
                      'collect.c', 'combine.c', 'lock.c', 'parcel.c', 'reduce.c', 'roster.c', 'team.c')
