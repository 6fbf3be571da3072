case_programs += {'name': 'model', 'sources': files('hazards.c', 'litmus.c', 'progress.c', 'random.c', 'threads.c')}
case_programs += {'name': 'static', 'sources': files('archive.c'), 'link_with': libtwill.get_static_lib()}
