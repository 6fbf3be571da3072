#include "api/collective.h"

#include "api/rma.h"
#include "coll/active_set.h"
#include "coll/lock.h"
#include "comm/forall.h"

/* What one member sends another in a strided all-to-all. The strides run on through every member's part. */
static struct tw_blocks strided_part(const struct tw_collective *call, size_t element_bytes, int members)
{
    struct tw_strides strides = { call->dest_stride, call->source_stride, 1, call->count * (size_t)members };
    struct tw_blocks part = tw_api_blocks(strides, element_bytes);
    part.count = call->count;
    return part;
}

static void run(const struct tw_entry *entry, struct tw_communicator *comm, int members,
                const struct tw_collective *call)
{
    void *dest = call->dest;
    const void *source = call->source;
    tw_api_bytes(call->count, entry->bytes * (size_t)members);
    size_t bytes = call->count * entry->bytes;
    switch (call->kind) {
    case TW_COLLECTIVE_SYNC: tw_coll_sync(comm); break;
    case TW_COLLECTIVE_BARRIER: tw_coll_barrier(comm); break;
    case TW_COLLECTIVE_BROADCAST:
        if (call->root < 0 || call->root >= members)
            tw_fatal(
                "root %d is out of range. Give a root from 0 to %d, numbered within the team or active set.",
                call->root, members - 1);
        tw_coll_broadcast(comm, dest, source, bytes, call->root, call->to_root_too);
        break;
    case TW_COLLECTIVE_COLLECT:
        tw_coll_collect(comm, dest, source, bytes, tw_check_bypassed ? NULL : tw_check_collected);
        break;
    case TW_COLLECTIVE_FCOLLECT: tw_coll_fcollect(comm, dest, source, bytes); break;
    case TW_COLLECTIVE_ALLTOALL:
        tw_coll_alltoall(comm, dest, source,
                         (struct tw_blocks){ entry->bytes, call->count, entry->bytes, entry->bytes });
        break;
    case TW_COLLECTIVE_ALLTOALLS:
        tw_coll_alltoall(comm, dest, source, strided_part(call, entry->bytes, members));
        break;
    case TW_COLLECTIVE_REDUCE: tw_coll_reduce(comm, dest, source, call->count, entry->type, call->op); break;
    case TW_COLLECTIVE_INSCAN:
    case TW_COLLECTIVE_EXSCAN:
        tw_coll_scan(comm, dest, source, call->count, entry->type, call->kind == TW_COLLECTIVE_INSCAN);
        break;
    }
}

/* Every collective passes through here when src/check is on. */
static void run_checked(const struct tw_entry *entry, struct tw_communicator *comm, const long *psync,
                        const struct tw_collective *call)
{
    size_t members = (size_t)comm->layout->group.size,
           all = tw_api_bytes(call->count, entry->bytes * members), one = call->count * entry->bytes;
    struct tw_checked_collective arguments = {
        &comm->layout->group, psync, call->dest, call->source, one, one, one, one
    };
    bool is_root = call->root == comm->layout->group.rank;
    switch (call->kind) {
    case TW_COLLECTIVE_BARRIER:
        tw_check_completion((struct tw_scope){ .context = &tw_default_context });
        break;
    case TW_COLLECTIVE_BROADCAST:
        arguments.dest_span = !is_root || call->to_root_too ? one : 0;
        arguments.source_span = arguments.bytes = arguments.bytes_to_each = is_root ? one : 0;
        break;
    case TW_COLLECTIVE_COLLECT: break;
    case TW_COLLECTIVE_FCOLLECT: arguments.dest_span = all; break;
    case TW_COLLECTIVE_ALLTOALL: arguments.dest_span = arguments.source_span = arguments.bytes = all; break;
    case TW_COLLECTIVE_ALLTOALLS: {
        struct tw_blocks blocks = strided_part(call, entry->bytes, comm->layout->group.size);
        blocks.count *= members;
        arguments.dest_span = all ? tw_span(blocks, blocks.dest_stride) : 0;
        arguments.source_span = all ? tw_span(blocks, blocks.source_stride) : 0;
        arguments.bytes = all;
        break;
    }
    default: arguments.bytes_to_each = 0;
    }
    tw_check_collective(&arguments);
    run(entry, comm, comm->layout->group.size, call);
    tw_check_leave();
}

int tw_api_on_team(const struct tw_entry *entry, shmem_team_t team, const struct tw_collective *call)
{
    bool checked = tw_api_enter_checked(entry);
    tw_forall_forbid();
    struct tw_team *members = tw_live_team(team);
    if (tw_unlikely(checked))
        run_checked(entry, members->comm, NULL, call);
    else
        run(entry, members->comm, members->group.size, call);
    return 0;
}

void tw_api_on_set(const struct tw_entry *entry, int start, int log_stride, int size, const long *psync,
                   const struct tw_collective *call)
{
    bool checked = tw_api_enter_checked(entry);
    tw_forall_forbid();
    struct tw_active_set *set = tw_active_set_acquire(start, log_stride, size, psync);
    if (tw_unlikely(checked))
        run_checked(entry, set->comm, psync, call);
    else
        run(entry, set->comm, size, call);
    tw_active_set_release(set);
}

TW_INLINE int use_lock(enum tw_lock_action action, long *lock)
{
    bool busy = false;
    tw_forall_begin_wait(lock);
    switch (action) {
    case TW_LOCK_SET: tw_global_lock(lock); break;
    case TW_LOCK_TEST: busy = !tw_global_try_lock(lock); break;
    case TW_LOCK_CLEAR: tw_global_unlock(lock); break;
    }
    tw_forall_end_wait();
    return busy;
}

int tw_api_lock(const struct tw_entry *entry, enum tw_lock_action action, long *lock)
{
    if (!tw_api_enter_checked(entry))
        return use_lock(action, lock);
    tw_check_lock(lock);
    if (action == TW_LOCK_CLEAR)
        tw_check_completion((struct tw_scope){ .context = &tw_default_context });
    int busy = use_lock(action, lock);
    tw_check_leave();
    return busy;
}
