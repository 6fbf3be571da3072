#include "trigger/queue.h"

#include "base/compiler.h"

#include <stdlib.h>

enum { CHILDREN = 4 }; /* half the levels of a binary heap, and siblings share cache lines */

TW_INLINE bool precedes(const struct tw_queue_entry *a, const struct tw_queue_entry *b)
{
    return a->threshold != b->threshold ? a->threshold < b->threshold : a->ticket < b->ticket;
}

static void insert(struct tw_queue *queue, struct tw_queue_entry entry)
{
    size_t at = queue->used++;
    for (; at && precedes(&entry, &queue->entries[(at - 1) / CHILDREN]); at = (at - 1) / CHILDREN)
        queue->entries[at] = queue->entries[(at - 1) / CHILDREN];
    queue->entries[at] = entry;
}

static void remove_first(struct tw_queue *queue)
{
    struct tw_queue_entry *entries = queue->entries, last = entries[--queue->used];
    size_t at = 0;
    for (size_t child; (child = at * CHILDREN + 1) < queue->used; at = child) {
        for (size_t end = TW_MIN(child + CHILDREN, queue->used), other = child + 1; other < end; other++)
            child = precedes(&entries[other], &entries[child]) ? other : child;
        if (!precedes(&entries[child], &last))
            break;
        entries[at] = entries[child];
    }
    entries[at] = last;
    __builtin_prefetch(entries[0].holder);
}

bool tw_queue_add(struct tw_queue *queue, uint64_t threshold, uint64_t *holder, uint64_t ticket)
{
    if (queue->used == queue->capacity) {
        size_t capacity = queue->capacity ? 2 * queue->capacity : 16;
        struct tw_queue_entry *entries = realloc(queue->entries, capacity * sizeof *entries);
        if (!entries)
            return false;
        queue->entries = entries;
        queue->capacity = capacity;
    }
    *holder = ticket;
    insert(queue, (struct tw_queue_entry){ threshold, ticket, holder });
    queue->count++;
    return true;
}

void tw_queue_withdraw(struct tw_queue *queue, uint64_t *holder)
{
    *holder = 0;
    if (--queue->count >= queue->used / 2)
        return;
    size_t used = queue->used;
    queue->used = 0;
    for (size_t i = 0; i < used; i++)
        if (*queue->entries[i].holder == queue->entries[i].ticket)
            insert(queue, queue->entries[i]);
}

uint64_t *tw_queue_take(struct tw_queue *queue, uint64_t value)
{
    while (queue->used && queue->entries[0].threshold <= value) {
        struct tw_queue_entry first = queue->entries[0];
        remove_first(queue);
        if (*first.holder == first.ticket) {
            queue->count--;
            return first.holder;
        }
    }
    return NULL;
}

void tw_queue_free(struct tw_queue *queue)
{
    free(queue->entries);
    *queue = (struct tw_queue){ 0 };
}
