/* An area is a chain of blocks of one size: a header, then one for each vertex. So a block that any area has
 * freed serves any other. Blocks are known by number, from 1, since each PE maps them at its own address. */
#include "coll/node_area.h"

#include "base/error.h"
#include "job/job.h"
#include "memory/node_segment.h"

_Static_assert(sizeof(struct tw_slot) == 512, "a slot wastes no cache line");

enum { BUCKETS_PER_PE = 1024 };

union block {
    struct tw_node_area area;
    struct tw_slot slots[2];
};

static struct directory {
    struct tw_lock lock;
    uint32_t used, first_free;
    uint32_t buckets[];
} * directory;
static union block *blocks;
static size_t bucket_count, capacity;

static union block *block_at(uint32_t number) { return &blocks[number - 1]; }
static uint32_t *next_of(uint32_t number) { return &block_at(number)->slots[1].next_block; }

/* An area takes at most two blocks for each member. An active set may be kept by one member alone. */
void tw_node_areas_start(void)
{
    size_t pes = (size_t)tw_job.neighbour_count;
    if (pes == 1)
        return;
    bucket_count = pes * BUCKETS_PER_PE;
    capacity = pes * (2 * TW_TEAM_LIMIT + TW_ACTIVE_SETS_KEPT * (2 * pes));
    size_t directory_bytes = TW_ROUND_UP(sizeof *directory + bucket_count * sizeof(uint32_t), sizeof *blocks);
    directory = tw_node_segment_claim(directory_bytes + capacity * sizeof *blocks);
    blocks = (union block *)((char *)directory + directory_bytes);
}

static uint32_t take_block(void)
{
    uint32_t number = directory->first_free;
    if (number)
        directory->first_free = *next_of(number);
    else if (directory->used < capacity)
        number = ++directory->used;
    else
        tw_fatal("this host has no room for the flags of another team. Destroy each team on all of its PEs.");
    return number;
}

static void give_block(uint32_t number)
{
    *next_of(number) = directory->first_free;
    directory->first_free = number;
}

/* The word that holds the number of the key's header, or that ends its bucket. */
static uint32_t *locate(uint64_t key)
{
    uint32_t *at = &directory->buckets[key % bucket_count];
    while (*at && block_at(*at)->area.key != key)
        at = &block_at(*at)->area.next_in_bucket;
    return at;
}

static uint32_t create(uint64_t key, int vertices)
{
    uint32_t header = take_block(), first = 0;
    for (int i = 0; i < vertices; i++) {
        uint32_t number = take_block();
        for (int turn = 0; turn < 2; turn++)
            atomic_store_explicit(&block_at(number)->slots[turn].step, 0, memory_order_relaxed);
        *next_of(number) = first;
        first = number;
    }
    block_at(header)->area = (struct tw_node_area){ .key = key, .first_vertex = first };
    return header;
}

struct tw_node_area *tw_node_area_attach(uint64_t key, int vertices, struct tw_slot **slots)
{
    tw_lock(&directory->lock);
    uint32_t *at = locate(key);
    if (!*at)
        *at = create(key, vertices);
    struct tw_node_area *area = &block_at(*at)->area;
    area->attached++;
    tw_unlock(&directory->lock);
    uint32_t number = area->first_vertex;
    for (int i = 0; i < vertices; i++, number = *next_of(number)) {
        TW_ASSERT(number);
        slots[i] = block_at(number)->slots;
    }
    return area;
}

void tw_node_area_detach(struct tw_node_area *area)
{
    tw_lock(&directory->lock);
    TW_ASSERT(area->attached > 0);
    if (--area->attached == 0) {
        uint32_t *at = locate(area->key), header = *at;
        *at = area->next_in_bucket;
        for (uint32_t number = area->first_vertex, next; number; number = next) {
            next = *next_of(number);
            give_block(number);
        }
        give_block(header);
    }
    tw_unlock(&directory->lock);
}
