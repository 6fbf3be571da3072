/* Buffers for messages and for copied transfers: one mapping, touched only as it is used, and registered
 * once if the provider needs that. Under the transport's lock. */
#pragma once

#include "transport/wire.h"

#include <stdbool.h>
#include <stddef.h>

/* At most. A pool that must be pinned is smaller under a low limit on locked memory. */
enum { TW_POOL_SEND_BUFFERS = 128, TW_POOL_RECEIVE_BUFFERS = 32 };

struct tw_buffer {
    struct tw_buffer *next;
    char gap[64 - sizeof(void *) - sizeof(struct tw_wire_header)]; /* the payload starts a cache line */
    struct tw_wire_header header;
    char payload[];
};

void tw_pool_open(void);
void tw_pool_close(void);

size_t tw_pool_payload_bytes(void);

/* How many of the buffers may stay posted as receives. */
size_t tw_pool_receives(void);

/* NULL when the pool is dry, unless it is urgent: then the buffer comes from outside the pool. */
struct tw_buffer *tw_pool_take(bool urgent);
void tw_pool_give(struct tw_buffer *buffer);

/* The pool's registration, if it has one and holds the address. */
struct fid_mr *tw_pool_region(const void *address);
