/* The cores of the routines that manage contexts and order their operations. */
#pragma once

#include "api/entry.h"
#include "api/handle.h"

int tw_api_context_create(const struct tw_entry *entry, shmem_team_t team, long options, shmem_ctx_t *ctx);
void tw_api_context_destroy(const struct tw_entry *entry, shmem_ctx_t ctx);
int tw_api_context_team(const struct tw_entry *entry, shmem_ctx_t ctx, shmem_team_t *team);
void tw_api_session_start(const struct tw_entry *entry, shmem_ctx_t ctx, long options);
void tw_api_session_stop(const struct tw_entry *entry, shmem_ctx_t ctx);

enum tw_order { TW_ORDER_FENCE, TW_ORDER_QUIET, TW_ORDER_QUIET_PES };

/* Every fence and quiet that leaves the fast path passes through here. */
void tw_slow_order(const struct tw_entry *entry, shmem_ctx_t ctx, enum tw_order order, const int *pes,
                   size_t count);

/* True if a CPU fence is all that is needed. */
TW_INLINE bool tw_api_orders_directly(shmem_ctx_t ctx)
{
    return tw_likely(tw_map.direct_pes != 0) && tw_likely(ctx) &&
           tw_likely(!tw_context_defers(tw_context_of(ctx)));
}

TW_INLINE void tw_api_fence(const struct tw_entry *entry, shmem_ctx_t ctx)
{
    if (tw_api_orders_directly(ctx))
        atomic_thread_fence(memory_order_release); /* as in tw_fence */
    else
        tw_slow_order(entry, ctx, TW_ORDER_FENCE, NULL, 0);
}

TW_INLINE void tw_api_quiet(const struct tw_entry *entry, shmem_ctx_t ctx)
{
    if (tw_api_orders_directly(ctx))
        TW_FULL_FENCE();
    else
        tw_slow_order(entry, ctx, TW_ORDER_QUIET, NULL, 0);
}
