/* Handles and PE numbers, from the program's terms to the library's. An invalid handle is NULL, a predefined
 * one is a small integer, and any other points to its record. Thread-safe. */
#pragma once

#include "coll/team.h"
#include "comm/context.h"
#include "memory/map.h"

#include <shmem.h>

/* These four check nothing, and map the invalid handle to NULL and back. */
TW_INLINE struct tw_context *tw_context_of(shmem_ctx_t handle)
{
    return handle == SHMEM_CTX_DEFAULT ? &tw_default_context : (struct tw_context *)handle;
}

TW_INLINE shmem_ctx_t tw_context_handle(struct tw_context *context)
{
    return context == &tw_default_context ? SHMEM_CTX_DEFAULT : (shmem_ctx_t)context;
}

TW_INLINE struct tw_team *tw_team_of(shmem_team_t handle)
{
    if (handle == SHMEM_TEAM_WORLD)
        return &tw_team_world;
    return handle == SHMEM_TEAM_SHARED ? &tw_team_shared : (struct tw_team *)handle;
}

TW_INLINE shmem_team_t tw_team_handle(struct tw_team *team)
{
    if (team == &tw_team_world)
        return SHMEM_TEAM_WORLD;
    return team == &tw_team_shared ? SHMEM_TEAM_SHARED : (shmem_team_t)team;
}

_Noreturn void tw_refuse_context(shmem_ctx_t handle) __attribute__((cold));
_Noreturn void tw_refuse_team(shmem_team_t handle) __attribute__((cold));
_Noreturn void tw_refuse_pe(const struct tw_context *context, int pe) __attribute__((cold));

/* These three end the job for an invalid or destroyed handle, or a PE out of range. */
TW_INLINE struct tw_context *tw_live_context(shmem_ctx_t handle)
{
    if (tw_likely(handle == SHMEM_CTX_DEFAULT))
        return &tw_default_context;
    struct tw_context *context = (struct tw_context *)handle;
    if (tw_unlikely(!context || !atomic_load_explicit(&context->alive, memory_order_relaxed)))
        tw_refuse_context(handle);
    return context;
}

TW_INLINE struct tw_team *tw_live_team(shmem_team_t handle)
{
    struct tw_team *team = tw_team_of(handle);
    if (tw_unlikely(handle != SHMEM_TEAM_WORLD && handle != SHMEM_TEAM_SHARED &&
                    (!team || !atomic_load_explicit(&team->alive, memory_order_relaxed))))
        tw_refuse_team(handle);
    return team;
}

TW_INLINE int tw_world_pe(const struct tw_context *context, int pe)
{
    if (tw_unlikely((unsigned)pe >= (unsigned)context->group.size))
        tw_refuse_pe(context, pe);
    return tw_group_pe(&context->group, pe);
}

/* tw_map_direct, for a PE numbered by a context. */
TW_INLINE bool tw_api_direct(shmem_ctx_t handle, const void *address, size_t bytes, int pe, unsigned bound,
                             void **direct)
{
    if (handle != SHMEM_CTX_DEFAULT) {
        const struct tw_context *context = (struct tw_context *)handle;
        if (tw_unlikely(!context || (unsigned)pe >= (unsigned)context->group.size))
            return false;
        pe = tw_group_pe(&context->group, pe);
    }
    return tw_map_direct(address, bytes, pe, bound, direct);
}
