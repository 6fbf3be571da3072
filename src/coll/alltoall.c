#include "coll/algorithms.h"
#include "coll/coll.h"
#include "coll/node.h"
#include "comm/rma.h"

enum { PRIVATE_BLOCK_BYTES = 512 };

static char *dest_for(char *dest, struct tw_blocks each, int rank)
{
    return dest + rank * (ptrdiff_t)each.count * each.dest_stride;
}

static const char *source_for(const char *source, struct tw_blocks each, int rank)
{
    return source + rank * (ptrdiff_t)each.count * each.source_stride;
}

static void exchange_through_slots(struct tw_communicator *comm, char *dest, const char *source,
                                   struct tw_blocks each)
{
    char packed[TW_SLOT_BYTES];
    size_t bytes = each.bytes * each.count;
    struct tw_blocks packing = each, unpacking = each;
    packing.dest_stride = unpacking.source_stride = (ptrdiff_t)each.bytes;
    for (int i = 0; i < comm->node_size; i++)
        tw_copy_blocks(packed + (size_t)i * bytes,
                       source_for(source, each, tw_layout_neighbour(comm->layout, i)), packing);
    tw_node_barrier(comm, packed, bytes * (size_t)comm->node_size);
    for (int i = 0; i < comm->node_size; i++)
        tw_copy_blocks(dest_for(dest, each, tw_layout_neighbour(comm->layout, i)),
                       (const char *)tw_node_published(comm, i) + (size_t)comm->node_rank * bytes, unpacking);
}

static void exchange_within_node(struct tw_communicator *comm, char *dest, const char *source,
                                 struct tw_blocks each)
{
    const struct tw_layout *layout = comm->layout;
    if (comm->area && each.bytes * each.count * (size_t)comm->node_size <= TW_SLOT_BYTES) {
        exchange_through_slots(comm, dest, source, each);
        return;
    }
    const char *own = source_for(source, each, layout->group.rank);
    struct tw_symaddr address = tw_symaddr_of_blocks(own, each.bytes, each.count, each.source_stride, false);
    tw_node_arrive(comm);
    tw_copy_blocks(dest_for(dest, each, layout->group.rank), own, each);
    tw_node_wait(comm);
    for (int distance = 1; distance < comm->node_size; distance++) {
        int other = (comm->node_rank + distance) % comm->node_size;
        tw_copy_blocks(dest_for(dest, each, tw_layout_neighbour(layout, other)),
                       tw_node_copy_of(comm, other, address), each);
    }
    tw_node_barrier(comm, NULL, 0);
}

/* The step within the node shows that all its members have entered, so their buffers may be used. */
static void exchange_by_node(struct tw_communicator *comm, void *dest, const void *source,
                             struct tw_blocks each)
{
    size_t elements = each.count * (size_t)comm->layout->group.size;
    comm->run.symmetric[TW_DEST] = tw_symaddr_of_blocks(dest, each.bytes, elements, each.dest_stride, true);
    comm->run.symmetric[TW_SOURCE] =
        tw_symaddr_of_blocks(source, each.bytes, elements, each.source_stride, false);
    exchange_within_node(comm, dest, source, each);
    bool more = true;
    for (size_t round = 0; more; round++) {
        more = tw_plan_alltoall_by_node(tw_communicator_plan(comm), comm->layout, each, round);
        tw_communicator_run(comm, dest, source, NULL);
    }
    tw_node_barrier(comm, NULL, 0);
}

void tw_coll_alltoall(struct tw_communicator *comm, void *dest, const void *source, struct tw_blocks each)
{
    size_t bytes = each.bytes * each.count, elements;
    comm->call = (struct tw_call){ TW_CALL_ALLTOALL, bytes, 0 };
    if (!bytes) {
        tw_coll_sync_as(comm, comm->call);
        return;
    }
    if (__builtin_mul_overflow(each.count, (size_t)comm->layout->group.size, &elements))
        tw_map_refuse(dest, SIZE_MAX);
    tw_symaddr_of_blocks(dest, each.bytes, elements, each.dest_stride, true);
    if (comm->nodes == 1 && dest != source) {
        exchange_within_node(comm, dest, source, each);
        return;
    }
    /* Small blocks may come from private memory on one node, so they must on several. */
    bool copies_source = dest == source ||
                         (bytes <= PRIVATE_BLOCK_BYTES && !tw_map_find(source, 1, &(struct tw_symaddr){ 0 }));
    switch (tw_alltoall_method(comm->layout, bytes, copies_source)) {
    case TW_ALLTOALL_BRUCK:
        tw_node_barrier(comm, NULL, 0); /* finds a neighbour that is in another call */
        tw_plan_bruck_alltoall(tw_communicator_plan(comm), comm->layout, each);
        tw_communicator_run(comm, dest, source, NULL);
        break;
    case TW_ALLTOALL_BY_NODE: exchange_by_node(comm, dest, source, each); break;
    case TW_ALLTOALL_DIRECT:
        tw_plan_direct_alltoall(tw_communicator_plan(comm), comm->layout, each);
        tw_communicator_start(comm, dest, source);
        exchange_within_node(comm, dest, source, each);
        tw_communicator_wait(comm);
    }
}
