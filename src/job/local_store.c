#include "job/local_store.h"

#include "base/error.h"

#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* An entry is this and then its value, with no alignment. */
struct header {
    int32_t pe;
    uint32_t bytes;
    char key[TW_KEY_BYTES];
};

static struct block {
    struct block *next;
    size_t bytes;
    char entries[];
} * _Atomic blocks;

static char *pending;
static size_t pending_bytes;

void tw_local_store_put(int pe, const char *key, const void *value, size_t bytes)
{
    struct header header = { .pe = pe, .bytes = (uint32_t)bytes };
    snprintf(header.key, sizeof header.key, "%s", key);
    pending = tw_realloc(pending, pending_bytes + sizeof header + bytes);
    memcpy(pending + pending_bytes, &header, sizeof header);
    memcpy(pending + pending_bytes + sizeof header, value, bytes);
    pending_bytes += sizeof header + bytes;
}

const void *tw_local_store_pending(size_t *bytes)
{
    *bytes = pending_bytes;
    return pending;
}

void tw_local_store_add(const void *entries, size_t bytes)
{
    if (!bytes)
        return;
    struct block *block = tw_malloc(sizeof *block + bytes);
    *block = (struct block){ blocks, bytes };
    memcpy(block->entries, entries, bytes);
    blocks = block;
    pending_bytes = 0;
}

bool tw_local_store_get(int pe, const char *key, void *value, size_t bytes)
{
    struct header header;
    for (const struct block *block = blocks; block; block = block->next) {
        for (size_t at = 0; at + sizeof header <= block->bytes; at += sizeof header + header.bytes) {
            memcpy(&header, block->entries + at, sizeof header);
            if (header.pe != pe || strncmp(header.key, key, sizeof header.key) != 0)
                continue;
            if (header.bytes != bytes || at + sizeof header + bytes > block->bytes)
                return false;
            memcpy(value, block->entries + at + sizeof header, bytes);
            return true;
        }
    }
    return false;
}

void tw_local_store_clear(void)
{
    for (struct block *block; (block = blocks); free(block))
        blocks = block->next;
}
