oshrun_sources = files('binding.c', 'environment.c', 'family.c', 'handover.c', 'main.c', 'options.c', 'output.c',
                       'server.c', 'spawn.c', 'supervise.c', 'support.c')
