/* A treap of the live blocks, by offset. Each knows the free gap before it and the widest gap in its
 * subtree. An empty block at the end of the range owns the last gap. */
#include "memory/allocator.h"

#include "base/error.h"
#include "base/hash.h"

#include <stdlib.h>

struct tw_block {
    struct tw_block *left, *right;
    size_t offset, bytes, gap, widest;
};

static size_t footprint(size_t bytes) { return TW_ROUND_UP(bytes, (size_t)TW_ALLOCATOR_GRAIN); }
static size_t widest(const struct tw_block *tree) { return tree ? tree->widest : 0; }
static bool outranks(const struct tw_block *a, const struct tw_block *b)
{
    return tw_hash(1, a->offset) > tw_hash(1, b->offset);
}

static struct tw_block *refresh(struct tw_block *tree)
{
    size_t below = TW_MAX(widest(tree->left), widest(tree->right));
    tree->widest = TW_MAX(tree->gap, below);
    return tree;
}

static struct tw_block *insert(struct tw_block *tree, struct tw_block *block)
{
    if (!tree)
        return refresh(block);
    bool leftward = block->offset < tree->offset;
    struct tw_block **side = leftward ? &tree->left : &tree->right;
    struct tw_block *child = *side = insert(*side, block);
    if (!outranks(child, tree))
        return refresh(tree);
    struct tw_block **inner = leftward ? &child->right : &child->left;
    *side = *inner;
    *inner = refresh(tree);
    return refresh(child);
}

static struct tw_block *join(struct tw_block *low, struct tw_block *high)
{
    if (!low || !high)
        return low ? low : high;
    if (outranks(low, high)) {
        low->right = join(low->right, high);
        return refresh(low);
    }
    high->left = join(low, high->left);
    return refresh(high);
}

static struct tw_block *without(struct tw_block *tree, const struct tw_block *block)
{
    if (tree == block)
        return join(block->left, block->right);
    struct tw_block **side = block->offset < tree->offset ? &tree->left : &tree->right;
    *side = without(*side, block);
    return refresh(tree);
}

static void set_gap(struct tw_block *tree, struct tw_block *block, size_t gap)
{
    if (tree == block)
        block->gap = gap;
    else
        set_gap(block->offset < tree->offset ? tree->left : tree->right, block, gap);
    refresh(tree);
}

/* The last block that starts at or before an offset, and the first that starts after it. */
struct pair {
    struct tw_block *at, *after;
};

static struct pair around(struct tw_block *tree, size_t offset)
{
    struct pair found = { 0 };
    while (tree) {
        *(tree->offset <= offset ? &found.at : &found.after) = tree;
        tree = tree->offset <= offset ? tree->right : tree->left;
    }
    return found;
}

static size_t aligned_start(const struct tw_block *block, size_t alignment)
{
    return (block->offset - block->gap + alignment - 1) & ~(alignment - 1);
}

static bool fits_before(const struct tw_block *block, size_t bytes, size_t alignment)
{
    return aligned_start(block, alignment) + bytes <= block->offset;
}

static struct tw_block *first_fit(struct tw_block *tree, size_t bytes, size_t alignment)
{
    if (widest(tree) < bytes)
        return NULL;
    struct tw_block *found = first_fit(tree->left, bytes, alignment);
    if (found)
        return found;
    return fits_before(tree, bytes, alignment) ? tree : first_fit(tree->right, bytes, alignment);
}

/* Searching with the alignment may visit every gap that only just fails, so it comes last. */
static struct tw_block *choose_gap(struct tw_block *root, size_t bytes, size_t alignment)
{
    struct tw_block *found = first_fit(root, bytes, 1);
    if (!found || fits_before(found, bytes, alignment))
        return found;
    found = first_fit(root, bytes + alignment - TW_ALLOCATOR_GRAIN, 1);
    return found ? found : first_fit(root, bytes, alignment);
}

static void add_block(struct tw_allocator *allocator, size_t offset, size_t bytes, size_t gap)
{
    struct tw_block *block = allocator->spare ? allocator->spare : tw_malloc(sizeof *block);
    allocator->spare = NULL;
    *block = (struct tw_block){ .offset = offset, .bytes = bytes, .gap = gap };
    allocator->root = insert(allocator->root, block);
}

void tw_allocator_init(struct tw_allocator *allocator, size_t capacity)
{
    *allocator = (struct tw_allocator){ .capacity = capacity };
    add_block(allocator, capacity, 0, capacity);
}

static void destroy(struct tw_block *tree)
{
    if (!tree)
        return;
    destroy(tree->left);
    destroy(tree->right);
    free(tree);
}

void tw_allocator_clear(struct tw_allocator *allocator)
{
    destroy(allocator->root);
    free(allocator->spare);
    *allocator = (struct tw_allocator){ 0 };
}

bool tw_allocator_take(struct tw_allocator *allocator, size_t bytes, size_t alignment, size_t *offset)
{
    if (bytes > allocator->capacity)
        return false;
    struct tw_block *next = choose_gap(allocator->root, footprint(bytes), alignment);
    if (!next)
        return false;
    size_t start = aligned_start(next, alignment), skipped = start - (next->offset - next->gap);
    set_gap(allocator->root, next, next->offset - start - footprint(bytes));
    add_block(allocator, start, bytes, skipped);
    *offset = start;
    return true;
}

bool tw_allocator_find(const struct tw_allocator *allocator, size_t offset, struct tw_extent *block)
{
    const struct tw_block *found = around(allocator->root, offset).at;
    if (!found || offset - found->offset >= found->bytes)
        return false;
    *block = (struct tw_extent){ found->offset, found->bytes };
    return true;
}

static struct tw_extent gap_before(const struct tw_block *block)
{
    return block ? (struct tw_extent){ block->offset - block->gap, block->gap } : (struct tw_extent){ 0 };
}

struct tw_extent tw_allocator_gap_behind(const struct tw_allocator *allocator, size_t offset)
{
    return gap_before(around(allocator->root, offset).after);
}

struct tw_extent tw_allocator_release(struct tw_allocator *allocator, size_t offset)
{
    struct pair blocks = around(allocator->root, offset);
    if (!blocks.at || !blocks.after)
        return (struct tw_extent){ 0 };
    set_gap(allocator->root, blocks.after, blocks.after->offset - offset + blocks.at->gap);
    allocator->root = without(allocator->root, blocks.at);
    if (allocator->spare)
        free(allocator->spare);
    allocator->spare = blocks.at;
    return gap_before(blocks.after);
}

void tw_allocator_narrow(struct tw_allocator *allocator, size_t offset, size_t bytes)
{
    struct tw_block *block = around(allocator->root, offset).at;
    if (block)
        block->bytes = bytes;
}

bool tw_allocator_resize(struct tw_allocator *allocator, size_t offset, size_t bytes)
{
    struct pair blocks = around(allocator->root, offset);
    if (!blocks.at || !blocks.after || bytes > blocks.after->offset - offset)
        return false;
    blocks.at->bytes = bytes;
    set_gap(allocator->root, blocks.after, blocks.after->offset - offset - footprint(bytes));
    return true;
}
