/* Hands out offsets in a range, lowest fit first, in O(log blocks). It never touches the range itself, and
 * the same calls give the same offsets on every PE. Not thread-safe. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { TW_ALLOCATOR_GRAIN = 16 };

struct tw_allocator {
    struct tw_block *root;
    struct tw_block *spare; /* the last one released, so that a free and an allocation need no malloc */
    size_t capacity;
};

struct tw_extent {
    size_t offset, bytes;
};

/* The capacity is a multiple of the grain. */
void tw_allocator_init(struct tw_allocator *allocator, size_t capacity);
void tw_allocator_clear(struct tw_allocator *allocator);

/* The size is not 0, and the alignment is a power of two. False if nothing fits. */
bool tw_allocator_take(struct tw_allocator *allocator, size_t bytes, size_t alignment, size_t *offset);

/* Finds the live block that holds a byte, with the size that was asked for. */
bool tw_allocator_find(const struct tw_allocator *allocator, size_t offset, struct tw_extent *block);

/* These need the offset at which a live block starts. Release returns the gap that the block is now
 * part of. Resize fails unless it can be done in place. */
struct tw_extent tw_allocator_release(struct tw_allocator *allocator, size_t offset);
bool tw_allocator_resize(struct tw_allocator *allocator, size_t offset, size_t bytes);
struct tw_extent tw_allocator_gap_behind(const struct tw_allocator *allocator, size_t offset);

/* The block keeps its room, but only its first bytes, perhaps none, can be found. */
void tw_allocator_narrow(struct tw_allocator *allocator, size_t offset, size_t bytes);
