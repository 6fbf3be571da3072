case_programs += {'name': 'trigger', 'sources': files('atomics.c', 'collectives.c', 'counters.c', 'firing.c', 'matching.c',
                                                      'messages.c', 'offload.c', 'refusals.c', 'requests.c', 'support.c',
                                                      'threads.c')}
# Linked statically, to hold the progress lock and to count allocations.
helper_programs += {'name': 'trigger_jobs', 'sources': files('jobs.c', 'support.c'), 'link_with': libtwill.get_static_lib(),
                    'link_args': ['-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc'], 'dependencies': library_dependencies}
criterion_suites += {'name': 'trigger_units', 'programs': ['trigger_jobs'],
                     'c_args': ['-DNATIVE_BUILD=@0@'.format((get_option('triggered') == 'native').to_int())],
                     'sources': files('test_jobs.c', 'test_queue.c')}
