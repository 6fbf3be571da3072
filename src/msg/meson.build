core_sources += files('credit.c', 'match.c', 'msg.c', 'rendezvous.c')
