transport_sources = files('adapters.c', 'address.c', 'atomic.c', 'connection.c', 'counter.c', 'describe.c',
                          'endpoint.c', 'environment.c', 'failure.c', 'flush.c', 'fragment.c', 'inject.c',
                          'keys.c', 'library.c', 'memlock.c', 'message.c', 'netdev.c', 'offload.c', 'open.c',
                          'peer_timeout.c', 'poll.c', 'pool.c', 'providers.c', 'put_get.c', 'quirks.c', 'remote.c',
                          'rma.c', 'route.c', 'segment.c', 'select.c', 'serve.c', 'sleeper.c', 'two_sided.c',
                          'vote.c', 'write_sequence.c')

# Each option picks one small file, so changing it rebuilds next to nothing.
transport_sources += files('profiles' / get_option('fabric') + '.c', 'triggered' / get_option('triggered') + '.c')
