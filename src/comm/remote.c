#include "comm/remote.h"

#include "comm/transfer.h"

enum { BLOCKS_HEAD = sizeof(struct tw_record) + sizeof(struct tw_wire_blocks) };

static size_t room_in(const struct tw_link *link) { return (size_t)(link->limit - link->cursor); }

/* A long put asks for too much to be staged, which would cut it into many short messages. */
static size_t least_room_for(size_t bytes)
{
    return bytes > TW_STAGE_BYTES ? TW_STAGE_BYTES / 2 : TW_MIN(tw_padded(bytes), (size_t)TW_SMALL_BYTES);
}

void tw_remote_put_records(struct tw_lane *lane, struct tw_symaddr dest, const void *source, size_t bytes,
                           int pe)
{
    for (size_t done = 0; done < bytes;) {
        size_t least = least_room_for(bytes - done);
        struct tw_link *link = tw_lane_begin(lane, pe, sizeof(struct tw_record) + least, 0);
        size_t room = TW_MIN(room_in(link) - sizeof(struct tw_record), (size_t)TW_DETAIL_LIMIT);
        size_t piece = TW_MIN(bytes - done, room);
        struct tw_record *record = (struct tw_record *)link->cursor;
        *record = tw_record(TW_RECORD_PUT, piece, (struct tw_symaddr){ dest.segment, dest.offset + done });
        memcpy(record + 1, (const char *)source + done, piece);
        tw_lane_end(lane, link, pe, sizeof *record + tw_padded(piece));
        done += piece;
    }
}

static void transfer(struct tw_lane *lane, enum tw_transfer_kind kind, struct tw_symaddr place,
                     struct iovec local, int pe, bool blocking)
{
    tw_transfer(lane,
                &(struct tw_transfer){ .kind = kind, .pe = pe, .place = place, .local = &local, .pieces = 1 },
                blocking);
}

void tw_remote_put(struct tw_lane *lane, struct tw_symaddr dest, const void *source, size_t bytes, int pe,
                   bool blocking)
{
    if (tw_remote_put_is_transfer(bytes))
        transfer(lane, TW_TRANSFER_PUT, dest, (struct iovec){ (void *)source, bytes }, pe, blocking);
    else
        tw_remote_put_records(lane, dest, source, bytes, pe);
}

void tw_remote_get(struct tw_lane *lane, void *dest, struct tw_symaddr source, size_t bytes, int pe,
                   bool blocking)
{
    /* Read-only pages are not offered to the fabric, which may be unable to register them. */
    bool offered = tw_map.segments[source.segment].writable;
    if (offered && tw_remote_may_fetch(bytes, blocking) && tw_lane_is_clear(lane, pe)) {
        tw_transfer_fetch(dest, source, bytes, pe);
        return;
    }
    if (offered && tw_remote_is_transfer(bytes)) {
        transfer(lane, TW_TRANSFER_GET, source, (struct iovec){ dest, bytes }, pe, blocking);
        return;
    }
    size_t most = TW_MIN(tw_body_limit, (size_t)TW_DETAIL_LIMIT);
    for (size_t done = 0; done < bytes; done += most, source.offset += most)
        tw_remote_get_small(lane, (char *)dest + done, source, TW_MIN(bytes - done, most), pe,
                            blocking && bytes - done <= most);
}

static void write_blocks_head(char *room, enum tw_record_kind kind, size_t bytes, struct tw_symaddr place,
                              struct tw_wire_blocks shape)
{
    *(struct tw_record *)room = tw_record(kind, bytes, place);
    memcpy(room + sizeof(struct tw_record), &shape, sizeof shape);
}

void tw_remote_put_blocks(struct tw_lane *lane, struct tw_symaddr dest, const char *source,
                          struct tw_blocks blocks, int pe)
{
    for (size_t done = 0, count = 1; done < blocks.count; done += count) {
        const char *from = source + (ptrdiff_t)done * blocks.source_stride;
        struct tw_symaddr to = { dest.segment, dest.offset + done * (size_t)blocks.dest_stride };
        if (blocks.bytes > TW_SMALL_BYTES) {
            tw_remote_put(lane, to, from, blocks.bytes, pe, true);
            continue;
        }
        struct tw_link *link = tw_lane_begin(lane, pe, BLOCKS_HEAD + tw_padded(blocks.bytes), 0);
        count = TW_MIN(blocks.count - done, (room_in(link) - BLOCKS_HEAD) / blocks.bytes);
        write_blocks_head(link->cursor, TW_RECORD_PUT_BLOCKS, blocks.bytes, to,
                          (struct tw_wire_blocks){ count, blocks.dest_stride });
        tw_copy_blocks(
            link->cursor + BLOCKS_HEAD, from,
            (struct tw_blocks){ blocks.bytes, count, (ptrdiff_t)blocks.bytes, blocks.source_stride });
        tw_lane_end(lane, link, pe, BLOCKS_HEAD + tw_padded(count * blocks.bytes));
    }
}

void tw_remote_get_blocks(struct tw_lane *lane, char *dest, struct tw_symaddr source, struct tw_blocks blocks,
                          int pe)
{
    for (size_t done = 0, count = 1; done < blocks.count; done += count) {
        char *to = dest + (ptrdiff_t)done * blocks.dest_stride;
        struct tw_symaddr from = { source.segment, source.offset + done * (size_t)blocks.source_stride };
        if (blocks.bytes > TW_SMALL_BYTES) {
            tw_remote_get(lane, to, from, blocks.bytes, pe, false);
            continue;
        }
        struct tw_link *link = tw_lane_begin(lane, pe, BLOCKS_HEAD, blocks.bytes);
        count = TW_MIN(blocks.count - done, (tw_body_limit - link->receipt->bytes) / blocks.bytes);
        write_blocks_head(link->cursor, TW_RECORD_GET_BLOCKS, blocks.bytes, from,
                          (struct tw_wire_blocks){ count, blocks.source_stride });
        tw_link_expect(
            link, (struct tw_landing){ to, blocks.dest_stride, (uint32_t)blocks.bytes, (uint32_t)count });
        tw_lane_end(lane, link, pe, BLOCKS_HEAD);
    }
    tw_lane_await(lane, pe, tw_lane_ask(lane, pe));
}
