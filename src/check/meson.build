core_sources += files('bounds.c', 'check.c', 'hang.c', 'loans.c', 'operation.c', 'process.c', 'report.c',
                      'sheet.c', 'shuffle.c', 'site.c', 'stats.c', 'status.c', 'tally.c', 'thread.c')
