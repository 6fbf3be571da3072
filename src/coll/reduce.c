#include "coll/coll.h"
#include "coll/slice.h"

/* A block stays in the first-level cache. */
enum { BLOCK_BYTES = 8192 };

static void reduce_leaders(struct tw_communicator *comm, void *dest, const void *source,
                           struct tw_reduction reduction)
{
    tw_communicator_plan_allreduce(comm, dest == source ? TW_DEST : TW_SOURCE,
                                   reduction.count * reduction.width);
    tw_communicator_run(comm, dest, source, &reduction);
}

/* On a lone node every member gets the result, and otherwise the leader does. */
static void reduce_slots(struct tw_communicator *comm, void *result, const void *source, size_t bytes,
                         tw_combine_fn *combine, size_t count)
{
    _Alignas(16) char own[TW_SLOT_BYTES]; /* our own slot's cache line will be with its readers */
    tw_copy(own, source, bytes);
    tw_node_barrier(comm, source, bytes);
    const void *so_far = comm->node_rank == 0 ? own : tw_node_published(comm, 0);
    for (int i = 1; i < comm->node_size && (comm->nodes == 1 || comm->node_rank == 0); i++) {
        combine(result, so_far, i == comm->node_rank ? own : tw_node_published(comm, i), count);
        so_far = result;
    }
}

/* The data may be private. Every width divides a slot's size. */
static void reduce_through_slots(struct tw_communicator *comm, char *result, const char *source,
                                 struct tw_reduction reduction)
{
    size_t bytes = reduction.count * reduction.width;
    if (comm->layout->group.size == 1)
        tw_copy(result, source, bytes);
    for (size_t done = 0; comm->area && done < bytes; done += TW_SLOT_BYTES) {
        size_t piece = TW_MIN(bytes - done, (size_t)TW_SLOT_BYTES);
        reduce_slots(comm, result + done, source + done, piece, reduction.combine,
                     piece == bytes ? reduction.count : piece / reduction.width);
    }
    if (comm->nodes == 1)
        return;
    if (comm->node_rank == 0)
        reduce_leaders(comm, result, comm->area ? result : source, reduction);
    for (size_t done = 0; comm->area && done < bytes; done += TW_SLOT_BYTES) {
        size_t piece = TW_MIN(bytes - done, (size_t)TW_SLOT_BYTES);
        tw_node_barrier(comm, result + done, comm->node_rank == 0 ? piece : 0);
        if (comm->node_rank != 0)
            memcpy(result + done, tw_node_published(comm, 0), piece);
    }
}

/* Each member reduces its slice of all the sources, for every member's dest or for the leader's alone. A
 * block is read from every source before it is written, so it works in place. */
static void reduce_slices(struct tw_communicator *comm, struct tw_symaddr dest, struct tw_symaddr source,
                          struct tw_reduction reduction)
{
    _Alignas(64) char partial[BLOCK_BYTES];
    struct tw_slice slice = tw_own_slice(comm, reduction.count * reduction.width);
    int last = comm->node_size - 1, first_taker = comm->nodes == 1 ? comm->node_rank : 0;
    tw_node_barrier(comm, NULL, 0);
    for (size_t at = slice.start; at < slice.end; at += BLOCK_BYTES) {
        size_t bytes = TW_MIN(slice.end - at, (size_t)BLOCK_BYTES);
        char *result = tw_node_copy_of(comm, first_taker, dest) + at;
        for (int i = 1; i <= last; i++)
            reduction.combine(i == last ? result : partial,
                              i == 1 ? tw_node_copy_of(comm, 0, source) + at : partial,
                              tw_node_copy_of(comm, i, source) + at, bytes / reduction.width);
        for (int i = 0; i <= last && comm->nodes == 1; i++)
            if (i != first_taker)
                memcpy(tw_node_copy_of(comm, i, dest) + at, result, bytes);
    }
    tw_node_barrier(comm, NULL, 0);
}

void tw_coll_reduce(struct tw_communicator *comm, void *dest, const void *source, size_t count,
                    enum tw_type type, enum tw_reduce_op op)
{
    struct tw_reduction reduction = tw_reduction_of(type, op, count);
    size_t bytes = tw_reduction_bytes(reduction, dest);
    comm->call = (struct tw_call){ TW_CALL_REDUCE, bytes, (uint64_t)type * TW_REDUCE_OPS + op };
    if (!bytes) {
        tw_coll_sync_as(comm, comm->call);
        return;
    }
    struct tw_symaddr to = tw_map_symaddr(dest, bytes, true);
    if (bytes <= TW_SLOT_BYTES || !comm->area) {
        reduce_through_slots(comm, dest, source, reduction);
        return;
    }
    reduce_slices(comm, to, tw_map_symaddr(source, bytes, false), reduction);
    if (comm->nodes == 1)
        return;
    if (comm->node_rank == 0)
        reduce_leaders(comm, dest, dest, reduction);
    tw_node_broadcast(comm, to, bytes);
}

void tw_coll_reduce_private(struct tw_communicator *comm, struct tw_call call, void *data,
                            struct tw_reduction reduction)
{
    comm->call = call;
    reduce_through_slots(comm, data, data, reduction);
}

bool tw_coll_agree(struct tw_communicator *comm, struct tw_call call, bool yes)
{
    uint64_t all = yes;
    tw_coll_reduce_private(comm, call, &all, tw_reduction_of(TW_UINT64, TW_AND, 1));
    return all;
}
