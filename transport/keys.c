#include "transport/keys.h"

#include "base/error.h"
#include "base/hash.h"

#include <stdlib.h>

/* A chained hash table whose entries are reused in the order taken. Index 0 ends a chain. */
static struct {
    uint32_t buckets[TW_KEY_LIMIT / 4];
    struct tw_key entries[1 + TW_KEY_LIMIT];
    uint32_t newest;
    bool full;
} * cache;

void tw_keys_open(void) { cache = tw_calloc(1, sizeof *cache); }
void tw_keys_close(void) { free(cache); }

static uint32_t *link_to(int peer, unsigned region)
{
    uint32_t *link =
        &cache->buckets[tw_hash((uint64_t)peer, (uint64_t)region << 32) % TW_COUNT(cache->buckets)];
    while (*link && (cache->entries[*link].peer != peer || cache->entries[*link].region != region))
        link = &cache->entries[*link].next;
    return link;
}

struct tw_key *tw_keys_find(int peer, unsigned region)
{
    uint32_t index = *link_to(peer, region);
    return index ? &cache->entries[index] : NULL;
}

struct tw_key *tw_keys_add(int peer, unsigned region)
{
    struct tw_key *entry;
    /* This ends, since remote.c awaits at most half of the entries at once. */
    do {
        cache->full |= cache->newest == TW_KEY_LIMIT;
        cache->newest = cache->newest % TW_KEY_LIMIT + 1;
        entry = &cache->entries[cache->newest];
    } while (cache->full && !entry->known);
    if (cache->full)
        *link_to(entry->peer, entry->region) = entry->next;
    *entry = (struct tw_key){ .peer = peer, .region = region };
    *link_to(peer, region) = cache->newest;
    return entry;
}
