base_sources = files('error.c', 'files.c', 'settings.c', 'sleep.c')
core_sources += base_sources
