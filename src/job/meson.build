core_sources += files('group.c', 'job.c', 'launcher.c', 'step_guard.c')
