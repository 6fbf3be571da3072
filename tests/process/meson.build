case_programs += {'name': 'cancel', 'sources': files('cancel.c')}

shared_twill = libtwill.get_shared_lib()
static_twill = libtwill.get_static_lib()
hooks = shared_library('hooks', 'programs/hooks.c', dependencies: threads)
# The same, linked to Twill: one for the executable to link, and one to open.
links_twill = {'c_args': '-DLINKS_TWILL', 'dependencies': threads, 'include_directories': public_includes,
               'link_with': shared_twill}
twill_hooks = shared_library('twill-hooks', 'programs/hooks.c', kwargs: links_twill)
twill_plugin = shared_library('twill-plugin', 'programs/hooks.c', kwargs: links_twill)
process_programs = [
  {'name': 'host', 'sources': files('programs/host.c'), 'link_with': [], 'dependencies': dl},
  {'name': 'forks', 'sources': files('programs/forks.c'), 'link_with': [shared_twill, hooks]},
  {'name': 'forks-static', 'sources': files('programs/forks.c'), 'link_with': [static_twill, hooks],
   'dependencies': library_dependencies},
  {'name': 'forks-dlopen', 'sources': files('programs/forks.c'), 'c_args': ['-DDLOPEN'], 'link_with': hooks,
   'dependencies': dl},
  {'name': 'forks-dlopen-atfork', 'sources': files('programs/forks.c'), 'c_args': ['-DDLOPEN', '-DOWN_HANDLERS'],
   'link_with': hooks, 'dependencies': dl},
  {'name': 'exits', 'sources': files('programs/exits.c'), 'link_with': [shared_twill, twill_hooks], 'dependencies': dl},
  {'name': 'exits-static', 'sources': files('programs/exits.c'), 'link_with': [static_twill, hooks],
   'dependencies': library_dependencies},
  {'name': 'big-tls', 'sources': files('programs/stacks.c'), 'c_args': ['-DTHREAD_LOCAL_BYTES=(24 << 20)']},
  {'name': 'small-tls', 'sources': files('programs/stacks.c'), 'c_args': ['-DTHREAD_LOCAL_BYTES=1']},
  {'name': 'locked', 'sources': files('programs/locked.c')},
  {'name': 'killed', 'sources': files('programs/killed.c')},
]
if has_cxx
  process_programs += {'name': 'static-object', 'sources': files('programs/static_object.cpp')}
endif
helper_programs += process_programs

process_names = []
foreach entry : process_programs
  process_names += entry['name']
endforeach
criterion_suites += {'name': 'process', 'programs': process_names, 'c_args': has_cxx ? ['-DHAVE_CXX'] : [],
                     'depends': twill_plugin, 'sources': files('test_exit.c', 'test_limits.c', 'test_statics.c')}
