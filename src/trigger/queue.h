/* The trigger queue: a heap, ordered by threshold and then by ticket. It starts as zero bytes. Not
 * thread-safe.
 *
 * An entry is withdrawn by changing the word that it points to, which must outlive it. So the heap never
 * writes to its members, and a million of them cost few cache misses. Each operation is O(log n), amortised.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct tw_queue_entry {
    uint64_t threshold, ticket;
    uint64_t *holder; /* the entry counts while this equals its ticket */
};

struct tw_queue {
    struct tw_queue_entry *entries;
    size_t used, capacity;
    size_t count; /* of the entries that have not been withdrawn */
};

/* Gives the holder a new ticket, which is never 0. False, having done nothing, if there is no memory. */
bool tw_queue_add(struct tw_queue *queue, uint64_t threshold, uint64_t *holder, uint64_t ticket);
void tw_queue_withdraw(struct tw_queue *queue, uint64_t *holder);

/* Removes the first entry if its threshold is at most `value`, and gives its holder; or NULL. */
uint64_t *tw_queue_take(struct tw_queue *queue, uint64_t value);

/* No entry is due before this value. 0 if the queue is empty. */
static inline uint64_t tw_queue_horizon(const struct tw_queue *queue)
{
    return queue->used ? queue->entries[0].threshold : 0;
}

void tw_queue_free(struct tw_queue *queue);
