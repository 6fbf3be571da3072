#include "base/error.h"
#include "coll/algorithms.h"
#include "coll/coll.h"
#include "coll/node.h"

#include <stdlib.h>

/* Copies the node's blocks into dest: everyone's on a lone node, and otherwise the leader's. Returns whether
 * a source was read in place, so that its owner must wait. */
static bool gather_node(struct tw_communicator *comm, char *dest, const struct tw_partition *partition,
                        const void *source)
{
    int self = comm->layout->group.rank;
    size_t own_bytes = tw_partition_size(partition, self);
    if (!comm->area) {
        if (own_bytes)
            tw_copy(dest + tw_partition_start(partition, self), source, own_bytes);
        return false;
    }
    if (own_bytes > TW_SLOT_BYTES) {
        struct tw_symaddr address = tw_map_symaddr(source, own_bytes, false);
        tw_node_barrier(comm, &address, sizeof address);
    } else {
        tw_node_barrier(comm, source, own_bytes);
    }
    bool in_place = false;
    for (int i = 0; i < comm->node_size && (comm->nodes == 1 || comm->node_rank == 0); i++) {
        int rank = comm->layout->node_members[i];
        const void *block = tw_node_published(comm, i);
        if (tw_partition_size(partition, rank) > TW_SLOT_BYTES) {
            block = tw_node_copy_of(comm, i, *(const struct tw_symaddr *)block);
            in_place = true;
        }
        tw_copy(dest + tw_partition_start(partition, rank), block, tw_partition_size(partition, rank));
    }
    return in_place;
}

/* Such a source would be overwritten while it is being read. */
static void refuse_overlap(const char *dest, const struct tw_partition *partition, int rank, size_t total,
                           const char *source)
{
    uintptr_t from = (uintptr_t)source, to = (uintptr_t)dest;
    size_t bytes = tw_partition_size(partition, rank);
    if (bytes > TW_SLOT_BYTES && from < to + total && to < from + bytes &&
        from != to + tw_partition_start(partition, rank))
        tw_fatal("the source at %p%s overlaps the dest at %p%s. Collect into a separate array.",
                 (const void *)source, TW_NAME(source), (const void *)dest, TW_NAME(dest));
}

static void collect(struct tw_communicator *comm, char *dest, const struct tw_partition *partition,
                    const void *source)
{
    const struct tw_group *group = &comm->layout->group;
    size_t total = tw_partition_start(partition, group->size);
    if (!total) {
        tw_coll_sync_as(comm, comm->call);
        return;
    }
    struct tw_symaddr to = tw_map_symaddr(dest, total, true);
    refuse_overlap(dest, partition, group->rank, total, source);
    bool in_place = gather_node(comm, dest, partition, source);
    if (comm->nodes == 1) {
        if (in_place)
            tw_node_barrier(comm, NULL, 0);
        return;
    }
    if (comm->node_rank == 0) {
        tw_plan_leader_allgather(tw_communicator_plan(comm), comm->layout, partition);
        tw_communicator_run(comm, dest, NULL, NULL);
    }
    tw_node_broadcast(comm, to, total);
}

void tw_coll_fcollect(struct tw_communicator *comm, void *dest, const void *source, size_t bytes)
{
    if (bytes > SIZE_MAX / (size_t)comm->layout->group.size)
        tw_map_refuse(dest, SIZE_MAX);
    comm->call = (struct tw_call){ TW_CALL_FCOLLECT, bytes, 0 };
    collect(comm, dest, &(struct tw_partition){ .even = bytes }, source);
}

void tw_coll_collect(struct tw_communicator *comm, void *dest, const void *source, size_t bytes,
                     void (*check)(const void *dest, size_t bytes))
{
    size_t size = (size_t)comm->layout->group.size;
    if (bytes)
        tw_map_symaddr(dest, bytes, true); /* this also keeps the sum from overflowing */
    uint64_t *offsets = tw_calloc(size + 1, sizeof *offsets);
    offsets[comm->layout->group.rank + 1] = bytes;
    tw_coll_reduce_private(comm, (struct tw_call){ .kind = TW_CALL_COLLECT }, offsets + 1,
                           tw_reduction_of(TW_UINT64, TW_OR, size));
    for (size_t rank = 0; rank < size; rank++)
        offsets[rank + 1] += offsets[rank];
    if (check)
        check(dest, offsets[size]);
    collect(comm, dest, &(struct tw_partition){ .offsets = offsets }, source);
    free(offsets);
}
