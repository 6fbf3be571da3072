# Each layer adds its files to core_sources. The transport comes ready-made as transport_sources.
core_sources = []
subdir('base')
subdir('job')
subdir('memory')
subdir('comm')
subdir('msg')
subdir('coll')
subdir('trigger')
subdir('check')
subdir('runtime')
subdir('api')

library_dependencies = [threads, pmix, hwloc, dl, fabric_headers, libdw_headers]
library_arguments = cc.get_supported_arguments('-fno-plt', '-fopenmp-simd', '-fno-semantic-interposition', '-falign-functions=64')
resident = ['-Wl,-z,nodelete'] # exit hooks and thread destructors point into it
first = ['-Wl,-z,initfirst'] # its constructor must precede other libraries' threads and fork handlers
libtwill = both_libraries('twill', core_sources, transport_sources, c_args: library_arguments,
                          include_directories: internal_includes, dependencies: library_dependencies,
                          gnu_symbol_visibility: 'hidden', link_args: api_link_arguments + resident + first,
                          link_depends: api_link_depends, version: meson.project_version(), install: true)

subdir('tools')
