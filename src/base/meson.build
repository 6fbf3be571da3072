base_sources = files('alarm.c', 'cancel.c', 'error.c', 'files.c', 'settings.c', 'sleep.c', 'stop_threads.c', 'threads.c')
core_sources += base_sources
