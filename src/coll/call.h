/* What a PE says it is doing in a collective. Every step carries it, so that members who disagree are caught
 * instead of hanging or corrupting memory. */
#pragma once

#include "base/compiler.h"
#include "base/hash.h"

#include <stdbool.h>

enum tw_call_kind {
    TW_CALL_SYNC = 1,
    TW_CALL_BARRIER, /* told from a sync only under SHMEM_CHECK, since mixing them does no harm */
    TW_CALL_FINALIZE,
    TW_CALL_ALLOCATE,
    TW_CALL_REALLOCATE,
    TW_CALL_FREE,
    TW_CALL_SPLIT,
    TW_CALL_BROADCAST,
    TW_CALL_REDUCE,
    TW_CALL_SCAN,
    TW_CALL_COLLECT,
    TW_CALL_FCOLLECT,
    TW_CALL_ALLTOALL,
    TW_CALL_COUNTER,
};

/* The two arguments are whatever must agree for that kind: a size first, then a root or the like. */
struct tw_call {
    enum tw_call_kind kind;
    uint64_t size, other;
};

/* A call as it is shown to another PE, which needs all of it to word an error. */
struct tw_call_label {
    uint64_t size, other;
    uint8_t kind;
    char routine[31];
};

TW_INLINE uint64_t tw_call_digest(struct tw_call call)
{
    return call.kind | (call.size | call.other ? tw_hash(tw_hash(0, call.size), call.other) << 8 : 0);
}

void tw_call_describe(struct tw_call call, struct tw_call_label *label);

TW_INLINE bool tw_call_labels_agree(const struct tw_call_label *a, const struct tw_call_label *b)
{
    return a->kind == b->kind && a->size == b->size && a->other == b->other;
}

_Noreturn void tw_call_mismatch(struct tw_call mine, int pe, const struct tw_call_label *label);
