/* The arguments of one put, get or atomic that the program called, kept so that it can be checked, counted
 * and delayed before src/comm sees it. Thread-safe. */
#pragma once

#include "comm/rma.h"

enum tw_access_kind { TW_ACCESS_PUT, TW_ACCESS_GET, TW_ACCESS_ATOMIC };

struct tw_access {
    enum tw_access_kind kind;
    int pe; /* in the world */
    struct tw_context *context;
    const void *caller; /* the return address in the program, where the compiler made that known */
    void *remote;
    void *local;             /* for an atomic, where the old value goes, or NULL */
    struct tw_blocks blocks; /* one, unless strided; of 0 bytes only with a signal */
    struct tw_atomic atomic; /* of an atomic, or of a put's signal */
    uint64_t *signal;        /* or NULL */
    bool blocking;
};

/* The accesses that a quiet, a barrier or a destroy completes. A field that is NULL matches everything. */
struct tw_scope {
    const struct tw_context *context;
    const void *team;
    const int *pes; /* in the world */
    size_t pe_count;
};

bool tw_scope_covers(const struct tw_scope *scope, const struct tw_context *context, int pe);

/* Records of accesses are sharded by context, so that threads with their own contexts seldom share a lock. */
enum { TW_SHARDS = 61 };

TW_INLINE size_t tw_shard_of(const struct tw_context *context)
{
    return context == &tw_default_context ? 0 : 1 + (uint32_t)((uintptr_t)context / 16) % (TW_SHARDS - 1);
}

TW_INLINE struct tw_blocks tw_one_block(size_t bytes) { return (struct tw_blocks){ bytes, 1, 0, 0 }; }

/* The bytes from the start of the first block to the end of the last. */
TW_INLINE size_t tw_span(struct tw_blocks blocks, ptrdiff_t stride)
{
    return (blocks.count - 1) * (size_t)stride + blocks.bytes;
}

TW_INLINE size_t tw_access_remote_span(const struct tw_access *access)
{
    const struct tw_blocks *blocks = &access->blocks;
    return tw_span(*blocks, access->kind == TW_ACCESS_GET ? blocks->source_stride : blocks->dest_stride);
}

TW_INLINE bool tw_access_only_reads(const struct tw_access *access)
{
    return access->kind == TW_ACCESS_GET ||
           (access->kind == TW_ACCESS_ATOMIC && access->atomic.op == TW_ATOMIC_FETCH);
}

void tw_access_issue(const struct tw_access *access);
