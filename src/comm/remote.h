/* Puts and gets to a PE that is no neighbour: records in a batch when small, transfers when large.
 * Thread-safe. */
#pragma once

#include "comm/copy.h"
#include "comm/fabric.h"
#include "comm/lane.h"

/* Up to this size an operation is one record. */
enum { TW_SMALL_BYTES = 1024 };

TW_INLINE bool tw_remote_is_transfer(size_t bytes) { return bytes >= tw_fabric.transfer_bytes; }
TW_INLINE bool tw_remote_put_is_transfer(size_t bytes) { return bytes >= tw_fabric.put_transfer_bytes; }

/* A get that is awaited gains nothing from a batch, and the provider answers it sooner than we do. A scalar
 * stays a record, whose one load cannot tear. */
TW_INLINE bool tw_remote_may_fetch(size_t bytes, bool blocking)
{
    return blocking && bytes > sizeof(long double);
}

TW_INLINE void tw_remote_put_small(struct tw_lane *lane, struct tw_symaddr dest, const void *source,
                                   size_t bytes, int pe)
{
    size_t total = sizeof(struct tw_record) + tw_padded(bytes);
    struct tw_link *link = tw_lane_begin(lane, pe, total, 0);
    struct tw_record *record = (struct tw_record *)link->cursor;
    *record = tw_record(TW_RECORD_PUT, bytes, dest);
    tw_copy(record + 1, source, bytes);
    tw_lane_end(lane, link, pe, total);
}

TW_INLINE void tw_remote_get_small(struct tw_lane *lane, void *dest, struct tw_symaddr source, size_t bytes,
                                   int pe, bool blocking)
{
    struct tw_link *link = tw_lane_begin(lane, pe, sizeof(struct tw_record), bytes);
    *(struct tw_record *)link->cursor = tw_record(TW_RECORD_GET, bytes, source);
    tw_link_expect(link, (struct tw_landing){ dest, 0, (uint32_t)bytes, 1 });
    if (blocking)
        tw_lane_end_and_await(lane, link, pe, sizeof(struct tw_record));
    else
        tw_lane_end(lane, link, pe, sizeof(struct tw_record));
}

/* Always through batches, in order with the lane's other records. */
void tw_remote_put_records(struct tw_lane *lane, struct tw_symaddr dest, const void *source, size_t bytes,
                           int pe);

void tw_remote_put(struct tw_lane *lane, struct tw_symaddr dest, const void *source, size_t bytes, int pe,
                   bool blocking);
void tw_remote_get(struct tw_lane *lane, void *dest, struct tw_symaddr source, size_t bytes, int pe,
                   bool blocking);

/* The place is the first block's. */
void tw_remote_put_blocks(struct tw_lane *lane, struct tw_symaddr dest, const char *source,
                          struct tw_blocks blocks, int pe);
void tw_remote_get_blocks(struct tw_lane *lane, char *dest, struct tw_symaddr source, struct tw_blocks blocks,
                          int pe);
