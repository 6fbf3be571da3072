project('twill', 'c', version: '0.1.0', meson_version: '>=1.0.0',
        default_options: ['c_std=gnu11', 'optimization=2', 'debug=true', 'warning_level=2', 'libdir=lib'])

cc = meson.get_compiler('c')
add_project_arguments('-D_GNU_SOURCE', '-DTWILL_VERSION="@0@"'.format(meson.project_version()), language: 'c')
if get_option('b_sanitize') == 'thread'
  # It does not model fences, and gcc says so at each one.
  add_project_arguments(cc.get_supported_arguments('-Wno-tsan'), language: 'c')
endif

threads = dependency('threads')
pmix = dependency('pmix', include_type: 'system')
hwloc = dependency('hwloc')
dl = cc.find_library('dl', required: false)
# Headers only: libfabric is loaded when a job needs a network.
fabric_headers = dependency('libfabric', version: '>=1.11').partial_dependency(compile_args: true, includes: true)

public_includes = include_directories('include')
internal_includes = include_directories('.', 'include', 'src')

subdir('include')
subdir('transport')
subdir('src')
alias_target('product', libtwill.get_static_lib(), tools) # everything but the tests
subdir('tests')
