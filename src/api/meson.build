api_generator = [find_program('python3', version: '>=3.9'), files('generate.py')]
api_tables = files('types.txt', 'routines.txt', 'extensions.txt')

core_sources += files('atomic.c', 'collective.c', 'context.c', 'forall.c', 'handle.c', 'handle_symbols.c', 'rma.c',
                      'setup.c', 'shmemx.c', 'team.c', 'wait.c')
entry_files = []
foreach part : range(8) # ENTRY_FILES in generate.py
  entry_files += 'entries@0@.c'.format(part)
endforeach
core_sources += custom_target('entries', output: entry_files, command: [api_generator, '@OUTPUT@'],
                              depend_files: api_tables)

api_link_depends = files('exports.map')
api_link_arguments = ['-Wl,--version-script=' + meson.current_source_dir() / 'exports.map']

# The headers are committed. After changing a table, `meson compile headers` rewrites them.
run_target('headers', command: [api_generator, meson.project_source_root() / 'include/shmem.h',
                                meson.project_source_root() / 'include/pshmem.h',
                                meson.project_source_root() / 'include/shmemx_typed.h'])
