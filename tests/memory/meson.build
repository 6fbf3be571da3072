helper_programs += {'name': 'pages', 'sources': files('huge.c', 'numa.c', 'probe.c', 'reserved.c', 'reuse.c')}
criterion_suites += {'name': 'pages', 'programs': ['pages'], 'sources': files('test_pages.c')}
helper_programs += {'name': 'pipeline', 'sources': files('pipeline.c', 'probe.c'),
                    'link_with': libtwill.get_static_lib(), 'dependencies': library_dependencies}
criterion_suites += {'name': 'pipeline', 'programs': ['pipeline'], 'sources': files('test_pipeline.c')}
