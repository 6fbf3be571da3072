# A program finds this as libfabric.so.1 when LD_LIBRARY_PATH names this folder.
real_libfabric = dependency('libfabric').get_variable('libdir') / 'libfabric.so.1'
strict_fabric = shared_library('fabric', 'calls.c', 'objects.c', 'regions.c', 'rules.c', 'schedule.c', 'work.c',
                               soversion: '1', c_args: '-DREAL_LIBFABRIC="@0@"'.format(real_libfabric),
                               include_directories: test_includes, dependencies: [fabric_headers, dl],
                               gnu_symbol_visibility: 'hidden', override_options: ['b_sanitize=none'])

# Any test may be run under it. A direct dependency would make meson put it on every test's library path.
strict_fabric_built = custom_target('strict-fabric', output: 'built', command: ['touch', '@OUTPUT@'],
                                    depends: strict_fabric)
