#include "transport/rma.h"

#include "transport/rendezvous.h"
#include "transport/spaces.h"

static struct tw_fragment *new_piece(const struct tw_transfer *transfer, const struct tw_remote *remote)
{
    struct tw_fragment *op = tw_fragment_new(transfer->kind, transfer->peer, tw_transfer_finish_piece);
    op->address = remote->address;
    op->key = remote->key;
    op->pieces = tw_endpoint.limits.vector_limit;
    op->bytes = tw_transfer_peek(transfer, TW_MIN(remote->room, tw_endpoint.limits.piece_bytes), op->local,
                                 &op->pieces);
    /* A piece that spanned two local chunks would pin their pages a second time. */
    if (tw_endpoint.limits.local_keys)
        op->bytes = op->local[0].iov_len = TW_MIN(op->bytes, tw_spaces_room(op->local[0].iov_base));
    return op;
}

static size_t alignment_for(const struct tw_fragment *op)
{
    return op->kind == TW_FRAGMENT_READ ? tw_profile.read_alignment : 1;
}

static bool is_aligned(const struct tw_fragment *op)
{
    uintptr_t bits = op->address;
    for (size_t i = 0; i < op->pieces; i++)
        bits |= (uintptr_t)op->local[i].iov_base | op->local[i].iov_len;
    return (bits & (alignment_for(op) - 1)) == 0;
}

/* Where local memory needs registering, there is only ever one piece. */
static bool register_pieces(struct tw_fragment *op)
{
    return op->pieces > 1 || tw_fragment_try_memory(op, op->local[0].iov_base, op->bytes);
}

static void finish_copied_read(struct tw_fragment *op, size_t bytes)
{
    size_t lead = op->request.offset & (tw_profile.read_alignment - 1);
    tw_cursor_scatter(op->cursor, op->buffer->payload + lead, op->request.bytes);
    tw_transfer_finish_piece(op, bytes);
}

/* A read is widened to whole words, which stay inside the registration since that is whole pages. */
static bool start_copied(struct tw_transfer *transfer, struct tw_fragment *op, size_t room)
{
    op->buffer = tw_pool_take(false);
    if (!op->buffer) {
        tw_fragment_free(op);
        return false;
    }
    size_t alignment = alignment_for(op), lead = transfer->offset & (alignment - 1);
    size_t bytes = TW_MIN(TW_MIN(transfer->left, room), tw_pool_payload_bytes() - lead);
    op->address -= lead;
    tw_fragment_memory(op, op->buffer->payload, TW_ROUND_UP(lead + bytes, alignment));
    if (op->kind == TW_FRAGMENT_WRITE)
        tw_cursor_gather(transfer->cursor, op->buffer->payload, bytes);
    else
        op->finish = finish_copied_read;
    tw_transfer_advance(transfer, op, bytes);
    tw_fragment_submit(op);
    return true;
}

bool tw_rma_start(struct tw_transfer *transfer)
{
    const struct tw_limits *limits = &tw_endpoint.limits;
    struct tw_remote remote;
    if (!tw_spaces_remote(transfer->peer, transfer->segment, transfer->offset, &remote))
        return false;
    struct tw_fragment *op = new_piece(transfer, &remote);
    bool whole = op->bytes == transfer->left;
    if (op->kind == TW_FRAGMENT_WRITE && whole &&
        op->bytes <= TW_MIN(limits->inject_bytes, sizeof op->injected)) {
        /* The copy lets it wait in the backlog while the caller reuses the source. */
        op->flags = FI_INJECT;
        tw_cursor_gather(transfer->cursor, op->injected, op->bytes);
        tw_fragment_memory(op, op->injected, op->bytes);
    } else if (!is_aligned(op)) {
        /* The owner could not flush its write, since it may not read the destination. */
        if (op->bytes < tw_pool_payload_bytes() || limits->flush != TW_FLUSH_NEVER ||
            !tw_rendezvous_reverse_get(transfer, op))
            return start_copied(transfer, op, remote.room);
        return true;
    } else {
        /* A read gains from a copy only if that saves a registration or further calls. */
        bool copy =
            op->bytes < limits->copy_bytes && (op->kind == TW_FRAGMENT_WRITE || limits->local_keys || !whole);
        if (copy || !register_pieces(op))
            return start_copied(transfer, op, remote.room);
        transfer->borrows = true;
    }
    tw_transfer_advance(transfer, op, op->bytes);
    tw_fragment_submit(op);
    return true;
}

struct tw_fragment *tw_rma_describe(const struct tw_transfer *transfer)
{
    struct tw_remote remote;
    if (!tw_spaces_remote(transfer->peer, transfer->segment, transfer->offset, &remote))
        return NULL;
    struct tw_fragment *op = new_piece(transfer, &remote);
    if (is_aligned(op) && register_pieces(op))
        return op;
    tw_fragment_free(op);
    return NULL;
}
