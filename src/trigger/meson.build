core_sources += files('access.c', 'chain.c', 'confirm.c', 'counter.c', 'engine.c', 'letter.c', 'outbox.c', 'queue.c',
                      'receive.c', 'request.c', 'send.c', 'trigger.c', 'vector.c', 'verbs.c', 'worker.c')
