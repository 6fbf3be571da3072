core_sources += files('collective.c', 'control.c', 'counter.c', 'message.c', 'offload.c', 'one_sided.c',
                      'provider_counter.c', 'queue.c', 'request.c', 'trigger.c')
