case_programs += {'name': 'core', 'sources': files('batches.c', 'collectives.c', 'locks.c', 'memory.c',
                                                   'streams.c', 'waits.c')}
criterion_suites += {'name': 'units', 'programs': [],
                     'sources': files('test_allocator.c', 'test_biased_lock.c', 'test_containers.c', 'test_execute.c',
                                      'test_layers.c', 'test_match.c', 'test_schedules.c', 'test_settings.c',
                                      'test_topology.c', 'simulator.c')}
helper_programs += {'name': 'limits', 'sources': files('limits.c')}
criterion_suites += {'name': 'limits', 'programs': ['limits'], 'sources': files('test_limits.c')}
helper_programs += {'name': 'departures', 'sources': files('departures.c')}
criterion_suites += {'name': 'departures', 'programs': ['departures'], 'sources': files('test_departures.c')}
criterion_suites += {'name': 'credits', 'programs': [], 'sources': files('test_credits.c'),
                     'link_args': ['-Wl,--wrap=tw_am_send']}
helper_programs += {'name': 'instructions', 'sources': files('instructions.c')}
criterion_suites += {'name': 'instructions', 'programs': ['instructions'], 'sources': files('test_instructions.c')}
helper_programs += {'name': 'disagreements', 'sources': files('disagreements.c')}
criterion_suites += {'name': 'sizes', 'programs': ['core', 'disagreements', 'trigger'], 'sources': files('test_sizes.c')}
helper_programs += {'name': 'relays', 'sources': files('relays.c'), 'link_with': libtwill.get_static_lib(),
                    'dependencies': library_dependencies}
helper_programs += {'name': 'aggregation', 'sources': files('aggregation.c'), 'link_with': libtwill.get_static_lib(),
                    'dependencies': library_dependencies,
                    'link_args': ['-Wl,--wrap=tw_net_buffer,--wrap=tw_net_send',
                                  '-Wl,--wrap=tw_wait_pause,--wrap=tw_wait_poll_fabric']}
criterion_suites += {'name': 'relays', 'programs': ['relays', 'aggregation'], 'sources': files('test_relays.c')}
