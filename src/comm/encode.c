#include "comm/encode.h"

#include "comm/batch.h"
#include "comm/fabric.h"

static unsigned rank_of(const struct tw_op *op) { return (unsigned)tw_job_node_rank(op->pe); }

/* Makes room for `head` bytes and the next part of the local data, and returns the size of that part, or
 * SIZE_MAX if there is no room. Long data asks for too much to be staged, which would cut it up finely. */
static size_t reserve_with_data(struct tw_peer *peer, const struct tw_op *op, size_t head)
{
    size_t left = op->local.left;
    size_t least = left > (size_t)2 * TW_STAGED_RECORD_BYTES ? TW_STAGED_RECORD_BYTES
                                                             : TW_MIN(tw_padded(left), TW_ONE_RECORD_BYTES);
    return tw_batch_reserve(peer, head + least, 0) ? TW_MIN(left, tw_batch_room(peer) - head) : SIZE_MAX;
}

static void end_with_data(struct tw_peer *peer, struct tw_op *op, size_t head, size_t bytes)
{
    tw_iov_gather(&op->local, peer->cursor + head, bytes);
    peer->cursor += head + tw_padded(bytes);
}

static bool encode_put(struct tw_peer *peer, struct tw_op *op)
{
    while (op->local.left) {
        size_t head = tw_copy_record_bytes(op->local.left), bytes = reserve_with_data(peer, op, head);
        if (bytes == SIZE_MAX)
            return false;
        TW_ASSERT(tw_copy_record_bytes(bytes) == head);
        tw_copy_record(peer->cursor, TW_RECORD_PUT, rank_of(op), op->remote, bytes);
        end_with_data(peer, op, head, bytes);
        op->remote.offset += bytes;
    }
    return true;
}

static bool encode_am(struct tw_peer *peer, struct tw_op *op)
{
    TW_ASSERT(op->am.header_bytes % 8 == 0 && op->am.header_bytes <= TW_AM_HEADER_LIMIT);
    do {
        size_t head = sizeof(struct tw_record) + op->am.header_bytes;
        size_t bytes = reserve_with_data(peer, op, head);
        if (bytes == SIZE_MAX)
            return false;
        *(struct tw_record *)peer->cursor = tw_am_record(rank_of(op), op->am.id, op->am.header_bytes + bytes);
        memcpy(peer->cursor + sizeof(struct tw_record), op->am.header, op->am.header_bytes);
        end_with_data(peer, op, head, bytes);
    } while (op->local.left);
    return true;
}

static bool encode_get(struct tw_peer *peer, struct tw_op *op)
{
    while (op->local.left) {
        struct tw_iov_cursor rest = op->local;
        struct iovec run = tw_iov_next(&rest, tw_fabric.batch_bytes);
        if (!tw_batch_reserve(peer, tw_copy_record_bytes(run.iov_len), run.iov_len))
            return false;
        tw_copy_record(peer->cursor, TW_RECORD_GET, rank_of(op), op->remote, run.iov_len);
        peer->cursor += tw_copy_record_bytes(run.iov_len);
        tw_batch_expect(peer, (struct tw_destination){ run.iov_base, 0, (uint32_t)run.iov_len, 1 });
        op->local = rest;
        op->remote.offset += run.iov_len;
    }
    return true;
}

static bool encode_blocks(struct tw_peer *peer, struct tw_op *op, bool put)
{
    const size_t head = sizeof(struct tw_record) + sizeof(struct tw_wire_blocks);
    struct tw_blocks *shape = &op->blocks.shape;
    size_t bytes = shape->bytes;
    ptrdiff_t here = put ? shape->source_stride : shape->dest_stride;
    ptrdiff_t there = put ? shape->dest_stride : shape->source_stride;
    TW_ASSERT(bytes > 0 && bytes <= TW_ONE_RECORD_BYTES);
    while (tw_batch_reserve(peer, head + (put ? tw_padded(bytes) : 0), put ? 0 : bytes)) {
        size_t room = put ? tw_batch_room(peer) - head : tw_fabric.batch_bytes - peer->reply->bytes;
        size_t count = TW_MIN(shape->count, room / bytes);
        struct tw_record *record = (struct tw_record *)peer->cursor;
        *record = tw_record(put ? TW_RECORD_PUT_BLOCKS : TW_RECORD_GET_BLOCKS, 0, rank_of(op), op->remote);
        *(struct tw_wire_blocks *)(record + 1) =
            (struct tw_wire_blocks){ (uint32_t)bytes, (uint32_t)count, there };
        if (put)
            tw_copy_blocks(peer->cursor + head, op->blocks.base,
                           (struct tw_blocks){ bytes, count, (ptrdiff_t)bytes, here });
        else
            tw_batch_expect(
                peer, (struct tw_destination){ op->blocks.base, here, (uint32_t)bytes, (uint32_t)count });
        peer->cursor += head + (put ? tw_padded(count * bytes) : 0);
        if ((shape->count -= count) == 0)
            return true;
        op->blocks.base += (ptrdiff_t)count * here;
        op->remote.offset += count * (size_t)there;
    }
    return false;
}

static bool encode_atomics(struct tw_peer *peer, struct tw_op *op)
{
    struct tw_op_atomic *all = &op->atomic;
    for (size_t bytes = tw_atomic_record_bytes(all->op); all->count; tw_op_advance_atomic(op)) {
        if (!tw_batch_reserve(peer, bytes, all->results ? all->width : 0))
            return false;
        struct tw_atomic atomic = tw_op_next_atomic(all);
        tw_atomic_record(peer->cursor, rank_of(op), op->remote, &atomic, all->results != NULL);
        peer->cursor += bytes;
        if (all->results)
            tw_batch_expect(peer, (struct tw_destination){ all->results, 0, all->width, 1 });
    }
    return true;
}

bool tw_encode(struct tw_peer *peer, struct tw_op *op)
{
    switch (op->kind) {
    case TW_OP_PUT: return encode_put(peer, op);
    case TW_OP_GET: return encode_get(peer, op);
    case TW_OP_PUT_BLOCKS: return encode_blocks(peer, op, true);
    case TW_OP_GET_BLOCKS: return encode_blocks(peer, op, false);
    case TW_OP_ATOMIC: return encode_atomics(peer, op);
    default: TW_ASSERT(op->kind == TW_OP_AM); return encode_am(peer, op);
    }
}
