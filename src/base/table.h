/* An intrusive hash table from 64-bit keys to queues: entries with one key keep the order in which they were
 * added. Each call costs O(1), amortised. It starts as zero bytes. Not thread-safe. */
#pragma once

#include <stddef.h>
#include <stdint.h>

struct tw_table_entry {
    uint64_t key;
    struct tw_table_entry *next, *previous; /* a ring of the entries with this key */
    struct tw_table_entry *chain;           /* in the oldest entry only: the bucket's next key */
};

struct tw_table {
    struct tw_table_entry **buckets;
    size_t bucket_count, key_count;
};

/* The low bits of the key choose the bucket, so it is a digest or a serial number. */
void tw_table_add(struct tw_table *table, struct tw_table_entry *entry, uint64_t key);
void tw_table_remove(struct tw_table *table, struct tw_table_entry *entry);

/* The oldest entry with this key, or NULL. */
struct tw_table_entry *tw_table_find(const struct tw_table *table, uint64_t key);

/* Visits the entries with one key, oldest first. The body may change the table only if it then leaves. */
#define TW_TABLE_FOR_KEY(each, table, key)                                                  \
    for (struct tw_table_entry *oldest_ = tw_table_find(table, key), *each = oldest_; each; \
         each = each->next == oldest_ ? NULL : each->next)

/* Frees the buckets. The entries are the caller's. */
void tw_table_clear(struct tw_table *table);
