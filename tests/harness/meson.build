case_main = static_library('case', 'case.c', 'stop.c', include_directories: test_includes, build_by_default: false)
command_library = static_library('command', 'command.c', c_args: test_arguments,
                                 include_directories: test_includes, dependencies: criterion)
# The runner only starts jobs and reads their output, so a sanitizer would only slow it.
run_cases = executable('run-cases', 'run_cases.c', 'command.c', c_args: test_arguments,
                       include_directories: test_includes, dependencies: criterion,
                       override_options: ['b_sanitize=none'])

helper_programs += {'name': 'faulty', 'sources': files('faulty.c')}
criterion_suites += {'name': 'harness', 'sources': files('test_cases.c', 'test_command.c', 'test_scripts.c'),
                     'programs': ['faulty'], 'depends': run_cases}
