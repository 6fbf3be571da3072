subdir('strict')

# A program that brings its own profile and trigger option keeps the linker from taking the library's.
fabric_programs = []
fabric_parts = static_library('fabric-tests', 'faults.c', 'numbers.c', 'peers.c', 'store.c',
                              '../../transport/triggered/native.c',
                              include_directories: test_includes, dependencies: fabric_headers)
foreach program : ['scenarios', 'breaches', 'fuzz']
  body = static_library('fabric-' + program, program + '.c', include_directories: test_includes,
                        dependencies: fabric_headers)
  foreach profile : ['generic', 'psm2', 'ugni', 'mx']
    fabric_programs += program + '-' + profile
    helper_programs += {'name': program + '-' + profile,
                        'sources': files('../../transport/profiles' / profile + '.c'),
                        'link_with': libtwill.get_static_lib(),
                        'link_args': program == 'fuzz' ? ['-Wl,--wrap=tw_fatal'] : [],
                        'dependencies': [dl, declare_dependency(link_whole: [body, fabric_parts])]}
  endforeach
endforeach

criterion_suites += {'name': 'fabric',
                     'sources': files('test_adapters.c', 'test_routes.c', 'test_strict.c', 'test_transport.c'),
                     'programs': fabric_programs + ['direct']}
