core_sources += files('gather.c', 'group.c', 'job.c', 'launcher.c', 'launcher_env.c', 'local_store.c', 'mpich.c',
                      'placement.c', 'pmi1_client.c', 'pmi1_wire.c', 'pmix_client.c', 'record.c', 'start.c',
                      'step_guard.c', 'topology.c')
