#include "transport/pool.h"

#include "base/error.h"
#include "transport/endpoint.h"
#include "transport/memlock.h"

#include <stdlib.h>
#include <sys/mman.h>

static struct {
    char *base;
    size_t bytes, stride, touched;
    struct tw_buffer *free; /* last in, first out, so that few are ever touched */
    struct fid_mr *region;
} pool;

size_t tw_pool_payload_bytes(void) { return tw_endpoint.limits.wire_bytes - sizeof(struct tw_wire_header); }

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
    pool.bytes = pool.stride * buffer_count();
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

struct tw_buffer *tw_pool_take(bool urgent)
{
    struct tw_buffer *buffer = pool.free;
    if (tw_likely(buffer)) {
        pool.free = buffer->next;
        return buffer;
    }
    if (pool.touched < pool.bytes) {
        pool.touched += pool.stride;
        return (struct tw_buffer *)(pool.base + pool.touched - pool.stride);
    }
    return urgent ? tw_malloc(pool.stride) : NULL;
}

void tw_pool_give(struct tw_buffer *buffer)
{
    if (tw_unlikely(!holds(buffer))) {
        free(buffer);
        return;
    }
    buffer->next = pool.free;
    pool.free = buffer;
}

struct fid_mr *tw_pool_region(const void *address) { return holds(address) ? pool.region : NULL; }
