core_sources += files('collective.c', 'control.c', 'counter.c', 'message.c', 'one_sided.c', 'queue.c', 'request.c',
                      'trigger.c')
