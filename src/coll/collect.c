/* Every member publishes its block. On a lone node each then gathers them all. Otherwise the first member
 * gathers its node's, exchanges them with the other nodes, and the rest copy its dest. */
#include "base/error.h"
#include "coll/algorithms.h"
#include "coll/coll.h"
#include "coll/node.h"

#include <stdlib.h>

struct collect {
    struct tw_communicator *comm;
    char *dest;
    const char *source;
    size_t bytes; /* of this member's block */
    bool is_even; /* all blocks have that size */
    void (*check)(const void *dest, size_t bytes);
};

/* A block that does not fit a slot is read in place. */
static void publish_block(const struct collect *c)
{
    if (!c->comm->area)
        return;
    if (!c->is_even)
        tw_node_announce_bytes(c->comm, c->bytes);
    if (c->bytes > TW_SLOT_BYTES) {
        struct tw_symaddr address = tw_map_symaddr(c->source, c->bytes, false);
        tw_node_barrier(c->comm, &address, sizeof address);
    } else {
        tw_node_barrier(c->comm, c->source, c->bytes);
    }
}

static size_t bytes_of(const struct collect *c, int node_rank)
{
    return c->is_even || !c->comm->area ? c->bytes : tw_node_announced_bytes(c->comm, node_rank);
}

static const void *block_of(const struct collect *c, int node_rank, size_t bytes)
{
    if (!c->comm->area)
        return c->source;
    const void *published = tw_node_published(c->comm, node_rank);
    return bytes > TW_SLOT_BYTES ? tw_node_copy_of(c->comm, node_rank, *(const struct tw_symaddr *)published)
                                 : published;
}

static size_t node_bytes(const struct collect *c)
{
    size_t sum = 0;
    for (int i = 0; i < c->comm->node_size; i++)
        sum += bytes_of(c, i);
    return sum;
}

/* Before anything is written to dest. */
static void check_dest(const struct collect *c, size_t total)
{
    if (c->check)
        c->check(c->dest, total);
    if (total)
        tw_map_symaddr(c->dest, total, true);
}

/* Such a source would be overwritten while it is being read. */
static void refuse_overlap(const struct collect *c, size_t own_offset, size_t total)
{
    uintptr_t from = (uintptr_t)c->source, to = (uintptr_t)c->dest;
    if (c->bytes > TW_SLOT_BYTES && from < to + total && to < from + c->bytes && from != to + own_offset)
        tw_fatal("the source at %p%s overlaps the dest at %p%s. Collect into a separate array.",
                 (const void *)c->source, TW_NAME(c->source), (const void *)c->dest, TW_NAME(c->dest));
}

/* Copies the node's blocks into dest. They follow each other from `at` on, unless a partition by rank places
 * them. Returns whether one was read in place. */
static bool gather_node(const struct collect *c, size_t at, const struct tw_partition *by_rank, size_t total)
{
    const struct tw_layout *layout = c->comm->layout;
    size_t own_offset = by_rank ? tw_partition_start(by_rank, layout->group.rank) : at;
    for (int i = 0; i < layout->node_rank && c->bytes > TW_SLOT_BYTES && !by_rank; i++)
        own_offset += bytes_of(c, i);
    refuse_overlap(c, own_offset, total);
    bool in_place = false;
    for (int i = 0; i < layout->node_size; i++) {
        size_t bytes = bytes_of(c, i);
        if (by_rank)
            at = tw_partition_start(by_rank, tw_layout_neighbour(layout, i));
        if (bytes)
            tw_copy(c->dest + at, block_of(c, i, bytes), bytes);
        in_place |= bytes > TW_SLOT_BYTES;
        at += bytes;
    }
    return in_place;
}

static void allgather(struct tw_communicator *comm, void *dest, const struct tw_partition *partition)
{
    tw_plan_leader_allgather(tw_communicator_plan(comm), comm->layout, partition);
    tw_communicator_run(comm, dest, NULL, NULL);
}

/* The prefix sums of the nodes' sizes, or of the members' where a node's blocks are not together. */
static uint64_t *scan_sizes(const struct collect *c, bool by_node)
{
    const struct tw_layout *layout = c->comm->layout;
    size_t blocks = (size_t)(by_node ? layout->nodes : layout->group.size);
    uint64_t *offsets = tw_calloc(blocks + 1, sizeof *offsets), *sizes = offsets + 1;
    for (int i = 0; i < layout->node_size; i++)
        sizes[by_node ? layout->node : tw_layout_neighbour(layout, i)] += bytes_of(c, i);
    allgather(c->comm, sizes, &(struct tw_partition){ .even = sizeof *sizes, .by_node = by_node });
    for (size_t i = 0; i < blocks; i++)
        offsets[i + 1] += offsets[i];
    return offsets;
}

/* For a node's first member. Returns the total. */
static size_t collect_nodes(const struct collect *c)
{
    const struct tw_layout *layout = c->comm->layout;
    bool by_node = !c->is_even && layout->form == TW_LAYOUT_BLOCKED;
    uint64_t *offsets = c->is_even ? NULL : scan_sizes(c, by_node);
    struct tw_partition partition = { offsets, c->bytes, by_node };
    size_t total = tw_partition_start(&partition, by_node ? layout->nodes : layout->group.size);
    check_dest(c, total);
    gather_node(c, by_node ? offsets[layout->node] : 0, by_node ? NULL : &partition, total);
    if (total)
        allgather(c->comm, c->dest, &partition);
    free(offsets);
    return total;
}

/* What a node's first member publishes once it has everything. */
struct result {
    struct tw_symaddr dest;
    size_t total;
};

static void collect(const struct collect *c)
{
    struct tw_communicator *comm = c->comm;
    publish_block(c);
    if (comm->nodes == 1) {
        size_t total = node_bytes(c);
        check_dest(c, total);
        if (gather_node(c, 0, NULL, total))
            tw_node_barrier(comm, NULL, 0);
        return;
    }
    struct result result = { 0 };
    if (comm->node_rank == 0 && (result.total = collect_nodes(c)))
        result.dest = tw_map_symaddr(c->dest, result.total, true);
    tw_node_barrier(comm, &result, sizeof result);
    if (comm->node_rank != 0) {
        memcpy(&result, tw_node_published(comm, 0), sizeof result);
        check_dest(c, result.total);
        if (result.total)
            memcpy(c->dest, tw_node_copy_of(comm, 0, result.dest), result.total);
    }
    tw_node_barrier(comm, NULL, 0);
}

void tw_coll_fcollect(struct tw_communicator *comm, void *dest, const void *source, size_t bytes)
{
    if (bytes > SIZE_MAX / (size_t)comm->layout->group.size)
        tw_map_refuse(dest, SIZE_MAX);
    comm->call = (struct tw_call){ TW_CALL_FCOLLECT, bytes, 0 };
    if (bytes)
        collect(&(struct collect){ comm, dest, source, bytes, true, NULL });
    else
        tw_coll_sync_as(comm, comm->call);
}

void tw_coll_collect(struct tw_communicator *comm, void *dest, const void *source, size_t bytes,
                     void (*check)(const void *dest, size_t bytes))
{
    if (bytes)
        tw_map_symaddr(dest, bytes, true); /* this also keeps the sum from overflowing */
    comm->call = (struct tw_call){ .kind = TW_CALL_COLLECT };
    collect(&(struct collect){ comm, dest, source, bytes, false, check });
}
