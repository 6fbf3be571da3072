project('twill', 'c', version: '0.1.0', meson_version: '>=1.0.0',
        default_options: ['c_std=gnu11', 'optimization=2', 'debug=true', 'warning_level=2', 'libdir=lib'])

cc = meson.get_compiler('c')
project_arguments = ['-D_GNU_SOURCE', '-DTWILL_VERSION="@0@"'.format(meson.project_version()),
                     '-DTW_ASSERTIONS=@0@'.format(get_option('assertions').to_int())]
add_project_arguments(project_arguments, language: 'c')
if get_option('b_sanitize') == 'thread'
  # It does not model fences, and gcc says so at each one.
  add_project_arguments(cc.get_supported_arguments('-Wno-tsan'), language: 'c')
endif

# The floors. docs/running.md lists the versions that have run.
assert(host_machine.system() == 'linux' and cc.sizeof('void *') == 8, 'Twill needs 64-bit Linux.')
glibc = cc.get_define('__GLIBC__', prefix: '#include <features.h>') + '.'
glibc += cc.get_define('__GLIBC_MINOR__', prefix: '#include <features.h>')
assert(glibc.version_compare('>=2.28'),
       'Twill needs glibc 2.28 or later, and found ' + (glibc == '.' ? 'another C library.' : glibc + '.'))
threads = dependency('threads')
pmix = dependency('pmix', version: '>=3.2', include_type: 'system')
hwloc = dependency('hwloc', version: '>=2.1')
dl = cc.find_library('dl', required: false)
# Headers only: libfabric is loaded when a job needs a network.
fabric_headers = dependency('libfabric', version: '>=1.11').partial_dependency(compile_args: true, includes: true)
# The same: libdw is loaded when a report needs it.
libdw_headers = dependency('libdw', required: false).partial_dependency(compile_args: true, includes: true)
has_libdw = cc.has_header('elfutils/libdwfl.h', dependencies: libdw_headers, required: get_option('libdw'))

public_includes = include_directories('include')
internal_includes = include_directories('.', 'include', 'src')

subdir('include')
subdir('transport')
subdir('src')
alias_target('product', libtwill.get_static_lib(), tools) # everything but the tests
subdir('tests')
