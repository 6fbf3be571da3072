/* One-sided requests: puts, gets and atomics. A neighbour's finish as they start. The others are operations
 * on their context's stream, under its fence and quiet. Under the progress lock. */
#pragma once

#include "trigger/request.h"

/* A context, a world PE, and a range there that is known to be good. */
struct tw_target {
    struct tw_context *context;
    int pe;
    struct tw_symaddr remote;
};

/* NULL if there is no memory. */
struct tw_request *tw_request_new_copy(struct tw_target target, bool put, const struct tw_iov *local);
struct tw_request *tw_request_new_atomic(struct tw_target target, const shmemx_atomic_t *atomic);

/* For one that is not running: as tw_direct_describe_offload. False too if the CPU would carry it out. */
bool tw_one_sided_describe_offload(struct tw_request *request, struct tw_net_offload *offload);

/* Without the lock, once the armed requests have been cancelled: sees that the provider runs none of them. */
void tw_one_sided_discard_offloads(void);

/* From any thread. The total since the process began. */
uint64_t tw_one_sided_fired_by_provider(void);

static inline unsigned tw_element_bytes(shmemx_type_t type)
{
    return type == SHMEMX_INT32 || type == SHMEMX_UINT32 || type == SHMEMX_FLOAT ? 4 : 8;
}

static inline bool tw_element_is_real(shmemx_type_t type)
{
    return type == SHMEMX_FLOAT || type == SHMEMX_DOUBLE;
}
