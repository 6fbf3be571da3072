#include "check/names.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/sleep.h"
#include "check/stack_text.h"
#include "check/variables.h"
#include "memory/heap.h"
#include "memory/map.h"

#include <stdlib.h>

struct block {
    const char *base;
    size_t bytes;
    const struct tw_site *allocated, *freed;
};

struct live_block {
    struct tw_table_entry entry;
    struct tw_link link;
    struct block block;
};

static struct tw_lock lock;

/* Guarded by the lock. */
static struct {
    struct tw_table by_base;
    struct tw_list live;
    struct block freed[256];
    size_t frees;
} blocks;

/* One-to-one, so equal keys mean equal addresses. */
static uint64_t key_of(const void *base) { return tw_hash(0, (uintptr_t)base); }

static struct live_block *find_live(const void *base)
{
    struct tw_table_entry *entry = tw_table_find(&blocks.by_base, key_of(base));
    return entry ? TW_CONTAINER(entry, struct live_block, entry) : NULL;
}

void tw_names_add_block(const void *block, size_t bytes, const struct tw_site *allocated)
{
    struct live_block *live = tw_malloc(sizeof *live);
    live->block = (struct block){ block, bytes, allocated, NULL };
    tw_lock(&lock);
    tw_table_add(&blocks.by_base, &live->entry, key_of(block));
    tw_list_append(&blocks.live, &live->link);
    tw_unlock(&lock);
}

void tw_names_remove_block(const void *block, const struct tw_site *freed)
{
    tw_lock(&lock);
    struct live_block *live = find_live(block);
    if (live) {
        live->block.freed = freed;
        blocks.freed[blocks.frees++ % TW_COUNT(blocks.freed)] = live->block;
        tw_table_remove(&blocks.by_base, &live->entry);
        tw_list_remove(&blocks.live, &live->link);
    }
    tw_unlock(&lock);
    free(live);
}

void tw_names_clear(void)
{
    tw_lock(&lock);
    TW_LIST_FOR_EACH (live, &blocks.live, struct live_block, link)
        free(live);
    tw_table_clear(&blocks.by_base);
    blocks = (__typeof__(blocks)){ 0 };
    tw_unlock(&lock);
}

/* The live block that holds an address, or else the last freed one that did. It has no base if there is none.
 */
static struct block find_block(const char *address)
{
    struct tw_extent extent;
    struct block found = { 0 };
    bool is_live = tw_heap_find(address, &extent);
    tw_lock(&lock);
    const struct live_block *live =
        is_live ? find_live(tw_map.segments[TW_SEGMENT_HEAP].base + extent.offset) : NULL;
    if (live)
        found = live->block;
    for (size_t age = 1; !is_live && !found.base && age <= TW_MIN(blocks.frees, TW_COUNT(blocks.freed));
         age++) {
        const struct block *freed = &blocks.freed[(blocks.frees - age) % TW_COUNT(blocks.freed)];
        if ((uintptr_t)address - (uintptr_t)freed->base < freed->bytes)
            found = *freed;
    }
    tw_unlock(&lock);
    return found;
}

static bool format_in_heap(const char *address, char *name, size_t capacity)
{
    char allocated[TW_CALLERS_BYTES], freed[TW_CALLERS_BYTES] = "";
    struct block block = find_block(address);
    if (!block.base)
        return false;
    tw_site_format(block.allocated, allocated, sizeof allocated);
    if (block.freed)
        tw_site_format(block.freed, freed, sizeof freed);
    snprintf(name, capacity, "byte %td of the block allocated at %s%s%s", address - block.base, allocated,
             *freed ? ", and freed at " : "", freed);
    return true;
}

bool tw_names_format(const void *address, char *name, size_t capacity)
{
    struct tw_symaddr symaddr;
    if (tw_map_find(address, 1, &symaddr) && symaddr.segment == TW_SEGMENT_HEAP)
        return format_in_heap(address, name, capacity);
    const struct tw_variable *variable = tw_variable_at(address);
    if (variable)
        tw_variable_name_element(variable, address, name, capacity);
    return variable;
}

void tw_names_format_origin(const void *block, char *text, size_t capacity)
{
    const struct tw_site *allocated = find_block(block).allocated;
    tw_site_format(allocated ? allocated : &(struct tw_site){ 0 }, text, capacity);
}
