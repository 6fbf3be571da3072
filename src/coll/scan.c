#include "base/error.h"
#include "coll/algorithms.h"
#include "coll/coll.h"
#include "coll/node.h"
#include "coll/slice.h"

#include <stdlib.h>

/* A block stays in the first-level cache. A chunk bounds the private memory of the step between nodes. */
enum { BLOCK_BYTES = 4096, CHUNK_BYTES = 256 << 10 };

struct scan {
    struct tw_communicator *comm;
    struct tw_symaddr dest, source;
    struct tw_reduction reduction;
    bool inclusive;
    int first, end; /* the node ranks of the members with consecutive ranks that this one works for */
};

static const char *source_of(const struct scan *scan, int node_rank)
{
    return tw_node_copy_of(scan->comm, node_rank, scan->source);
}

/* Runs the prefix over a slice of the members' data. `earlier` is the sum before the first of them, or NULL.
 */
static void scan_members(const struct scan *scan, struct tw_slice slice, const char *earlier)
{
    _Alignas(64) char sums[2][BLOCK_BYTES];
    for (size_t at = slice.start; at < slice.end; at += BLOCK_BYTES) {
        size_t bytes = TW_MIN(slice.end - at, (size_t)BLOCK_BYTES);
        const char *before = earlier ? earlier + (at - slice.start) : NULL;
        for (int i = scan->first; i < scan->end; before = sums[i++ & 1]) {
            char *with = sums[i & 1], *dest = tw_node_copy_of(scan->comm, i, scan->dest) + at;
            if (before)
                scan->reduction.combine(with, before, source_of(scan, i) + at, bytes / scan->reduction.width);
            else
                memcpy(with, source_of(scan, i) + at, bytes);
            if (scan->inclusive || before)
                memcpy(dest, scan->inclusive ? with : before, bytes);
            else
                memset(dest, 0, bytes);
        }
    }
}

/* Sums the members' data, scans those sums between the nodes, and goes on from the result. */
static void scan_nodes(const struct scan *scan, struct tw_slice slice)
{
    struct tw_communicator *comm = scan->comm;
    size_t most = TW_MIN(tw_slice_bytes(slice), (size_t)CHUNK_BYTES);
    char *total = tw_malloc(2 * most), *earlier = total + most;
    for (size_t at = slice.start; at < slice.end; at += most) {
        size_t bytes = TW_MIN(slice.end - at, most);
        const char *sum = source_of(scan, scan->first) + at;
        for (int i = scan->first + 1; i < scan->end; i++, sum = total)
            scan->reduction.combine(total, sum, source_of(scan, i) + at, bytes / scan->reduction.width);
        tw_plan_exscan(tw_communicator_plan(comm), comm->layout, bytes);
        tw_communicator_run(comm, earlier, sum, &scan->reduction);
        scan_members(scan, (struct tw_slice){ at, at + bytes },
                     tw_layout_neighbour(comm->layout, scan->first) ? earlier : NULL);
    }
    free(total);
}

void tw_coll_scan(struct tw_communicator *comm, void *dest, const void *source, size_t count,
                  enum tw_type type, bool inclusive)
{
    struct scan scan = { .comm = comm,
                         .reduction = tw_reduction_of(type, TW_SUM, count),
                         .inclusive = inclusive,
                         .end = comm->node_size };
    size_t bytes = tw_reduction_bytes(scan.reduction, dest);
    if (bytes) {
        scan.dest = tw_map_symaddr(dest, bytes, true);
        scan.source = tw_map_symaddr(source, bytes, false);
    }
    /* This also finds a member in another call, which the steps below might never hear from. */
    tw_coll_sync_as(comm, (struct tw_call){ TW_CALL_SCAN, bytes, (uint64_t)type * 2 + inclusive });
    if (!bytes)
        return;
    if (comm->layout->form != TW_LAYOUT_BLOCKED) {
        scan.first = comm->node_rank;
        scan.end = scan.first + 1;
        scan_nodes(&scan, (struct tw_slice){ 0, bytes });
        return;
    }
    int leaders = tw_leader_count(comm->layout, bytes, TW_SCAN_LEADER_BYTES);
    if (comm->nodes == 1)
        scan_members(&scan, tw_slice_of(bytes, comm->node_size, comm->node_rank), NULL);
    else if (comm->node_rank < leaders)
        scan_nodes(&scan, tw_slice_of(bytes, leaders, comm->node_rank));
    tw_node_barrier(comm, NULL, 0);
}
