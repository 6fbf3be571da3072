/* The queue in the node segment through which a PE receives the active messages that its neighbours send or
 * relay, and its own. Any thread of any neighbour writes, and the holder of the owner's progress lock reads.
 * Private to src/comm.
 */
#pragma once

#include "comm/op.h"

void tw_shm_queues_start(void);

/* Writes as much of an active message as there is room for, advances the operation, and rings the doorbell.
 * True once all of it is written. It never waits, even for a neighbour that was stopped while writing. */
bool tw_shm_queue_write(struct tw_op *op);

/* The same for a message from another node, which is written whole or not at all. */
struct tw_forwarded {
    int source, target;
    uint16_t bytes;
    uint8_t id, stream;
};
bool tw_shm_queue_forward(const struct tw_forwarded *forwarded, const void *message);

/* From any thread. */
bool tw_shm_queue_is_empty(void);

/* Hands over the messages that have come, in order. The handler returns false for a malformed one. */
void tw_shm_queue_read(bool (*handler)(int source, unsigned stream, size_t id, const void *message,
                                       size_t bytes));
