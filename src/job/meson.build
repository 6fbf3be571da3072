core_sources += files('launcher.c')
