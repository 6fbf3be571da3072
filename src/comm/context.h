/* Contexts, with their fence and quiet. A context numbers PEs by its group and orders its operations in one
 * lane. Every function is thread-safe. */
#pragma once

#include "job/group.h"

#include <stdatomic.h>
#include <stddef.h>

enum { TW_CONTEXT_LIMIT = 65536 };

struct tw_context {
    struct tw_group group;
    struct tw_lane *lane; /* NULL in a job with no fabric */
    void *team;           /* its creator, unknown to this layer; NULL for the default context */
    atomic_uint holders;  /* the program, and each request made on it */
    atomic_bool alive;    /* records are reused oldest first and never freed, so a stale handle can be told */
    atomic_bool in_session;
    atomic_bool defers; /* it has a lane or has had a request, so a quiet has more to do than a CPU's fence */
    struct tw_context *next, *previous;
};

/* The library's own context keeps locks and collectives out of the program's quiets. */
extern struct tw_context tw_default_context TW_HIDDEN, tw_library_context TW_HIDDEN;

void tw_contexts_start(void);
void tw_contexts_stop(void);

/* NULL past TW_CONTEXT_LIMIT. */
struct tw_context *tw_context_create(const struct tw_group *group, void *team);
void tw_context_destroy(struct tw_context *context);
void tw_context_destroy_all_of(const void *team);
void tw_context_hold(struct tw_context *context);
void tw_context_release(struct tw_context *context);

/* In a session, even a lone operation waits for company. */
void tw_context_set_session(struct tw_context *context, bool batching);

void tw_lane_fence(struct tw_lane *lane);
void tw_lane_quiet(struct tw_lane *lane);

TW_INLINE void tw_fence(struct tw_context *context)
{
    atomic_thread_fence(memory_order_release); /* pairs with the acquire that ends a wait or test */
    if (context->lane)
        tw_lane_fence(context->lane);
}

/* If set, completes the one-sided requests that have started on a context. */
extern void (*_Atomic tw_quiet_requests)(struct tw_context *context) TW_HIDDEN;
void tw_complete_requests(struct tw_context *context);
void tw_quiet_deferred(struct tw_context *context);

TW_INLINE bool tw_context_defers(const struct tw_context *context)
{
    return atomic_load_explicit(&context->defers, memory_order_relaxed);
}

TW_INLINE void tw_quiet(struct tw_context *context)
{
    if (tw_context_defers(context))
        tw_quiet_deferred(context);
    TW_FULL_FENCE(); /* later loads must not pass the stores either */
}

/* Quiet for some PEs, numbered in the world. */
void tw_quiet_pes(struct tw_context *context, const int *pes, size_t count);
void tw_quiet_every_context(void);
