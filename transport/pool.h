/* Buffers for messages and for copied fragments: one mapping, touched only as it is used, and registered once
 * if the provider needs that. Peers share it by the rule of base/quota.h. Under the endpoint's lock. */
#pragma once

#include "transport/connection.h"
#include "transport/wire.h"

/* At most. A pool that must be pinned is smaller under a low limit on locked memory. */
enum { TW_POOL_SEND_BUFFERS = 128, TW_POOL_RECEIVE_BUFFERS = 32 };

struct tw_buffer {
    struct tw_link link;
    struct tw_connection *owner; /* whose quota it counts against, or NULL */
    char padding[8];
    struct tw_wire_header header;
    char payload[];
};
_Static_assert(offsetof(struct tw_buffer, payload) == 64 && sizeof(struct tw_buffer) == 64,
               "the payload starts a cache line, and follows the header directly");

void tw_pool_open(void);
void tw_pool_close(void);

static inline size_t tw_pool_payload_bytes(void)
{
    return tw_endpoint.limits.wire_bytes - sizeof(struct tw_wire_header);
}

/* How many of the buffers may stay posted as receives. */
size_t tw_pool_receives(void);

/* A buffer that belongs to no peer, and is in use until close. */
struct tw_buffer *tw_pool_reserve(void);

/* Whether the peer's quota has room for another buffer. */
bool tw_pool_allows(const struct tw_connection *connection);

/* Never fails: if the mapping is used up, the buffer comes from malloc and is not registered. So the caller
 * either checks the quota first, or has a bound of its own. */
struct tw_buffer *tw_pool_take(struct tw_connection *connection);
void tw_pool_release(struct tw_buffer *buffer);

/* The pool's registration, if it has one and holds the address. */
struct fid_mr *tw_pool_region(const void *address);
