#include "transport/pool.h"

#include "base/error.h"
#include "base/quota.h"
#include "transport/memlock.h"

#include <stdlib.h>
#include <sys/mman.h>

static struct {
    char *base;
    size_t bytes, stride, touched;
    size_t taken, limit; /* buffers that peers hold, and that they share */
    struct tw_list free; /* last in, first out, so that few are ever touched */
    struct fid_mr *region;
} pool;

static size_t buffer_count(void)
{
    return tw_endpoint.limits.local_keys ? tw_memlock.pool_buffers
                                         : TW_POOL_SEND_BUFFERS + TW_POOL_RECEIVE_BUFFERS;
}

size_t tw_pool_receives(void) { return TW_MIN(buffer_count() / 3, (size_t)TW_POOL_RECEIVE_BUFFERS); }

void tw_pool_open(void)
{
    pool =
        (__typeof__(pool)){ .stride = TW_ROUND_UP(sizeof(struct tw_buffer) + tw_pool_payload_bytes(), 64) };
    pool.limit = buffer_count();
    pool.bytes = pool.stride * pool.limit;
    pool.base = mmap(NULL, pool.bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pool.base == MAP_FAILED)
        tw_fatal_system("map the message buffers");
    madvise(pool.base, pool.bytes, MADV_NOHUGEPAGE);
    if (!tw_endpoint.limits.local_keys)
        return;
    /* Before Linux 5.12, a write after a fork would leave the pinned page to the child. */
    madvise(pool.base, pool.bytes, MADV_DONTFORK);
    pool.region =
        tw_endpoint_register(pool.base, pool.bytes, FI_SEND | FI_RECV | FI_READ | FI_WRITE, TW_ANY_KEY);
    if (!pool.region)
        tw_fatal("cannot register %zu KiB of message buffers. Raise the limit on locked memory (ulimit -l).",
                 pool.bytes >> 10);
}

void tw_pool_close(void)
{
    if (pool.region)
        fi_close(&pool.region->fid);
    munmap(pool.base, pool.bytes);
}

static bool holds(const void *address) { return (uintptr_t)address - (uintptr_t)pool.base < pool.bytes; }

static struct tw_buffer *allocate(void)
{
    if (tw_likely(pool.free.first))
        return TW_CONTAINER(tw_list_pop(&pool.free), struct tw_buffer, link);
    if (pool.touched < pool.bytes) {
        pool.touched += pool.stride;
        return (struct tw_buffer *)(pool.base + pool.touched - pool.stride);
    }
    TW_TRACE("fabric: the buffer pool is empty, with %zu taken; allocating one more", pool.taken);
    return tw_malloc(pool.stride);
}

struct tw_buffer *tw_pool_reserve(void)
{
    TW_ASSERT(pool.limit > 0 && pool.taken == 0);
    struct tw_buffer *buffer = allocate();
    buffer->owner = NULL;
    pool.limit--;
    return buffer;
}

bool tw_pool_allows(const struct tw_connection *connection)
{
    return tw_quota_allows(connection->buffers, pool.taken, pool.limit);
}

struct tw_buffer *tw_pool_take(struct tw_connection *connection)
{
    struct tw_buffer *buffer = allocate();
    buffer->owner = connection;
    connection->buffers++;
    pool.taken++;
    return buffer;
}

void tw_pool_release(struct tw_buffer *buffer)
{
    if (tw_likely(buffer->owner)) {
        TW_ASSERT(buffer->owner->buffers > 0);
        buffer->owner->buffers--;
        pool.taken--;
    }
    if (tw_likely(holds(buffer)))
        tw_list_prepend(&pool.free, &buffer->link);
    else
        free(buffer);
}

struct fid_mr *tw_pool_region(const void *address) { return holds(address) ? pool.region : NULL; }
