# What only an installation has: descriptions for build systems, and the manual.
import('pkgconfig').generate(
  name: 'Twill', filebase: 'twill', description: 'An OpenSHMEM 1.6 library', extra_cflags: '-pthread',
  libraries: ['-L${libdir}', '-Wl,-rpath,${libdir}', '-ltwill', '-pthread'],
  libraries_private: ['-ldl', '-lm'], requires_private: ['pmix', 'hwloc'])

cmake_folder = get_option('libdir') / 'cmake' / 'Twill'
configure_file(input: 'TwillConfig.cmake.in', output: 'TwillConfig.cmake', install_dir: cmake_folder,
               format: 'cmake@', configuration: {'INCLUDEDIR': wrapper_places['installed'][0],
                                                 'LIBDIR': wrapper_places['installed'][1]})

meson.add_install_script('seal-archive', wrapper_places['installed'][1] / 'libtwill.a', cc.cmd_array())

install_man('oshcc.1', 'oshc++.1', 'oshcxx.1', 'oshCC.1', 'oshinfo.1', 'oshplot.1', 'oshrun.1')
# It runs during the build, so a cross build compiles it for the machine that builds.
add_languages('c', native: true)
settings_page = executable('settings-page', 'settings_page.c', base_sources, native: true, c_args: project_arguments,
                           dependencies: dependency('threads', native: true), include_directories: internal_includes)
manual = custom_target(output: 'twill.7', command: settings_page, capture: true, install: true,
                       install_dir: get_option('mandir') / 'man7')
