core_sources += files('allocate.c', 'exit.c', 'last_thread.c', 'runtime.c')
