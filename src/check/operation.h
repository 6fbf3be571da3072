/* A put, get or atomic as a value, so that it can be checked, counted and held. Thread-safe. */
#pragma once

#include "comm/rma.h"

enum tw_operation_kind { TW_OPERATION_PUT, TW_OPERATION_GET, TW_OPERATION_ATOMIC };

struct tw_operation {
    enum tw_operation_kind kind;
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

/* Whose operations a quiet or the like completes. Each field that is set narrows it. */
struct tw_scope {
    const struct tw_context *context;
    const void *team;
    const int *pes; /* in the world */
    size_t pe_count;
};

bool tw_scope_covers(const struct tw_scope *scope, const struct tw_context *context, int pe);

/* What is kept for contexts is spread over shelves, so that threads on their own contexts seldom meet. */
enum { TW_SHELVES = 61 };

TW_INLINE size_t tw_shelf_of(const struct tw_context *context)
{
    return context == &tw_default_context ? 0 : 1 + (uint32_t)((uintptr_t)context / 16) % (TW_SHELVES - 1);
}

TW_INLINE struct tw_blocks tw_one_block(size_t bytes) { return (struct tw_blocks){ bytes, 1, 0, 0 }; }

/* From the first byte to the last. */
TW_INLINE size_t tw_span(struct tw_blocks blocks, ptrdiff_t stride)
{
    return (blocks.count - 1) * (size_t)stride + blocks.bytes;
}

TW_INLINE size_t tw_operation_remote_span(const struct tw_operation *operation)
{
    const struct tw_blocks *blocks = &operation->blocks;
    return tw_span(*blocks,
                   operation->kind == TW_OPERATION_GET ? blocks->source_stride : blocks->dest_stride);
}

TW_INLINE bool tw_operation_only_reads(const struct tw_operation *operation)
{
    return operation->kind == TW_OPERATION_GET ||
           (operation->kind == TW_OPERATION_ATOMIC && operation->atomic.op == TW_ATOMIC_FETCH);
}

void tw_operation_issue(const struct tw_operation *operation);
