#include "msg/rendezvous.h"

#include "base/error.h"
#include "comm/am.h"
#include "comm/fabric.h"
#include "comm/order.h"
#include "comm/rma.h"

/* The records that a peer knows by id. */
static struct tw_table awaiting;
static uint64_t last_id;

static uint64_t await(struct tw_msg *msg, enum tw_msg_state state)
{
    msg->state = state;
    tw_table_add(&awaiting, &msg->posted.entry, ++last_id);
    return last_id;
}

static void stop_awaiting(struct tw_msg *msg)
{
    msg->state = TW_MSG_MOVING;
    tw_table_remove(&awaiting, &msg->posted.entry);
}

static struct tw_msg *find(uint64_t id, enum tw_msg_state state, int source)
{
    struct tw_table_entry *entry = tw_table_find(&awaiting, id);
    struct tw_msg *msg = entry ? TW_CONTAINER(entry, struct tw_msg, posted.entry) : NULL;
    return msg && msg->state == state && msg->status.pe == source ? msg : NULL;
}

static void defer(struct tw_msg *msg, void (*run)(struct tw_work *work))
{
    msg->work = (struct tw_work){ .run = run };
    tw_progress_defer(&msg->work);
}

/* TW_SEGMENTS unless the data is one range of symmetric memory. */
static struct tw_symaddr symaddr_of(const struct tw_iov *data)
{
    struct tw_symaddr address = { TW_SEGMENTS, 0 };
    if (data->count == 1)
        tw_map_find(data->pieces->iov_base, data->bytes, &address);
    return address;
}

static bool is_valid_range(uint64_t segment, uint64_t offset, uint64_t bytes)
{
    return segment == TW_SEGMENTS ||
           (segment < TW_SEGMENTS && tw_segment_holds(&tw_map.segments[segment], offset, bytes));
}

/* The sender's side. */

void tw_rendezvous_send(struct tw_msg *send)
{
    struct tw_symaddr source = symaddr_of(&send->data);
    struct tw_rts_header rts = { tw_msg_header(send, 0), send->data.bytes, await(send, TW_MSG_AWAITS_CTS),
                                 source.segment, source.offset };
    TW_TRACE("RTS to PE %d for %zu bytes", send->pe, send->data.bytes);
    tw_op_init(&send->op, TW_OP_AM, TW_OP_URGENT, tw_msg_stream(send), send->pe, NULL);
    tw_am_set(&send->op, TW_AM_RTS, send->header, tw_msg_set_header(send, &rts, sizeof rts));
    tw_op_post(&send->op);
}

static void stream_slice(struct tw_work *work);

static void finish_slice(struct tw_completion *completion)
{
    struct tw_msg *send = TW_CONTAINER(completion, struct tw_msg, completion);
    send->cursor.piece = send->op.local.piece;
    send->cursor.skip = send->op.local.skip;
    if (send->cursor.left)
        defer(send, stream_slice);
    else
        send->done(send);
}

static void stream_slice(struct tw_work *work)
{
    struct tw_msg *send = TW_CONTAINER(work, struct tw_msg, work);
    send->completion = (struct tw_completion){ 1, finish_slice };
    tw_op_init(&send->op, TW_OP_AM, TW_OP_URGENT, TW_STREAM_RENDEZVOUS, send->pe, &send->completion);
    tw_am_set(&send->op, TW_AM_DATA, &send->peer_id, sizeof(struct tw_data_header));
    send->op.local = send->cursor;
    send->op.local.left = TW_MIN(send->cursor.left, (size_t)TW_WORK_BYTES);
    send->cursor.left -= send->op.local.left;
    if (tw_op_post(&send->op))
        finish_slice(&send->completion);
}

bool tw_rendezvous_put(struct tw_msg *send, struct tw_symaddr dest, size_t bytes, struct tw_op *end)
{
    struct tw_iov source = { send->data.pieces, send->data.count, bytes };
    send->completion = (struct tw_completion){ 1, tw_msg_finish_send };
    tw_op_init(&send->op, TW_OP_PUT, tw_rma_flag(dest, &source), end->stream, send->pe, &send->completion);
    tw_op_set_data(&send->op, dest, &source);
    send->op.next = end;
    return tw_op_post(&send->op);
}

static void start_put(struct tw_msg *send, struct tw_symaddr dest)
{
    struct tw_data_header header = { send->peer_id };
    struct tw_op *end =
        tw_am_new(TW_STREAM_RENDEZVOUS, send->pe, TW_AM_DATA, &header, sizeof header, TW_OP_URGENT);
    if (tw_rendezvous_put(send, dest, send->cursor.left, end))
        send->done(send);
}

static bool handle_cts(int source, const void *message, size_t bytes)
{
    const struct tw_cts_header *cts = message;
    struct tw_msg *send = bytes == sizeof *cts ? find(cts->send_id, TW_MSG_AWAITS_CTS, source) : NULL;
    if (!send || cts->bytes > send->data.bytes || !is_valid_range(cts->segment, cts->offset, cts->bytes) ||
        (cts->segment != TW_SEGMENTS && tw_job_is_neighbour(source)))
        return false;
    stop_awaiting(send);
    send->peer_id = cts->receive_id;
    send->cursor = (struct tw_iov_cursor){ send->data.pieces, 0, cts->bytes };
    if (!cts->bytes)
        send->done(send);
    else if (cts->segment == TW_SEGMENTS)
        defer(send, stream_slice);
    else
        start_put(send, (struct tw_symaddr){ (unsigned)cts->segment, cts->offset });
    return true;
}

/* The receiver's side. */

/* A PE has at most one of these on its way for each send that the other has running. */
static void send_cts(const struct tw_msg *receive, uint64_t id, size_t bytes, struct tw_symaddr dest)
{
    struct tw_cts_header cts = { receive->peer_id, id, bytes, dest.segment, dest.offset };
    TW_TRACE("CTS to PE %d for %zu bytes", receive->status.pe, bytes);
    tw_am_send(TW_STREAM_LIBRARY, receive->status.pe, TW_AM_CTS, &cts, sizeof cts, TW_OP_URGENT);
}

static void release_sender(const struct tw_msg *receive)
{
    send_cts(receive, 0, 0, (struct tw_symaddr){ TW_SEGMENTS, 0 });
}

static void finish_get(struct tw_completion *completion)
{
    struct tw_msg *receive = TW_CONTAINER(completion, struct tw_msg, completion);
    release_sender(receive);
    receive->done(receive);
}

static void copy_slice(struct tw_work *work)
{
    struct tw_msg *receive = TW_CONTAINER(work, struct tw_msg, work);
    size_t bytes = TW_MIN(receive->cursor.left, (size_t)TW_WORK_BYTES);
    tw_iov_scatter(&receive->cursor, receive->mapped, bytes);
    receive->mapped += bytes;
    if (receive->cursor.left)
        defer(receive, copy_slice);
    else
        finish_get(&receive->completion);
}

static void start_get(struct tw_msg *receive, struct tw_symaddr source)
{
    if ((receive->mapped = tw_mapped(source, receive->status.pe))) {
        defer(receive, copy_slice);
        return;
    }
    struct tw_iov dest = { receive->data.pieces, receive->data.count, receive->cursor.left };
    receive->completion = (struct tw_completion){ 1, finish_get };
    tw_op_init(&receive->op, TW_OP_GET, tw_rma_flag(source, &dest) | TW_OP_ACKED | TW_OP_URGENT,
               TW_STREAM_RENDEZVOUS, receive->status.pe, &receive->completion);
    tw_op_set_data(&receive->op, source, &dest);
    bool done = tw_op_post(&receive->op);
    TW_ASSERT(!done);
}

bool tw_rendezvous_is_valid(const struct tw_rts_header *rts)
{
    return is_valid_range(rts->segment, rts->offset, rts->bytes);
}

/* A get saves a message, and in hardware it needs nothing of the sender. A provider that serves gets in
 * software may write one side's data ahead of that side's own request, which would serialise an exchange. */
bool tw_rendezvous_receive(struct tw_msg *receive, const struct tw_rts_header *rts)
{
    receive->peer_id = rts->send_id;
    if (!receive->cursor.left) {
        release_sender(receive);
        return true;
    }
    struct tw_symaddr dest = { TW_SEGMENTS, 0 };
    if (!tw_job_is_neighbour(receive->status.pe))
        dest = symaddr_of(&receive->data);
    bool by_put =
        dest.segment != TW_SEGMENTS && (rts->segment == TW_SEGMENTS || !tw_fabric.traits->hardware_rma);
    if (by_put || rts->segment == TW_SEGMENTS)
        send_cts(receive, await(receive, by_put ? TW_MSG_AWAITS_PUT : TW_MSG_AWAITS_DATA),
                 receive->cursor.left, dest);
    else
        start_get(receive, (struct tw_symaddr){ (unsigned)rts->segment, rts->offset });
    return false;
}

static bool handle_data(int source, const void *message, size_t bytes)
{
    const struct tw_data_header *header = message;
    if (bytes < sizeof *header)
        return false;
    bytes -= sizeof *header;
    struct tw_msg *receive = find(header->receive_id, bytes ? TW_MSG_AWAITS_DATA : TW_MSG_AWAITS_PUT, source);
    if (!receive || bytes > receive->cursor.left)
        return false;
    tw_iov_scatter(&receive->cursor, header + 1, bytes);
    if (!bytes || !receive->cursor.left) {
        stop_awaiting(receive);
        receive->done(receive);
    }
    return true;
}

void tw_rendezvous_start(void)
{
    tw_am_register(TW_AM_CTS, handle_cts);
    tw_am_register(TW_AM_DATA, handle_data);
}

void tw_rendezvous_stop(void) { tw_table_clear(&awaiting); }
