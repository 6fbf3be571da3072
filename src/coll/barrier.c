#include "base/settings.h"
#include "coll/coll.h"
#include "coll/node.h"
#include "comm/context.h"

static __attribute__((noinline)) void sync_nodes(struct tw_communicator *comm)
{
    if (comm->node_rank == 0) {
        tw_communicator_plan_allreduce(comm, TW_DEST, 0);
        tw_communicator_run(comm, NULL, NULL, NULL);
    }
    tw_node_barrier(comm, NULL, 0);
}

void tw_coll_sync_with(struct tw_communicator *comm, enum tw_call_kind kind, uint64_t size, uint64_t other)
{
    comm->call = (struct tw_call){ kind, size, other };
    tw_node_barrier(comm, NULL, 0);
    if (comm->nodes > 1)
        sync_nodes(comm);
}

void tw_coll_sync_begin(struct tw_communicator *comm, enum tw_call_kind kind, uint64_t size, uint64_t other)
{
    comm->call = (struct tw_call){ kind, size, other };
    tw_node_arrive(comm);
}

void tw_coll_sync_end(struct tw_communicator *comm) { tw_node_wait(comm); }

void tw_coll_sync(struct tw_communicator *comm)
{
    tw_coll_sync_as(comm, (struct tw_call){ .kind = TW_CALL_SYNC });
}

void tw_coll_barrier(struct tw_communicator *comm)
{
    tw_quiet_operations(&tw_default_context);
    tw_coll_sync_as(comm, (struct tw_call){ .kind = tw_settings.check ? TW_CALL_BARRIER : TW_CALL_SYNC });
}
