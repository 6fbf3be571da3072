# Each option reaches one small file, so that changing it rebuilds next to nothing.
configure_file(output: 'options.h',
    configuration: {'TW_NATIVE_TRIGGERS': get_option('triggered') == 'native' ? 1 : 0})

transport_common = files('arm.c', 'atomic.c', 'describe.c', 'endpoint.c', 'library.c', 'message.c', 'net.c',
                         'operation.c', 'pool.c', 'progress.c', 'providers.c', 'rendezvous.c', 'rma.c',
                         'route.c', 'spaces.c', 'transfer.c', 'watch.c')
transport_sources = transport_common + files('profiles' / get_option('fabric') + '.c')
