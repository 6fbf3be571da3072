base_sources = files('cancel.c', 'copy.c', 'error.c', 'files.c', 'handles.c', 'iov.c',
                     'settings.c', 'sleep.c', 'stop_threads.c', 'table.c', 'threads.c', 'timer.c')
core_sources += base_sources + files('biased_lock.c', 'fiber.c', 'fiber_switch.S', 'membarrier.c', 'stacks.c')
