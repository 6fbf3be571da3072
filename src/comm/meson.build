core_sources += files('arithmetic.c', 'atomic.c', 'context.c', 'copy.c', 'door.c', 'execute.c', 'fabric.c', 'lane.c', 'mail.c',
                      'order.c', 'progress.c', 'remote.c', 'rma.c', 'service.c', 'transfer.c', 'wait.c')
