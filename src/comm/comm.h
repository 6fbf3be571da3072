/* Starting and stopping this layer, and asking whether it is at rest. From the bottom up, its files are:
 *
 *   atomic, wire, op        an atomic, the wire format, and the operation record
 *   doorbell, standby       waking a PE's threads; the progress thread's state
 *   fabric                  opening the transport
 *   stream                  what each stream knows of each peer
 *   batch, encode           the origin's side of a batch
 *   direct, shm_queue       the other two ways out: RMA, and a neighbour's queue
 *   order, am               posting, fences, flushes and completion; active messages
 *   execute, relay          the receiver's side of a batch, for itself and its neighbours
 *   progress                the poll, its lock, and deferred work
 *   progress_thread, watchdog, wait     the threads that poll
 *   peer_state, context, rma            the calls that block
 *   forall                              loops that overlap those calls
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* After this the layers above register their handlers and tasks. */
void tw_comm_prepare(void);

/* Both are collective. Before the stop, every operation but a control message has been issued. */
void tw_comm_start(void);
void tw_comm_stop(void);

/* Whether nothing of this PE's is on its way or waiting to be done, control messages apart. Asking also gets
 * everything acknowledged in time. The activity changes whenever something has happened between two calls. */
bool tw_comm_is_idle(uint64_t *activity);

/* For SHMEM_STATS: the program's batches since the process began. */
struct tw_batch_totals {
    uint64_t batches, bytes, capacity;
};
struct tw_batch_totals tw_comm_batch_totals(void);
