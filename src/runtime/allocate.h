/* The collective side of the symmetric heap: the barriers, agreement and registration around the allocator.
 * A size of 0 gives NULL with no barrier. A failure gives NULL on every PE and changes nothing. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

void tw_allocate_start(void);

/* The last barrier of initialisation, at which the PEs agree on the heap's layout. */
void tw_allocate_open(void);

/* The alignment is a power of two, or 0 for the default. */
void *tw_allocate(size_t bytes, size_t alignment, bool zeroed);
void *tw_reallocate(void *block, size_t bytes);
void tw_deallocate(void *block);
