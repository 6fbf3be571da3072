transport_sources = files('arm.c', 'atomic.c', 'describe.c', 'endpoint.c', 'environment.c', 'failure.c',
                          'flush.c', 'keys.c', 'library.c', 'memlock.c', 'message.c', 'net.c', 'netdev.c',
                          'operation.c', 'pool.c', 'progress.c', 'providers.c', 'rendezvous.c', 'rma.c',
                          'route.c', 'select.c', 'spaces.c', 'tally.c', 'transfer.c', 'watch.c')

# Each option picks one small file, so changing it rebuilds next to nothing.
transport_sources += files('profiles' / get_option('fabric') + '.c', 'triggered' / get_option('triggered') + '.c')
