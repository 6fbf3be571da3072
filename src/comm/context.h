/* Contexts, with their fence and quiet. A context numbers PEs by its group, and orders its operations in one
 * stream. Every function is thread-safe. */
#pragma once

#include "base/handles.h"
#include "job/group.h"

#include <stdatomic.h>
#include <stddef.h>

enum { TW_CONTEXT_LIMIT = 65536 };

struct tw_context {
    struct tw_handle handle; /* while alive, linked among its team's contexts */
    struct tw_group group;
    struct tw_stream *stream_state; /* opaque above src/comm */
    uint8_t stream;
    atomic_bool alive;
    atomic_bool in_session;
    atomic_bool has_requests; /* a one-sided request has been made on it */
    atomic_bool defers;       /* a quiet may have more to do than a CPU's fence */
    atomic_uint holders;      /* the program, and each request made on it */
    void *team;               /* its creator, unknown to this layer; NULL for the default context */
    struct tw_list *siblings;
};

/* The library's own context keeps locks out of the program's quiets. */
extern struct tw_context tw_default_context TW_HIDDEN, tw_library_context TW_HIDDEN;

void tw_contexts_start(void);
void tw_contexts_stop(void);

/* NULL past TW_CONTEXT_LIMIT. The list is the team's, starts empty, and is changed only here. Only the
 * calling thread uses a private context. */
struct tw_context *tw_context_create(const struct tw_group *group, bool is_private, void *team,
                                     struct tw_list *siblings);
void tw_context_destroy(struct tw_context *context);
void tw_context_destroy_all(struct tw_list *siblings);

/* For a request. Quiets on the context complete the one-sided ones. */
void tw_context_hold(struct tw_context *context, bool one_sided);
void tw_context_release(struct tw_context *context);

/* In a session, even a lone operation waits for others to share its batch. */
void tw_context_set_session(struct tw_context *context, bool batching);

TW_INLINE bool tw_context_defers(const struct tw_context *context)
{
    return atomic_load_explicit(&context->defers, memory_order_relaxed);
}

/* Whether a quiet would find nothing to wait for. */
bool tw_context_is_idle(const struct tw_context *context);

void tw_fence_deferred(struct tw_context *context);

/* A quiet without the CPU's fence. It may leave out one world PE, or -1 for none. */
void tw_quiet_deferred(struct tw_context *context, int skipped_pe);

TW_INLINE void tw_fence(struct tw_context *context)
{
    atomic_thread_fence(memory_order_release); /* pairs with the acquire that ends a wait or test */
    if (tw_context_defers(context))
        tw_fence_deferred(context);
}

/* For a caller whose next step is a release, which publishes this PE's stores. */
TW_INLINE void tw_quiet_operations(struct tw_context *context)
{
    if (tw_context_defers(context))
        tw_quiet_deferred(context, -1);
}

TW_INLINE void tw_quiet(struct tw_context *context)
{
    tw_quiet_operations(context);
    TW_FULL_FENCE(); /* later loads must not pass the stores either */
}

/* Quiet for some PEs, numbered in the world. */
void tw_quiet_pes(struct tw_context *context, const int *pes, size_t count);

/* Flushes every stream but the control stream. */
void tw_quiet_every_stream(void);
