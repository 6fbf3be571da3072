core_sources += files('access.c', 'bounds.c', 'check.c', 'hang.c', 'process.c', 'report.c', 'shuffle.c', 'site.c',
                      'source_check.c', 'stats.c', 'stats_record.c', 'status.c', 'thread.c', 'thread_stats.c',
                      'wait_reason.c')
