/* The blocking collectives. Calls on one communicator come one at a time, in the same order on every member;
 * different communicators are independent. Members that disagree on the call end the job.
 *
 * Each collective has a file, in which it joins a shared-memory step (node.h) to a schedule between the
 * nodes (algorithms.h). A new one also needs a kind in call.h. */
#pragma once

#include "base/copy.h"
#include "coll/call.h"
#include "coll/combine.h"

struct tw_communicator;

/* barrier.c. Sync returns once all members have called it. Barrier first quiets the default context. */
void tw_coll_sync(struct tw_communicator *comm);
void tw_coll_barrier(struct tw_communicator *comm);

/* A sync that is part of another call. Its fields are passed in registers, since copying a struct that was
 * just stored stalls the CPU for a tenth of a barrier. */
void tw_coll_sync_with(struct tw_communicator *comm, enum tw_call_kind kind, uint64_t size, uint64_t other);

TW_INLINE void tw_coll_sync_as(struct tw_communicator *comm, struct tw_call call)
{
    tw_coll_sync_with(comm, call.kind, call.size, call.other);
}

/* The same in two halves, for members that are all neighbours. */
void tw_coll_sync_begin(struct tw_communicator *comm, enum tw_call_kind kind, uint64_t size, uint64_t other);
void tw_coll_sync_end(struct tw_communicator *comm);

/* The root is a rank. A count of 0 is fine everywhere, with any pointers. */
void tw_coll_broadcast(struct tw_communicator *comm, void *dest, const void *source, size_t bytes, int root,
                       bool to_root_too);
void tw_coll_reduce(struct tw_communicator *comm, void *dest, const void *source, size_t count,
                    enum tw_type type, enum tw_reduce_op op);
void tw_coll_scan(struct tw_communicator *comm, void *dest, const void *source, size_t count,
                  enum tw_type type, bool inclusive);
void tw_coll_fcollect(struct tw_communicator *comm, void *dest, const void *source, size_t bytes);

/* Unless `check` is NULL, it is shown dest once the total is known, before anything is written there. */
void tw_coll_collect(struct tw_communicator *comm, void *dest, const void *source, size_t bytes,
                     void (*check)(const void *dest, size_t bytes));

/* `each` describes what one member sends another: count elements of `bytes`, perhaps strided. */
void tw_coll_alltoall(struct tw_communicator *comm, void *dest, const void *source, struct tw_blocks each);

/* reduce.c, for the library's own calls. The first reduces a little private data, in place, and synchronises.
 * The second tells every member whether all of them said yes. */
void tw_coll_reduce_private(struct tw_communicator *comm, struct tw_call call, void *data,
                            struct tw_reduction reduction);
bool tw_coll_agree(struct tw_communicator *comm, struct tw_call call, bool yes);
