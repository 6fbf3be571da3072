# Each folder appends entries such as {'name': 'api', 'sources': files('rma.c')} to these lists.
case_programs = []    # made of CASEs (harness/case.h); each case runs on every path
helper_programs = []  # run only by a Criterion test; made of CASEs, or with a main of their own
criterion_suites = [] # Criterion tests, which may call the library's internals and harness/command.h
# Optional keys: c_args, link_args, dependencies, link_with (replaces the library), env (a list of NAME=value),
# depends (other targets to build first), and for a suite 'programs' (the helpers it runs; default all).

criterion = dependency('criterion', required: get_option('tests'))
if not criterion.found()
  subdir_done()
endif

test_includes = [internal_includes, include_directories('.')]
test_dependencies = [threads, cc.find_library('m')]
test_arguments = ['-DTWILL_BIN="@0@"'.format(meson.project_build_root() / 'bin'),
                  '-DTWILL_BUILD="@0@"'.format(meson.project_build_root()),
                  '-DTWILL_SOURCE="@0@"'.format(meson.project_source_root())]
test_environment = [
  'ASAN_OPTIONS=detect_stack_use_after_return=1',
  'LSAN_OPTIONS=print_suppressions=0:suppressions="@0@/harness/leaks.supp"'.format(meson.current_source_dir()),
  'UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1',
  'TSAN_OPTIONS=halt_on_error=1',
]

foreach folder : ['harness', 'api', 'check', 'core', 'fabric', 'launch', 'memory', 'model', 'process', 'rdma', 'trigger']
  subdir(folder)
endforeach

programs = {}
foreach entry : case_programs + helper_programs
  programs += {entry['name']: executable(
    entry['name'] + '.pe', entry['sources'], include_directories: test_includes,
    c_args: test_arguments + entry.get('c_args', []), link_args: entry.get('link_args', []),
    link_with: [case_main, entry.get('link_with', libtwill.get_shared_lib())],
    dependencies: test_dependencies + entry.get('dependencies', []))}
endforeach

executable('simulate', 'core/simulate.c', 'core/simulator.c', include_directories: test_includes,
           link_with: libtwill.get_static_lib(), dependencies: library_dependencies)

helper_names = []
foreach entry : helper_programs
  helper_names += entry['name']
endforeach

# tests/run counts the tests in the TAP files.
foreach entry : case_programs
  test(entry['name'], run_cases, suite: 'cases', timeout: 280, env: test_environment + entry.get('env', []),
       args: [entry['name'], '--tap=' + meson.current_build_dir() / entry['name'] + '.cases.tap'],
       depends: [programs[entry['name']], tools, strict_fabric_built, entry.get('depends', [])])
endforeach

foreach entry : criterion_suites
  needed = [tools, strict_fabric_built, entry.get('depends', [])]
  foreach name : entry.get('programs', helper_names)
    needed += programs[name]
  endforeach
  suite = executable(entry['name'] + '.test', entry['sources'], include_directories: test_includes,
                     c_args: test_arguments + entry.get('c_args', []), link_args: entry.get('link_args', []),
                     link_with: [command_library, entry.get('link_with', libtwill.get_static_lib())],
                     dependencies: [criterion, library_dependencies, test_dependencies,
                                    entry.get('dependencies', [])])
  test(entry['name'], suite, suite: 'criterion', timeout: 280, env: test_environment + entry.get('env', []),
       depends: needed, args: ['--tap=' + meson.current_build_dir() / entry['name'] + '.criterion.tap'])
endforeach
