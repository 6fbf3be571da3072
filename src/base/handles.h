/* A pool of numbered records of one size, for objects that the program holds by handle. A record stays
 * mapped until the pool is cleared, and a released one is reused oldest first, so a stale handle can be
 * recognised. The same calls give the same numbers on every PE. Not thread-safe, except for the two lookups.
 */
#pragma once

#include "base/list.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* The first member of every record. */
struct tw_handle {
    struct tw_link link; /* the pool's while the record is released, and otherwise its owner's */
    uint32_t number;
};

struct tw_handles {
    size_t record_bytes;
    uint32_t limit;      /* of live records */
    uint32_t quarantine; /* a record is reused once this many others have been released after it */
    uint32_t released_count;
    _Atomic uint32_t made;
    struct tw_list released;
    char **chunks;
};

/* A new record is zeroed and starts a cache line if its size allows. A reused one is as it was left.
 * NULL past the limit, or if there is no memory. */
void *tw_handles_take(struct tw_handles *pool);
void tw_handles_release(struct tw_handles *pool, struct tw_handle *handle);

static inline bool tw_handles_is_full(const struct tw_handles *pool)
{
    return pool->made - pool->released_count == pool->limit;
}

/* The record with this number, live or released, or NULL if none has been made. */
void *tw_handles_at(const struct tw_handles *pool, uint32_t number);

/* Whether an address is that of a record, live or released. It looks at each chunk of 256 in turn. */
bool tw_handles_contain(const struct tw_handles *pool, const void *address);

void tw_handles_clear(struct tw_handles *pool);
