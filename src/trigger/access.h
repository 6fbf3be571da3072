/* One-sided requests: puts, gets and atomics. A neighbour's finish as they start. The others are records in a
 * batch or transfers of their own, under their context's fence and quiet. */
#pragma once

#include "trigger/request.h"

/* A context, a world PE, and a range there that is known to be good. */
struct tw_target {
    struct tw_context *context;
    int pe;
    struct tw_symaddr place;
};

/* With the engine's lock. NULL if there is no memory. */
struct tw_request *tw_access_new(struct tw_target target, bool put, const struct tw_vector *local);
struct tw_request *tw_access_new_atomic(struct tw_target target, const shmemx_atomic_t *atomic);

/* A put or get with no request, which returns once the local memory is free or filled. Thread-safe. */
void tw_access_now(struct tw_target target, bool put, const struct tw_vector *local);

/* Whether a request's transfer is under way. Thread-safe. */
bool tw_access_is_busy(void);

static inline unsigned tw_element_bytes(shmemx_type_t type)
{
    return type == SHMEMX_INT32 || type == SHMEMX_UINT32 || type == SHMEMX_FLOAT ? 4 : 8;
}

static inline bool tw_element_is_real(shmemx_type_t type)
{
    return type == SHMEMX_FLOAT || type == SHMEMX_DOUBLE;
}
