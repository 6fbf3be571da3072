core_sources += files('access.c', 'bounds.c', 'check.c', 'crash.c', 'failure.c', 'hang.c', 'leaks.c', 'module.c',
                      'names.c', 'process.c', 'report.c', 'shuffle.c', 'site.c', 'source_check.c', 'stack.c',
                      'stack_text.c', 'stats.c', 'stats_csv.c', 'stats_gather.c', 'stats_record.c',
                      'stats_summary.c', 'stats_totals.c', 'status.c', 'thread.c', 'thread_stats.c', 'variables.c',
                      'wait_reason.c')
core_sources += has_libdw ? files('debuginfo.c', 'libdw.c') : files('debuginfo_none.c')
