#include "coll/algorithms.h"
#include "coll/coll.h"
#include "coll/node.h"
#include "coll/slice.h"

/* A block stays in the first-level cache, and so do its partial results, one for each level of the tree. */
enum { BLOCK_BYTES = 8192, PARTIALS_BYTES = 2 * BLOCK_BYTES };

static void reduce_leaders(struct tw_communicator *comm, void *dest, const void *source,
                           struct tw_reduction reduction)
{
    tw_communicator_plan_allreduce(comm, dest == source ? TW_DEST : TW_SOURCE,
                                   reduction.count * reduction.width);
    tw_communicator_run(comm, dest, source, &reduction);
}

/* The data may be private. Every width divides a slot's size. */
static void reduce_through_slots(struct tw_communicator *comm, char *result, const char *source,
                                 struct tw_reduction reduction)
{
    size_t bytes = reduction.count * reduction.width;
    if (comm->layout->group.size == 1)
        tw_copy(result, source, bytes);
    for (size_t done = 0; comm->area && done < bytes; done += TW_SLOT_BYTES) {
        struct tw_reduction piece = reduction;
        if (bytes > TW_SLOT_BYTES)
            piece.count = TW_MIN(bytes - done, (size_t)TW_SLOT_BYTES) / reduction.width;
        tw_node_reduce(comm, comm->nodes == 1 || comm->node_rank == 0 ? result + done : NULL, source + done,
                       &piece);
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

/* One block of every member's source. */
struct block {
    const struct tw_communicator *comm;
    struct tw_symaddr source;
    size_t count, bytes;
    tw_combine_fn *combine;
};

/* Returns where the subtree's result is: in `result`, unless it is a leaf. Only the last step writes there.
 */
// NOLINTNEXTLINE(misc-no-recursion): as deep as the tree
static const char *reduce_subtree(const struct block *block, int vertex, char *result, char *partials)
{
    const struct tw_vertex *vertices = block->comm->layout->tree.vertices;
    int child = vertices[vertex].first_child;
    if (child < 0)
        return tw_node_copy_of(block->comm, vertex, block->source);
    char *deeper = partials + block->bytes;
    const char *so_far = reduce_subtree(block, child, partials, partials);
    while ((child = vertices[child].next_sibling) >= 0) {
        char *out = vertices[child].next_sibling < 0 ? result : partials;
        block->combine(out, so_far, reduce_subtree(block, child, deeper, deeper), block->count);
        so_far = out;
    }
    return result;
}

/* Reduces a range of all the sources into one member's dest, and on a lone node into everyone's. A block is
 * read from every source before it is written, so it works in place. */
static void reduce_range(const struct tw_communicator *comm, struct tw_symaddr dest, struct tw_symaddr source,
                         struct tw_reduction reduction, struct tw_slice range, int taker)
{
    _Alignas(64) char partials[PARTIALS_BYTES];
    const struct tw_tree *tree = &comm->layout->tree;
    size_t most = TW_MIN(PARTIALS_BYTES / (size_t)tree->height / 64 * 64, (size_t)BLOCK_BYTES);
    for (size_t at = range.start; at < range.end; at += most) {
        size_t bytes = TW_MIN(range.end - at, most);
        struct block block = {
            comm, { source.segment, source.offset + at }, bytes / reduction.width, bytes, reduction.combine
        };
        char *result = tw_node_copy_of(comm, taker, dest) + at;
        reduce_subtree(&block, tree->root, result, partials);
        for (int i = 0; i < comm->node_size && comm->nodes == 1; i++)
            if (i != taker)
                memcpy(tw_node_copy_of(comm, i, dest) + at, result, bytes);
    }
}

/* Each member reduces its slice of all the sources, for the leaders that it overlaps. They reduce theirs
 * between the nodes, and everyone copies from them. */
static void reduce_on_nodes(struct tw_communicator *comm, struct tw_symaddr dest, struct tw_symaddr source,
                            struct tw_reduction reduction)
{
    size_t bytes = reduction.count * reduction.width;
    int leaders = tw_leader_count(comm->layout, bytes, TW_LEADER_BYTES), self = comm->node_rank;
    struct tw_slice own = tw_slice_of(bytes, comm->node_size, self);
    char *result = tw_node_copy_of(comm, self, dest);
    tw_node_barrier(comm, NULL, 0);
    for (int leader = 0; leader < leaders; leader++) {
        struct tw_slice slice = tw_slice_of(bytes, leaders, leader);
        reduce_range(comm, dest, source, reduction,
                     (struct tw_slice){ TW_MAX(slice.start, own.start), TW_MIN(slice.end, own.end) }, leader);
    }
    tw_node_barrier(comm, NULL, 0);
    if (self < leaders) {
        struct tw_slice slice = tw_slice_of(bytes, leaders, self);
        reduction.count = tw_slice_bytes(slice) / reduction.width;
        reduce_leaders(comm, result + slice.start, result + slice.start, reduction);
    }
    tw_node_barrier(comm, NULL, 0);
    for (int i = 0; i < leaders; i++) {
        int leader = (self + i) % leaders;
        struct tw_slice slice = tw_slice_of(bytes, leaders, leader);
        if (leader != self)
            memcpy(result + slice.start, tw_node_copy_of(comm, leader, dest) + slice.start,
                   tw_slice_bytes(slice));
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
    struct tw_symaddr from = tw_map_symaddr(source, bytes, false);
    if (comm->nodes > 1) {
        reduce_on_nodes(comm, to, from, reduction);
        return;
    }
    tw_node_barrier(comm, NULL, 0);
    reduce_range(comm, to, from, reduction, tw_slice_of(bytes, comm->node_size, comm->node_rank),
                 comm->node_rank);
    tw_node_barrier(comm, NULL, 0);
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
