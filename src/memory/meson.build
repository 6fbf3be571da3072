core_sources += files('allocator.c', 'budget.c', 'commons.c', 'exchange.c', 'fork.c', 'heap.c', 'image.c', 'map.c', 'memfd.c', 'statics.c')
