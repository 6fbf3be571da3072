helper_programs += {'name': 'pinning', 'sources': files('pinning.c'), 'dependencies': dl}
helper_programs += {'name': 'direct', 'sources': files('direct.c')}
helper_programs += {'name': 'histogram', 'sources': files('../../examples/histogram.c')}
helper_programs += {'name': 'operation-counts', 'sources': files('../../bench/driver/counts.c')}
criterion_suites += {'name': 'rdma',
                     'programs': ['pinning', 'direct', 'histogram', 'operation-counts', 'core', 'api-restart', 'pages'],
                     'sources': files('support.c', 'test_direct.c', 'test_pinning.c', 'test_placement.c',
                                      'test_starting.c', 'test_tables.c')}
