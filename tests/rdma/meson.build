helper_programs += {'name': 'pinning', 'sources': files('pinning.c'), 'dependencies': dl}
helper_programs += {'name': 'histogram', 'sources': files('../../examples/histogram.c')}
criterion_suites += {'name': 'rdma', 'programs': ['pinning', 'histogram', 'core', 'api-restart', 'pages'],
                     'sources': files('support.c', 'test_pinning.c', 'test_placement.c', 'test_starting.c', 'test_tables.c')}
