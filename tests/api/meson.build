tables = custom_target('api-tables', output: ['typed.c', 'generic.c', 'overloaded.cpp'],
                       command: [api_generator[0], files('generate.py'), '@OUTPUT@'],
                       depend_files: [api_generator[1], api_tables])
sources = files('arithmetic.c', 'collectives.c', 'every.c', 'forall.c', 'model.c', 'setup.c', 'teams.c', 'transfer.c',
                'wait.c')
table_sources = [tables[0], tables[1]]
has_cxx = add_languages('cpp', required: false, native: false)
if has_cxx
  sources += files('callables.cpp', 'overloads.cpp')
  table_sources += tables[2]
endif

# Thousands of one-line calls gain nothing from optimisation or a sanitizer, and would take long to compile.
api_calls = static_library('api-calls', table_sources, include_directories: test_includes,
                           override_options: ['optimization=0', 'debug=false', 'b_sanitize=none'])

case_programs += {'name': 'api', 'sources': sources, 'c_args': has_cxx ? ['-DHAVE_CXX'] : [],
                  'link_with': [api_calls, libtwill.get_shared_lib()]}
helper_programs += [
  {'name': 'api-mistakes', 'sources': files('mistakes.c')},
  {'name': 'api-forall', 'sources': files('forall_jobs.c')},
  {'name': 'bfs', 'sources': files('../../examples/bfs.c')},
  {'name': 'api-restart', 'sources': files('restart.c')},
  {'name': 'api-profiled', 'sources': files('profiled.c')},
  {'name': 'api-profiled-static', 'sources': files('profiled.c'), 'link_with': libtwill.get_static_lib(),
   'dependencies': library_dependencies},
]
criterion_suites += {'name': 'api-interface', 'sources': files('test_interface.c', 'test_lifetime.c', 'test_mistakes.c'),
                     'programs': ['api', 'api-mistakes', 'api-restart', 'api-profiled', 'api-profiled-static']}
criterion_suites += {'name': 'forall', 'sources': files('test_forall.c'), 'programs': ['api-forall', 'bfs']}
