core_sources += files('allocator.c', 'annotate.c', 'budget.c', 'node_segment.c', 'exchange.c', 'fork.c', 'heap.c', 'image.c', 'map.c', 'memfd.c', 'statics.c')
