helper_programs += {'name': 'pages', 'sources': files('huge.c', 'numa.c', 'probe.c', 'reserved.c', 'reuse.c')}
criterion_suites += {'name': 'pages', 'programs': ['pages'], 'sources': files('test_pages.c')}
