/* The job's use of the transport: opening it, offering it memory, and sorting the messages that come in. */
#pragma once

#include "comm/door.h"
#include "comm/wait.h"
#include "transport/net.h"

/* Constant while initialised. */
struct tw_fabric {
    const struct tw_net_traits *traits; /* NULL if the job needs no fabric */
    bool atomics;                       /* the fabric executes them all */
    bool batching;
    size_t transfer_bytes;     /* from this size a get or a request is a transfer of its own */
    size_t put_transfer_bytes; /* the same for a put */
};
extern struct tw_fabric tw_fabric TW_HIDDEN;

/* Running totals for this PE, kept only under the settings that report them. */
struct tw_traffic {
    _Atomic uint64_t sent, delivered;      /* messages, but for those that only ask how a PE is */
    _Atomic uint64_t batches, batch_bytes; /* sent, with at least one record */
};
extern struct tw_traffic tw_traffic TW_HIDDEN;

/* Both are collective, and do nothing in a job that needs no fabric. */
void tw_fabric_start(void);
void tw_fabric_stop(void);

/* Lets the fabric reach the heap's first bytes. False if the provider cannot pin them. */
bool tw_fabric_expose_heap(size_t bytes);

/* Undoes that for all but the first bytes, and returns how many stay pinned. */
size_t tw_fabric_withdraw_heap(size_t bytes);

/* tw_net_send for a message that starts with a tw_header. */
void tw_fabric_send(int pe, void *message, size_t bytes);

/* For awaiting a reply, a transfer or a buffer. */
static inline struct tw_waiter tw_fabric_waiter(void)
{
    return (struct tw_waiter){ .bell = &tw_own_door->bell, .keeps_batches = true };
}
