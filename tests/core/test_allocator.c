#include "base/hash.h"
#include "memory/allocator.h"

#include <criterion/criterion.h>
#include <string.h>

enum { GRAINS = 2048, GRAIN = TW_ALLOCATOR_GRAIN, CAPACITY = GRAINS * GRAIN, SLOTS = 64 };

/* The model: one flag for each grain. */
static bool taken[GRAINS];

static size_t grains_in(size_t bytes) { return (bytes + GRAIN - 1) / GRAIN; }

static bool is_free(size_t offset, size_t bytes)
{
    return offset + bytes <= CAPACITY && !memchr(&taken[offset / GRAIN], true, grains_in(bytes));
}

static void mark(struct tw_extent block, bool value)
{
    memset(&taken[block.offset / GRAIN], value, grains_in(block.bytes));
}

static size_t lowest_fit(size_t bytes, size_t alignment)
{
    size_t offset = 0;
    while (offset < CAPACITY && !is_free(offset, bytes))
        offset += alignment;
    return offset;
}

static void take(struct tw_allocator *allocator, struct tw_extent *block, size_t bytes, size_t alignment)
{
    size_t offset, lowest = lowest_fit(bytes, alignment);
    cr_assert_eq(tw_allocator_take(allocator, bytes, alignment, &offset), lowest < CAPACITY);
    if (lowest >= CAPACITY)
        return;
    cr_assert(offset % alignment == 0 && is_free(offset, bytes) && (alignment > GRAIN || offset == lowest));
    *block = (struct tw_extent){ offset, bytes };
    mark(*block, true);
}

static void change(struct tw_allocator *allocator, struct tw_extent *block, size_t bytes)
{
    struct tw_extent found;
    cr_assert(tw_allocator_find(allocator, block->offset + block->bytes - 1, &found));
    cr_assert(found.offset == block->offset && found.bytes == block->bytes);
    mark(*block, false);
    if (!bytes) {
        tw_allocator_release(allocator, block->offset);
        cr_assert_not(tw_allocator_find(allocator, block->offset, &found));
        block->bytes = 0;
        return;
    }
    bool fits = is_free(block->offset, bytes);
    cr_assert_eq(tw_allocator_resize(allocator, block->offset, bytes), fits);
    block->bytes = fits ? bytes : block->bytes;
    mark(*block, true);
}

Test(allocator, agrees_with_a_bitmap_over_random_calls)
{
    const char *text = getenv("TWILL_TEST_SEED");
    uint64_t seed = text ? strtoull(text, NULL, 10) : 1;
    struct tw_extent blocks[SLOTS] = { 0 };
    struct tw_allocator allocator;
    tw_allocator_init(&allocator, CAPACITY);
    for (uint64_t step = 0; step < 20000; step++) {
        uint64_t dice = tw_hash(seed, step);
        struct tw_extent *block = &blocks[dice % SLOTS];
        size_t bytes = 1 + (dice >> 8) % (dice >> 40 & 1 ? 100 : 2500);
        if (block->bytes)
            change(&allocator, block, (dice >> 41) % 3 ? 0 : bytes);
        else
            take(&allocator, block, bytes, dice >> 44 & 1 ? GRAIN : (size_t)GRAIN << (dice >> 45) % 7);
    }
    for (size_t i = 0; i < SLOTS; i++)
        if (blocks[i].bytes)
            change(&allocator, &blocks[i], 0);
    take(&allocator, &blocks[0], CAPACITY, GRAIN);
    cr_assert_eq(blocks[0].bytes, CAPACITY);
    tw_allocator_clear(&allocator);
}

/* A linear search would take hours here, and a tree that has become a list would overflow the stack. */
Test(allocator, holds_a_million_blocks_among_holes_that_are_too_small)
{
    enum { BLOCKS = 1000000 };
    struct tw_allocator allocator;
    size_t offset, wrong = 0;
    tw_allocator_init(&allocator, (size_t)1 << 30);
    for (size_t i = 0; i < BLOCKS; i++)
        wrong += !tw_allocator_take(&allocator, GRAIN, GRAIN, &offset) || offset != i * GRAIN;
    for (size_t i = 0; i < BLOCKS; i += 2)
        tw_allocator_release(&allocator, i * GRAIN);
    for (size_t i = 0; i < BLOCKS / 2; i++)
        wrong += !tw_allocator_take(&allocator, GRAIN, 64, &offset) || offset % 64 != 0;
    cr_assert_eq(wrong, 0);
    tw_allocator_clear(&allocator);
}
