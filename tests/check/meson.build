debugged = ['-g']
helper_programs += [
  {'name': 'check-mistakes', 'sources': files('mistakes.c', 'scenario.c'), 'c_args': debugged},
  {'name': 'check-mistakes-static', 'sources': files('mistakes.c', 'scenario.c'), 'c_args': debugged,
   'link_with': libtwill.get_static_lib(), 'dependencies': library_dependencies},
  {'name': 'check-hangs', 'sources': files('hangs.c', 'scenario.c'), 'c_args': debugged},
  {'name': 'check-wrapped', 'sources': files('wrapped.c', 'scenario.c'), 'c_args': debugged},
  {'name': 'check-stores', 'sources': files('stores.c', 'scenario.c'), 'c_args': debugged},
  {'name': 'check-races', 'sources': files('races.c', 'scenario.c')},
  {'name': 'check-traffic', 'sources': files('traffic.c', 'scenario.c'), 'c_args': debugged},
]
case_programs += {'name': 'check-allowed', 'sources': files('allowed.c'),
                  'env': ['SHMEM_CHECK=1', 'SHMEM_SHUFFLE=7']}
criterion_suites += {
  'name': 'check',
  'sources': files('jobs.c', 'test_hangs.c', 'test_mistakes.c', 'test_oshplot.c', 'test_shuffle.c', 'test_stacks.c',
                   'test_stats.c', 'test_tools.c'),
  'c_args': ['-DHAS_LIBDW=@0@'.format(has_libdw.to_int()),
             '-DIS_SANITIZED=@0@'.format((get_option('b_sanitize') != 'none').to_int())],
  'programs': ['check-mistakes', 'check-mistakes-static', 'check-hangs', 'check-races', 'check-stores',
               'check-traffic', 'check-wrapped']}
