#include "coll/board.h"

#include "base/error.h"
#include "job/job.h"
#include "memory/node_segment.h"

#include <string.h>

enum { BUCKETS = 2048 };

/* Links are offsets from the table, which each PE maps at its own address. */
static struct table {
    struct tw_lock lock;
    uint64_t used;
    uint64_t buckets[BUCKETS];
    uint64_t spare[]; /* a list for each number of members */
} * table;
static size_t first_offset, capacity;

static size_t board_bytes(size_t members)
{
    return sizeof(struct tw_board) + members * sizeof(struct tw_note[2]);
}
static struct tw_board *board_at(uint64_t offset) { return (struct tw_board *)((char *)table + offset); }

void tw_boards_start(void)
{
    size_t neighbours = (size_t)tw_job.neighbour_count;
    first_offset =
        TW_ROUND_UP(sizeof *table + (neighbours + 1) * sizeof *table->spare, (size_t)TW_CACHE_LINE);
    capacity = neighbours > 1 ? neighbours * TW_BOARDS_PER_PE * board_bytes(2) / 2 : 0;
    table = tw_node_segment_claim(first_offset + capacity);
}

static uint64_t *link_to(uint64_t key)
{
    uint64_t *link = &table->buckets[key % BUCKETS];
    while (*link && board_at(*link)->key != key)
        link = &board_at(*link)->next;
    return link;
}

static uint64_t allocate(size_t members)
{
    uint64_t offset = table->spare[members];
    if (offset) {
        table->spare[members] = board_at(offset)->next;
        memset(board_at(offset), 0, board_bytes(members));
        return offset;
    }
    if (table->used + board_bytes(members) > capacity)
        tw_fatal("this host has no room for the flags of another team or active set. Use fewer of them.");
    table->used += board_bytes(members);
    return first_offset + table->used - board_bytes(members);
}

struct tw_board *tw_board_join(uint64_t key, int members)
{
    tw_lock(&table->lock);
    uint64_t *link = link_to(key);
    if (!*link) {
        *link = allocate((size_t)members);
        board_at(*link)->key = key;
        board_at(*link)->members = board_at(*link)->users = (uint64_t)members;
    }
    struct tw_board *board = board_at(*link);
    tw_unlock(&table->lock);
    return board;
}

void tw_board_leave(struct tw_board *board)
{
    tw_lock(&table->lock);
    if (--board->users == 0) {
        uint64_t *link = link_to(board->key), offset = *link;
        *link = board->next;
        board->next = table->spare[board->members];
        table->spare[board->members] = offset;
    }
    tw_unlock(&table->lock);
}
