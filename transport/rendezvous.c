#include "transport/rendezvous.h"

#include "transport/message.h"
#include "transport/spaces.h"

#include <string.h>

/* Pieces of ours that a peer knows by id. There is always a free slot, since pieces are bounded. */
static struct slot {
    struct tw_fragment *op;
    enum tw_wire_kind expects; /* TW_WIRE_USER for no message */
    unsigned events;           /* completions and replies still to come */
} slots[TW_PIECE_LIMIT];
static uint32_t last_id;

void tw_rendezvous_open(void) { memset(slots, 0, sizeof slots); }

static size_t eager_bytes(void) { return tw_pool_payload_bytes() - sizeof(struct tw_wire_request); }

/* Never 0, which is the standing receives' tag, and within the 60 bits that every provider matches. */
static uint64_t tag_of(int origin, uint32_t id, bool put)
{
    const uint64_t mark = UINT64_C(1) << 59;
    return mark | ((tw_endpoint.job ^ ((uint64_t)origin << 17 | id << 1 | put)) & (mark - 1));
}

/* The origin's side. */

static void enrol(struct tw_transfer *transfer, struct tw_fragment *op, size_t bytes, struct slot slot)
{
    do
        last_id = (last_id + 1) % TW_PIECE_LIMIT;
    while (slots[last_id].op);
    slots[last_id] = slot;
    slots[last_id].op = op;
    op->request.id = last_id;
    transfer->borrows = true;
    tw_transfer_advance(transfer, op, bytes);
}

static void count_event(struct tw_fragment *op, size_t bytes)
{
    struct slot *slot = &slots[op->request.id];
    if (--slot->events)
        return;
    slot->op = NULL;
    tw_transfer_finish_piece(op, bytes);
}

static void check_fragment(const struct tw_fragment *op, size_t bytes)
{
    if (bytes != op->bytes)
        tw_message_refuse(op->peer, "is a truncated fragment");
}

static void finish_streamed_get(struct tw_fragment *op, size_t bytes)
{
    check_fragment(op, bytes);
    count_event(op, bytes);
}

static void ask_for_stream(struct tw_fragment *op)
{
    tw_message_request(op->peer, TW_WIRE_GET_STREAM, &op->request);
}

static bool start_eager_put(struct tw_transfer *transfer, size_t bytes)
{
    struct tw_buffer *buffer = tw_message_buffer(transfer->peer, false);
    if (!buffer)
        return false;
    struct tw_wire_request *request = (struct tw_wire_request *)buffer->payload;
    *request =
        (struct tw_wire_request){ .segment = transfer->segment, .offset = transfer->offset, .bytes = bytes };
    tw_cursor_gather(transfer->cursor, request + 1, bytes);
    tw_message_send(transfer->peer, TW_WIRE_PUT_DATA, buffer, sizeof *request + bytes);
    /* Done already: later messages are delivered after this one. */
    tw_transfer_advance(transfer, NULL, bytes);
    return true;
}

static bool start_fragment(struct tw_transfer *transfer, struct iovec local)
{
    bool put = transfer->kind == TW_FRAGMENT_WRITE;
    struct tw_fragment *op = put ? tw_fragment_new(TW_FRAGMENT_SEND, transfer->peer, count_event)
                                 : tw_fragment_new(TW_FRAGMENT_RECEIVE, transfer->peer, finish_streamed_get);
    if (!tw_fragment_try_memory(op, local.iov_base, local.iov_len)) {
        tw_fragment_free(op);
        return false;
    }
    enrol(transfer, op, local.iov_len,
          put ? (struct slot){ .expects = TW_WIRE_PUT_GO, .events = 2 } : (struct slot){ .events = 1 });
    op->tag = tag_of(tw_endpoint.config.self, op->request.id, put);
    if (put) {
        tw_message_request(op->peer, TW_WIRE_PUT_ASK, &op->request);
    } else {
        op->posted = ask_for_stream;
        tw_fragment_submit(op);
    }
    return true;
}

bool tw_rendezvous_begin(struct tw_transfer *transfer)
{
    struct iovec local;
    size_t one = 1, bytes = TW_MIN(transfer->left, eager_bytes());
    if (tw_transfer_peek(transfer, tw_endpoint.limits.piece_bytes, &local, &one) > eager_bytes() &&
        start_fragment(transfer, local))
        return true;
    if (transfer->kind == TW_FRAGMENT_WRITE)
        return start_eager_put(transfer, bytes);
    struct tw_fragment *op = tw_fragment_new(TW_FRAGMENT_READ, transfer->peer, NULL);
    enrol(transfer, op, bytes, (struct slot){ .expects = TW_WIRE_GET_DATA, .events = 1 });
    tw_message_request(op->peer, TW_WIRE_GET_ASK, &op->request);
    return true;
}

bool tw_rendezvous_reverse_get(struct tw_transfer *transfer, struct tw_fragment *op)
{
    struct iovec local = op->local[0];
    op->region = tw_endpoint_register(local.iov_base, local.iov_len, FI_REMOTE_WRITE, TW_ANY_KEY);
    if (!op->region)
        return false;
    enrol(transfer, op, local.iov_len, (struct slot){ .expects = TW_WIRE_DONE, .events = 1 });
    op->request.address = tw_endpoint.limits.virtual_addresses ? (uintptr_t)local.iov_base : 0;
    op->request.key = fi_mr_key(op->region);
    tw_message_request(op->peer, TW_WIRE_GET_REVERSE, &op->request);
    return true;
}

static void take_reply(int peer, enum tw_wire_kind kind, const struct tw_wire_request *reply)
{
    struct slot *slot = reply->id < TW_PIECE_LIMIT ? &slots[reply->id] : NULL;
    if (!slot || !slot->op || slot->op->peer != peer || slot->expects != kind ||
        slot->op->request.bytes != reply->bytes)
        tw_message_refuse(peer, "answers nothing that was asked");
    if (kind == TW_WIRE_PUT_GO) {
        slot->expects = TW_WIRE_DONE;
        tw_fragment_submit(slot->op);
        return;
    }
    if (kind == TW_WIRE_GET_DATA)
        tw_cursor_scatter(slot->op->cursor, reply + 1, reply->bytes);
    slot->expects = TW_WIRE_USER;
    count_event(slot->op, 0);
}

/* The target's side. What it holds for a peer is bounded by that peer's limit on pieces. */

static void say_go(struct tw_fragment *op) { tw_message_request(op->peer, TW_WIRE_PUT_GO, &op->request); }

static void finish_served(struct tw_fragment *op, size_t bytes)
{
    if (op->kind == TW_FRAGMENT_RECEIVE)
        check_fragment(op, bytes);
    if (op->kind != TW_FRAGMENT_SEND)
        tw_message_request(op->peer, TW_WIRE_DONE, &op->request);
    tw_fragment_free(op);
}

static void serve_in_place(int peer, enum tw_fragment_kind kind, const struct tw_wire_request *request)
{
    char *memory = tw_spaces_requested(peer, request, kind == TW_FRAGMENT_RECEIVE);
    if (request->bytes > tw_endpoint.limits.piece_bytes || request->id >= TW_PIECE_LIMIT ||
        tw_profile.rma != (kind == TW_FRAGMENT_WRITE))
        tw_message_refuse(peer, "asks for what this profile does not do");
    struct tw_fragment *op = tw_fragment_new(kind, peer, finish_served);
    op->request = *request;
    op->address = request->address;
    op->key = request->key;
    op->tag = tag_of(peer, request->id, kind == TW_FRAGMENT_RECEIVE);
    op->posted = kind == TW_FRAGMENT_RECEIVE ? say_go : NULL;
    tw_fragment_memory(op, memory, request->bytes);
    tw_fragment_submit(op);
}

static void serve_eager_get(int peer, const struct tw_wire_request *request)
{
    const char *memory = tw_spaces_requested(peer, request, false);
    if (request->bytes > eager_bytes())
        tw_message_refuse(peer, "asks for more than a message holds");
    struct tw_buffer *buffer = tw_message_buffer(peer, true);
    memcpy(buffer->payload, request, sizeof *request);
    memcpy(buffer->payload + sizeof *request, memory, request->bytes);
    tw_message_send(peer, TW_WIRE_GET_DATA, buffer, sizeof *request + request->bytes);
}

void tw_rendezvous_serve(int peer, enum tw_wire_kind kind, const struct tw_wire_request *request)
{
    switch (kind) {
    case TW_WIRE_PUT_DATA:
        memcpy(tw_spaces_requested(peer, request, true), request + 1, request->bytes);
        break;
    case TW_WIRE_PUT_ASK: serve_in_place(peer, TW_FRAGMENT_RECEIVE, request); break;
    case TW_WIRE_GET_ASK: serve_eager_get(peer, request); break;
    case TW_WIRE_GET_STREAM: serve_in_place(peer, TW_FRAGMENT_SEND, request); break;
    case TW_WIRE_GET_REVERSE: serve_in_place(peer, TW_FRAGMENT_WRITE, request); break;
    default: take_reply(peer, kind, request); break;
    }
}
