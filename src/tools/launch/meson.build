oshrun_sources = files('binding.c', 'environment.c', 'handover.c', 'linkage.c', 'main.c', 'options.c',
                       'output.c', 'output_files.c', 'process_tree.c', 'program.c', 'server.c', 'spawn.c', 'supervise.c', 'support.c',
                       '../../job/launcher_env.c')
