/* The job's use of the transport: opening it, offering it memory, and the thresholds that follow from it. */
#pragma once

#include "base/compiler.h"
#include "transport/net.h"

/* Constant while initialised. */
struct tw_fabric {
    const struct tw_net_traits *traits; /* NULL if the job needs no fabric */
    bool atomics;                       /* the provider executes them all */
    bool batching;                      /* a record may wait for others to share its message */
    bool orders_puts, puts_arrive;      /* these three are the traits' */
    size_t inject_bytes;
    size_t rma_bytes;         /* from this size a get, or a request, goes by RMA */
    size_t rma_put_bytes;     /* the same for a put */
    unsigned lone_operations; /* of the shorter ones in a burst, this many go by RMA too */
    size_t batch_bytes;       /* the room for records in one message, and for data in one reply */
};
extern struct tw_fabric tw_fabric TW_HIDDEN;

/* Between the two fences of job/start.h. */
void tw_fabric_prepare(void);

/* Both are collective, and do nothing in a job that needs no fabric. */
void tw_fabric_open(void (*deliver)(int pe, const void *message, size_t bytes));
void tw_fabric_close(void);

/* Lets the fabric reach the heap's first bytes. False if the provider cannot pin them. */
bool tw_fabric_expose_heap(size_t bytes);

/* Undoes that for all but the first bytes, and returns how many stay pinned. */
size_t tw_fabric_withdraw_heap(size_t bytes);
