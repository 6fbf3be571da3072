# BUILD/bin holds links to commands that work straight from the build tree. Whatever runs them should
# depend on the list `tools`.
build_bindir = meson.project_build_root() / 'bin'
run_command('mkdir', '-p', build_bindir, check: true)
build_links = {'oshrun': 'oshrun', 'oshinfo': 'oshinfo'}

wrapper_flags = ['-pthread']
if get_option('b_sanitize') != 'none'
  wrapper_flags += '-fsanitize=' + get_option('b_sanitize')
endif
wrapper_places = {
  'uninstalled': [meson.project_source_root() / 'include', meson.project_build_root() / 'src'],
  'installed': [get_option('prefix') / get_option('includedir'), get_option('prefix') / get_option('libdir')],
}
foreach name, compiler : {'oshcc': '${SHMEM_CC:-cc}', 'oshc++': '${SHMEM_CXX:-c++}'}
  foreach place, folders : wrapper_places
    wrapper = configure_file(input: 'oshcc.in', output: name + '.' + place, configuration: {
      'COMPILER': compiler, 'FLAGS': ' '.join(wrapper_flags), 'VERSION': meson.project_version(),
      'INCLUDEDIR': folders[0].replace('\'', '\'\\\'\''), 'LIBDIR': folders[1].replace('\'', '\'\\\'\''),
    })
    if place == 'installed'
      install_data(wrapper, rename: name, install_dir: get_option('bindir'), install_mode: 'rwxr-xr-x')
    endif
  endforeach
  build_links += {name: name + '.uninstalled'}
endforeach

# The names by which builds look for other libraries' wrappers and libraries, so that they find Twill first.
foreach name : ['oshcxx', 'oshCC']
  install_symlink(name, pointing_to: 'oshc++', install_dir: get_option('bindir'))
  build_links += {name: 'oshc++.uninstalled'}
endforeach
foreach name : ['libsma', 'liboshmem']
  foreach suffix : ['.so', '.a']
    install_symlink(name + suffix, pointing_to: 'libtwill' + suffix, install_dir: get_option('libdir'))
    run_command('ln', '-sf', 'libtwill' + suffix, wrapper_places['uninstalled'][1] / name + suffix, check: true)
  endforeach
endforeach

subdir('launch')
openpty = cc.find_library('util') # part of libc only from glibc 2.34
oshrun = executable('oshrun', oshrun_sources, include_directories: internal_includes,
                    dependencies: [threads, pmix, hwloc, openpty], install: true)
build_options = []
foreach name : ['fabric', 'triggered', 'optimization', 'b_sanitize']
  build_options += '-D@0@=@1@'.format(name, get_option(name))
endforeach
oshinfo = executable('oshinfo', 'oshinfo.c', link_with: libtwill.get_static_lib(), install: true,
                     c_args: '-DTWILL_BUILD_OPTIONS="@0@"'.format(' '.join(build_options)),
                     include_directories: internal_includes, dependencies: library_dependencies)
tools = [oshrun, oshinfo, libtwill.get_shared_lib()]
install_data('oshplot', install_dir: get_option('bindir'), install_mode: 'rwxr-xr-x')
build_links += {'oshplot': meson.current_source_dir() / 'oshplot'}

foreach name, file : build_links
  run_command('ln', '-sf', '..' / 'src' / 'tools' / file, build_bindir / name, check: true)
endforeach

subdir('install')
