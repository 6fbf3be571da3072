/* Transparent huge pages for the heap and the main data segment. A memfd gets none by itself on most hosts,
 * so this collapses the parts that the program fills, a unit of TW_HEAP_UNIT at a time. The kernel then maps
 * each as a huge page for the neighbours too. A unit that is barely touched keeps its small pages.
 *
 * Collapsing replaces pages, so memory that a provider pins is collapsed before it is registered, and never
 * afterwards. tw_huge_collapse_filled runs on one thread, and the other calls on one thread at a time. */
#pragma once

#include "memory/allocator.h"

#include <stdint.h>

/* Why this host cannot collapse pages, or NULL. It tries one. Needs no start. */
const char *tw_huge_obstacle(void);

/* For each new mapping of a heap, at any time. */
void tw_huge_advise(void *base, size_t bytes);

void tw_huge_start(char *heap, size_t bytes, int file);
void tw_huge_stop(void);

/* The heap's blocks reach this far. */
void tw_huge_set_reach(size_t bytes);

/* A block has been allocated or has grown. Needed only if it holds a whole unit. */
void tw_huge_add_block(struct tw_extent block);

/* The units no longer lie within a block. */
void tw_huge_drop_units(struct tw_extent units);

/* The units' pages have been removed. */
void tw_huge_forget(struct tw_extent units);

/* Does a few milliseconds of work at most, and returns how long it can be left, in nanoseconds. */
uint64_t tw_huge_collapse_filled(void);

/* True, once, if a large block has been added while the wait that it last asked for is a long one. */
bool tw_huge_should_wake(void);

/* For a provider that pins. The first collapses the static data, and ends all work in the background. The
 * second collapses units of the heap that are not yet registered. */
void tw_huge_before_pinning_statics(void);
void tw_huge_before_pinning_heap(struct tw_extent units);
