base_sources = files('error.c', 'settings.c', 'sleep.c')
core_sources += base_sources
