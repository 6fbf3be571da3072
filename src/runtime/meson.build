core_sources += files('allocate.c', 'exit.c', 'runtime.c')
