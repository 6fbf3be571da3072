case_programs += {'name': 'core', 'sources': files('batches.c', 'collectives.c', 'locks.c', 'memory.c', 'waits.c')}
criterion_suites += {'name': 'units', 'programs': [],
                     'sources': files('test_allocator.c', 'test_execute.c', 'test_settings.c')}
helper_programs += {'name': 'departures', 'sources': files('departures.c')}
criterion_suites += {'name': 'departures', 'programs': ['departures'], 'sources': files('test_departures.c')}
criterion_suites += {'name': 'sizes', 'programs': ['core'], 'sources': files('test_sizes.c')}
