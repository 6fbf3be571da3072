#include "transport/two_sided.h"

#include "base/error.h"
#include "transport/message.h"
#include "transport/rma.h"
#include "transport/segment.h"

#include <rdma/fi_tagged.h>

/* Never 0, which is the tag of messages, and within the 60 bits that every provider matches. */
static uint64_t tag_of(int origin, uint32_t id, bool put)
{
    const uint64_t mark = UINT64_C(1) << 59;
    return mark | ((tw_endpoint.job ^ ((uint64_t)origin << 33 | (uint64_t)id << 1 | put)) & (mark - 1));
}

/* The fragment's key is its tag. */
static ssize_t post_tagged(struct tw_fragment *fragment)
{
    bool sending = fragment->kind == TW_FRAGMENT_SEND;
    struct fi_msg_tagged message = { .msg_iov = fragment->local,
                                     .desc = &fragment->descriptor,
                                     .iov_count = 1,
                                     .addr = sending ? fragment->connection->address : FI_ADDR_UNSPEC,
                                     .tag = fragment->key,
                                     .context = &fragment->context };
    return sending ? fi_tsendmsg(tw_endpoint.ep, &message, FI_COMPLETION)
                   : fi_trecvmsg(tw_endpoint.ep, &message, FI_COMPLETION);
}

static void check_length(const struct tw_fragment *receive)
{
    if (receive->received != receive->bytes)
        tw_connection_reject(receive->connection, "is a truncated fragment");
}

static void send_control(const struct tw_fragment *fragment, enum tw_wire_kind kind)
{
    tw_message_send_control(fragment->connection, kind, &fragment->control);
}

/* The origin's side. */

static void finish_get(struct tw_fragment *receive)
{
    check_length(receive);
    tw_fragment_complete(receive);
}

static void request_send(struct tw_fragment *receive) { send_control(receive, TW_WIRE_GET_SEND); }

struct tw_fragment *tw_two_sided_new(bool put, struct tw_connection *connection)
{
    return put ? tw_fragment_new(TW_FRAGMENT_SEND, connection, post_tagged, tw_fragment_complete)
               : tw_fragment_new(TW_FRAGMENT_RECEIVE, connection, post_tagged, finish_get);
}

static void set_control(struct tw_fragment *fragment, struct tw_net_target target)
{
    TW_ASSERT(fragment->pieces == 1);
    fragment->control = (struct tw_wire_control){ .id = fragment->handle.number,
                                                  .segment = target.segment,
                                                  .offset = target.offset,
                                                  .bytes = fragment->bytes };
}

void tw_two_sided_submit(struct tw_fragment *fragment, struct tw_net_target target)
{
    bool put = fragment->kind == TW_FRAGMENT_SEND;
    set_control(fragment, target);
    fragment->key = tag_of(tw_endpoint.config.self, fragment->control.id, put);
    if (put) {
        fragment->events++; /* the FIN */
        fragment->expects = TW_WIRE_PUT_CTS;
        send_control(fragment, TW_WIRE_PUT_RTS);
    } else {
        fragment->posted = request_send;
        tw_fragment_submit(fragment);
    }
}

/* The target may not read the destination, so it could not flush its write. */
static bool allows_get_by_write(void) { return tw_profile.rma && tw_endpoint.limits.flush == TW_FLUSH_NEVER; }

bool tw_two_sided_request_write(struct tw_fragment *read, struct tw_net_target target)
{
    void *base = read->local[0].iov_base;
    if (!allows_get_by_write() || read->pieces > 1)
        return false;
    read->region = tw_endpoint_register(base, read->bytes, FI_REMOTE_WRITE, TW_ANY_KEY);
    if (!read->region)
        return false;
    set_control(read, target);
    read->control.address = tw_endpoint.limits.virtual_addresses ? (uintptr_t)base : 0;
    read->control.key = fi_mr_key(read->region);
    read->expects = TW_WIRE_FIN;
    send_control(read, TW_WIRE_GET_WRITE);
    return true;
}

static struct tw_fragment *match_reply(const struct tw_connection *connection, enum tw_wire_kind kind,
                                       const struct tw_wire_control *reply)
{
    struct tw_fragment *fragment = tw_fragment_at(reply->id);
    if (!fragment || fragment->expects != kind || fragment->connection != connection ||
        fragment->bytes != reply->bytes)
        tw_connection_reject(connection, "is a reply to no request");
    return fragment;
}

static void handle_put_cts(struct tw_connection *connection, const struct tw_wire_control *reply)
{
    struct tw_fragment *send = match_reply(connection, TW_WIRE_PUT_CTS, reply);
    send->expects = TW_WIRE_FIN;
    tw_fragment_submit(send);
}

static void handle_fin(struct tw_connection *connection, const struct tw_wire_control *reply)
{
    struct tw_fragment *fragment = match_reply(connection, TW_WIRE_FIN, reply);
    fragment->expects = TW_WIRE_USER;
    tw_fragment_count_event(fragment);
}

/* The target's side. */

static void finish_served(struct tw_fragment *fragment)
{
    if (fragment->kind == TW_FRAGMENT_RECEIVE)
        check_length(fragment);
    if (fragment->kind != TW_FRAGMENT_SEND)
        send_control(fragment, TW_WIRE_FIN);
    fragment->connection->served--;
    tw_fragment_free(fragment);
}

static void send_cts(struct tw_fragment *receive) { send_control(receive, TW_WIRE_PUT_CTS); }

static void serve(struct tw_connection *connection, enum tw_fragment_kind kind,
                  const struct tw_wire_control *request)
{
    bool put = kind == TW_FRAGMENT_RECEIVE;
    char *memory = tw_segment_resolve(connection, request, put);
    if (request->bytes > tw_endpoint.limits.fragment_bytes || connection->served == TW_PEER_SERVED_LIMIT)
        tw_connection_reject(connection, "requests more than a peer may");
    struct tw_fragment *fragment;
    if (kind == TW_FRAGMENT_WRITE) {
        fragment = tw_rma_new(true, connection, request->address, request->key);
        fragment->finish = finish_served;
    } else {
        fragment = tw_fragment_new(kind, connection, post_tagged, finish_served);
        fragment->key = tag_of(connection->peer, request->id, put);
        fragment->posted = put ? send_cts : NULL;
    }
    fragment->control = *request;
    connection->served++;
    tw_fragment_set_memory(fragment, memory, request->bytes);
    tw_fragment_submit(fragment);
}

static void handle_put_rts(struct tw_connection *connection, const struct tw_wire_control *request)
{
    serve(connection, TW_FRAGMENT_RECEIVE, request);
}

static void handle_get_send(struct tw_connection *connection, const struct tw_wire_control *request)
{
    serve(connection, TW_FRAGMENT_SEND, request);
}

static void handle_get_write(struct tw_connection *connection, const struct tw_wire_control *request)
{
    serve(connection, TW_FRAGMENT_WRITE, request);
}

void tw_two_sided_open(void)
{
    tw_message_set_handler(TW_WIRE_FIN, handle_fin);
    tw_message_set_handler(TW_WIRE_GET_WRITE, allows_get_by_write() ? handle_get_write : NULL);
    if (tw_profile.rma)
        return;
    tw_message_set_handler(TW_WIRE_PUT_RTS, handle_put_rts);
    tw_message_set_handler(TW_WIRE_PUT_CTS, handle_put_cts);
    tw_message_set_handler(TW_WIRE_GET_SEND, handle_get_send);
}
