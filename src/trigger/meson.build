core_sources += files('trigger.c')
