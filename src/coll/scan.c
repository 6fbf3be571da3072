#include "coll/algorithms.h"
#include "coll/coll.h"
#include "coll/slice.h"

/* Between nodes, long data goes a chunk at a time, so that the ranks work on different chunks at once. */
enum { BLOCK_BYTES = 4096, CHUNK_BYTES = 32 << 10 };

/* Each member runs the prefix over its slice of everyone's data. */
static void scan_slices(struct tw_communicator *comm, struct tw_symaddr dest, struct tw_symaddr source,
                        struct tw_reduction reduction, bool inclusive)
{
    _Alignas(64) char sums[2][BLOCK_BYTES];
    struct tw_slice slice = tw_own_slice(comm, reduction.count * reduction.width);
    for (size_t at = slice.start; at < slice.end; at += BLOCK_BYTES) {
        size_t bytes = TW_MIN(slice.end - at, (size_t)BLOCK_BYTES);
        memset(sums[1], 0, bytes);
        memcpy(sums[0], tw_node_copy_of(comm, 0, source) + at, bytes);
        for (int i = 0; i < comm->node_size; i++) {
            char *with = sums[i & 1], *before = sums[!(i & 1)];
            if (i > 0)
                reduction.combine(with, before, tw_node_copy_of(comm, i, source) + at,
                                  bytes / reduction.width);
            memcpy(tw_node_copy_of(comm, i, dest) + at, inclusive ? with : before, bytes);
        }
    }
    tw_node_barrier(comm, NULL, 0);
}

void tw_coll_scan(struct tw_communicator *comm, void *dest, const void *source, size_t count,
                  enum tw_type type, bool inclusive)
{
    struct tw_reduction reduction = tw_reduction_of(type, TW_SUM, count);
    size_t bytes = tw_reduction_bytes(reduction, dest);
    struct tw_symaddr to = { 0 }, from = { 0 };
    if (bytes) {
        to = tw_map_symaddr(dest, bytes, true);
        from = tw_map_symaddr(source, bytes, false);
    }
    /* This also finds a member in another call, which the steps below might never hear from. */
    tw_coll_sync_as(comm, (struct tw_call){ TW_CALL_SCAN, bytes, (uint64_t)type * 2 + inclusive });
    if (bytes && comm->nodes == 1) {
        scan_slices(comm, to, from, reduction, inclusive);
        return;
    }
    for (size_t at = 0; at < bytes; at += CHUNK_BYTES) {
        tw_plan_scan(tw_communicator_plan(comm), comm->layout, TW_MIN(bytes - at, (size_t)CHUNK_BYTES),
                     inclusive);
        tw_communicator_run(comm, (char *)dest + at, (const char *)source + at, &reduction);
    }
    if (bytes && !inclusive && comm->layout->group.rank == 0)
        memset(dest, 0, bytes);
}
