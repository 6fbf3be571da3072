core_sources += files('group.c', 'job.c', 'launcher.c', 'launcher_env.c', 'mpich.c', 'placement.c', 'pmi1_client.c', 'pmi1_wire.c',
                      'pmix_client.c', 'step_guard.c', 'topology.c')
