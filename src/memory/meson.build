core_sources += files('allocator.c', 'annotate.c', 'budget.c', 'exchange.c', 'fork.c', 'heap.c', 'huge.c', 'hugetlb.c',
                      'image.c', 'map.c', 'memfd.c', 'node_segment.c', 'numa.c', 'reclaim.c', 'statics.c')
