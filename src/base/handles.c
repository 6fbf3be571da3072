#include "base/handles.h"

#include <stdlib.h>
#include <string.h>

enum { CHUNK_RECORDS = 256, ALIGNMENT = 64 };

static void *record(const struct tw_handles *pool, uint32_t number)
{
    return pool->chunks[number / CHUNK_RECORDS] + number % CHUNK_RECORDS * pool->record_bytes;
}

static void *make_record(struct tw_handles *pool)
{
    uint32_t number = pool->made;
    size_t chunk_count = ((size_t)pool->limit + pool->quarantine) / CHUNK_RECORDS + 1;
    if (!pool->chunks && !(pool->chunks = calloc(chunk_count, sizeof *pool->chunks)))
        return NULL;
    char **chunk = &pool->chunks[number / CHUNK_RECORDS];
    if (!*chunk && !(*chunk = aligned_alloc(ALIGNMENT, CHUNK_RECORDS * pool->record_bytes)))
        return NULL;
    struct tw_handle *handle = memset(record(pool, number), 0, pool->record_bytes);
    handle->number = number;
    atomic_store_explicit(&pool->made, number + 1, memory_order_release); /* pairs with tw_handles_at */
    return handle;
}

void *tw_handles_take(struct tw_handles *pool)
{
    if (tw_handles_is_full(pool))
        return NULL;
    if (pool->released_count <= pool->quarantine)
        return make_record(pool);
    pool->released_count--;
    return tw_list_pop(&pool->released);
}

void tw_handles_release(struct tw_handles *pool, struct tw_handle *handle)
{
    tw_list_append(&pool->released, &handle->link);
    pool->released_count++;
}

void *tw_handles_at(const struct tw_handles *pool, uint32_t number)
{
    return number < atomic_load_explicit(&pool->made, memory_order_acquire) ? record(pool, number) : NULL;
}

bool tw_handles_contain(const struct tw_handles *pool, const void *address)
{
    uint32_t made = atomic_load_explicit(&pool->made, memory_order_acquire);
    for (uint32_t first = 0; first < made; first += CHUNK_RECORDS) {
        size_t offset = (uintptr_t)address - (uintptr_t)pool->chunks[first / CHUNK_RECORDS];
        if (offset < TW_MIN(made - first, (uint32_t)CHUNK_RECORDS) * pool->record_bytes)
            return (uint32_t)offset % (uint32_t)pool->record_bytes == 0;
    }
    return false;
}

void tw_handles_clear(struct tw_handles *pool)
{
    for (uint32_t number = 0; number < pool->made; number += CHUNK_RECORDS)
        free(pool->chunks[number / CHUNK_RECORDS]);
    free(pool->chunks);
    *pool = (struct tw_handles){ .record_bytes = pool->record_bytes,
                                 .limit = pool->limit,
                                 .quarantine = pool->quarantine };
}
