helper_programs += [
  {'name': 'endings', 'sources': files('programs/endings.c')},
  {'name': 'other-endings', 'sources': files('programs/endings.c'), 'c_args': ['-DANOTHER_PROGRAM']},
  {'name': 'heap-size', 'sources': files('programs/heap_size.c')},
  {'name': 'interrupted', 'sources': files('programs/interrupted.c')},
  {'name': 'traffic', 'sources': files('programs/traffic.c')},
  {'name': 'counts', 'sources': files('programs/counts.c', 'programs/allocations.c'),
   'link_with': libtwill.get_static_lib(), 'dependencies': library_dependencies,
   'link_args': ['-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free']},
  {'name': 'simulate-start', 'sources': files('programs/simulate_start.c'),
   'link_with': libtwill.get_static_lib(), 'dependencies': library_dependencies,
   'link_args': ['-Wl,--wrap=tw_launcher_connect,--wrap=tw_launcher_is_local',
                 '-Wl,--wrap=tw_launcher_put,--wrap=tw_launcher_fence,--wrap=tw_launcher_get']},
]
launch_programs = ['endings', 'heap-size', 'interrupted', 'other-endings', 'traffic']
criterion_suites += [
  {'name': 'launch', 'programs': launch_programs, 'depends': manual,
   'sources': files('support.c', 'test_containers.c', 'test_endings.c', 'test_install.c', 'test_isolation.c',
                    'test_mpi.c', 'test_options.c', 'test_oshrun.c', 'test_signals.c', 'test_soak.c', 'test_start.c',
                    'test_tools.c')},
  {'name': 'scale', 'programs': ['api-restart', 'counts', 'simulate-start'], 'sources': files('support.c', 'test_scale.c')},
  {'name': 'cluster', 'programs': launch_programs + ['api-restart', 'counts'],
   'sources': files('support.c', 'test_faults.c', 'test_hosts.c', 'test_pmi1.c')},
]
