#include "api/context.h"

#include "comm/forall.h"

int tw_api_context_create(const struct tw_entry *entry, shmem_team_t team, long options, shmem_ctx_t *ctx)
{
    bool checked = tw_api_enter_checked(entry);
    *ctx = SHMEM_CTX_INVALID;
    if (team != SHMEM_TEAM_INVALID) {
        struct tw_team *creator = tw_live_team(team);
        *ctx = tw_context_handle(
            tw_context_create(&creator->group, options & SHMEM_CTX_PRIVATE, creator, &creator->contexts));
    }
    tw_api_leave(checked);
    return *ctx == SHMEM_CTX_INVALID;
}

void tw_api_context_destroy(const struct tw_entry *entry, shmem_ctx_t ctx)
{
    if (ctx == SHMEM_CTX_INVALID || tw_runtime_exiting())
        return;
    tw_slow_order(entry, ctx, TW_ORDER_QUIET, NULL, 0);
    if (ctx == SHMEM_CTX_DEFAULT)
        tw_fatal("SHMEM_CTX_DEFAULT cannot be destroyed. Destroy only contexts that the program created.");
    tw_context_destroy(tw_context_of(ctx));
}

int tw_api_context_team(const struct tw_entry *entry, shmem_ctx_t ctx, shmem_team_t *team)
{
    tw_api_enter(entry);
    if (ctx == SHMEM_CTX_INVALID)
        *team = SHMEM_TEAM_INVALID;
    else
        *team = ctx == SHMEM_CTX_DEFAULT ? SHMEM_TEAM_WORLD : tw_team_handle(tw_live_context(ctx)->team);
    return ctx == SHMEM_CTX_INVALID;
}

void tw_api_session_start(const struct tw_entry *entry, shmem_ctx_t ctx, long options)
{
    tw_api_enter(entry);
    /* A second start adds options, so one without this option must not end the batching. */
    if (ctx != SHMEM_CTX_INVALID && (options & SHMEM_CTX_SESSION_BATCH))
        tw_context_set_session(tw_live_context(ctx), true);
}

void tw_api_session_stop(const struct tw_entry *entry, shmem_ctx_t ctx)
{
    tw_api_enter(entry);
    if (ctx != SHMEM_CTX_INVALID)
        tw_context_set_session(tw_live_context(ctx), false);
}

static void quiet_pes(struct tw_context *context, const int *pes, size_t count)
{
    int few[64];
    for (size_t i = 0; i < count; i++)
        few[i % TW_COUNT(few)] = tw_world_pe(context, pes[i]);
    /* For a long list, one quiet of everything costs less than several partial ones in turn. */
    if (count > TW_COUNT(few))
        tw_quiet(context);
    else if (count > 0)
        tw_quiet_pes(context, few, count);
}

/* Iterations share one quiet, which covers every PE. */
static __attribute__((noinline)) void quiet_in_loop(struct tw_context *context, const int *pes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        tw_world_pe(context, pes[i]);
    tw_loop_quiet(context);
    TW_FULL_FENCE();
}

static void check_order(struct tw_context *context, enum tw_order order, const int *pes, size_t count)
{
    if (order == TW_ORDER_FENCE)
        tw_check_fence(context);
    else if (order == TW_ORDER_QUIET)
        tw_check_completion((struct tw_scope){ .context = context });
    for (size_t i = 0; i < count; i++)
        tw_check_completion((struct tw_scope){ context, NULL, &(int){ tw_world_pe(context, pes[i]) }, 1 });
}

TW_INLINE void apply_order(shmem_ctx_t ctx, enum tw_order order, const int *pes, size_t count)
{
    if (ctx == SHMEM_CTX_INVALID)
        return;
    struct tw_context *context = tw_live_context(ctx);
    if (order != TW_ORDER_FENCE && tw_unlikely(tw_loop)) {
        quiet_in_loop(context, pes, count);
        return;
    }
    switch (order) {
    case TW_ORDER_FENCE: tw_fence(context); break;
    case TW_ORDER_QUIET: tw_quiet(context); break;
    case TW_ORDER_QUIET_PES: quiet_pes(context, pes, count); break;
    }
}

void tw_slow_order(const struct tw_entry *entry, shmem_ctx_t ctx, enum tw_order order, const int *pes,
                   size_t count)
{
    if (!tw_api_enter_checked(entry)) {
        apply_order(ctx, order, pes, count);
        return;
    }
    if (ctx != SHMEM_CTX_INVALID)
        check_order(tw_live_context(ctx), order, pes, count);
    apply_order(ctx, order, pes, count);
    tw_check_leave();
}
