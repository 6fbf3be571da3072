#include "base/table.h"

#include "base/error.h"

#include <stdlib.h>

enum { FIRST_BUCKETS = 64 };

/* The pointer that leads to the key's oldest entry, or that ends its bucket. */
static struct tw_table_entry **locate(const struct tw_table *table, uint64_t key)
{
    struct tw_table_entry **at = &table->buckets[key & (table->bucket_count - 1)];
    while (*at && (*at)->key != key)
        at = &(*at)->chain;
    return at;
}

static void grow(struct tw_table *table)
{
    struct tw_table old = *table;
    table->bucket_count = old.bucket_count ? 2 * old.bucket_count : FIRST_BUCKETS;
    table->buckets = tw_calloc(table->bucket_count, sizeof *table->buckets);
    for (size_t i = 0; i < old.bucket_count; i++) {
        for (struct tw_table_entry *entry = old.buckets[i], *following; entry; entry = following) {
            following = entry->chain;
            entry->chain = NULL;
            *locate(table, entry->key) = entry;
        }
    }
    free(old.buckets);
}

void tw_table_add(struct tw_table *table, struct tw_table_entry *entry, uint64_t key)
{
    if (tw_unlikely(table->key_count == table->bucket_count))
        grow(table);
    struct tw_table_entry **at = locate(table, key), *oldest = *at;
    if (oldest) {
        *entry = (struct tw_table_entry){ key, oldest, oldest->previous, NULL };
        oldest->previous->next = entry;
        oldest->previous = entry;
    } else {
        *entry = (struct tw_table_entry){ key, entry, entry, NULL };
        *at = entry;
        table->key_count++;
    }
}

void tw_table_remove(struct tw_table *table, struct tw_table_entry *entry)
{
    struct tw_table_entry **at = locate(table, entry->key);
    TW_ASSERT(*at);
    if (entry->next == entry) {
        *at = entry->chain;
        table->key_count--;
        return;
    }
    entry->previous->next = entry->next;
    entry->next->previous = entry->previous;
    if (*at == entry) {
        entry->next->chain = entry->chain;
        *at = entry->next;
    }
}

struct tw_table_entry *tw_table_find(const struct tw_table *table, uint64_t key)
{
    return table->key_count ? *locate(table, key) : NULL;
}

void tw_table_clear(struct tw_table *table)
{
    free(table->buckets);
    *table = (struct tw_table){ 0 };
}
