#include "transport/message.h"

#include "base/error.h"
#include "transport/fragment.h"
#include "transport/sleeper.h"
#include "transport/write_sequence.h"

#include <rdma/fi_tagged.h>
#include <stdlib.h>
#include <string.h>

static tw_control_handler *handlers[TW_WIRE_KINDS];
static struct tw_fragment *to_repost;

static struct tw_buffer *buffer_of(struct tw_link *link)
{
    return TW_CONTAINER(link, struct tw_buffer, link);
}

/* Sending. Where the profile has no RMA, messages are tagged, with tag 0. */

/* These fields are set as the message is posted, so that one in the backlog carries the latest credit. */
static void update_header(struct tw_connection *connection, struct tw_wire_header *header)
{
    header->delivered = connection->reported = connection->delivered;
    header->writes = connection->writes_posted;
}

static bool try_inject(struct tw_connection *connection, struct tw_wire_header *header, size_t bytes)
{
    if (bytes > tw_endpoint.limits.inject_bytes || connection->transmits.backlog.first ||
        !connection->resolved)
        return false;
    update_header(connection, header);
    return (tw_profile.rma ? fi_inject(tw_endpoint.ep, header, bytes, connection->address)
                           : fi_tinject(tw_endpoint.ep, header, bytes, connection->address, 0)) == 0;
}

static ssize_t post_send(struct tw_fragment *send)
{
    struct tw_connection *connection = send->connection;
    update_header(connection, &send->buffer->header);
    struct fi_msg plain = { send->local, &send->descriptor, 1, connection->address, &send->context, 0 };
    struct fi_msg_tagged tagged = { send->local, &send->descriptor, 1, connection->address,
                                    .context = &send->context };
    ssize_t result = tw_profile.rma ? fi_sendmsg(tw_endpoint.ep, &plain, FI_COMPLETION)
                                    : fi_tsendmsg(tw_endpoint.ep, &tagged, FI_COMPLETION);
    connection->unposted -= result == 0;
    return result;
}

static void transmit(struct tw_connection *connection, struct tw_buffer *buffer)
{
    size_t bytes = sizeof buffer->header + buffer->header.bytes;
    if (try_inject(connection, &buffer->header, bytes)) {
        tw_pool_release(buffer);
        return;
    }
    struct tw_fragment *send = tw_fragment_new(TW_FRAGMENT_SEND, connection, post_send, tw_fragment_free);
    send->buffer = buffer;
    tw_fragment_set_memory(send, &buffer->header, bytes);
    connection->unposted++;
    tw_fragment_track(send, tw_fragment_may_post(send) ? post_send(send) : -FI_EAGAIN);
}

static void transmit_within_window(struct tw_connection *connection)
{
    while (connection->waiting.first && connection->transmitted - connection->acked < tw_profile.window) {
        connection->transmitted++;
        transmit(connection, buffer_of(tw_list_pop(&connection->waiting)));
    }
}

static void set_header(struct tw_buffer *buffer, enum tw_wire_kind kind, size_t bytes)
{
    TW_ASSERT(bytes <= tw_pool_payload_bytes());
    buffer->header = (struct tw_wire_header){
        .job = tw_endpoint.job,
        .source = (uint32_t)tw_endpoint.config.self,
        .bytes = (uint16_t)bytes,
        .kind = (uint16_t)kind,
    };
}

static void send_in_order(struct tw_buffer *buffer, enum tw_wire_kind kind, size_t bytes)
{
    struct tw_connection *connection = buffer->owner;
    set_header(buffer, kind, bytes);
    buffer->header.sequence = connection->sent++;
    tw_connection_expect_reply(connection);
    tw_list_append(&connection->waiting, &buffer->link);
    transmit_within_window(connection);
    if (tw_unlikely(connection->waiting.first == &buffer->link))
        TW_TRACE("fabric: messages to PE %d wait for credits", connection->peer);
}

void *tw_net_buffer(int peer, bool urgent)
{
    tw_endpoint_lock();
    struct tw_connection *connection = tw_connection_of(peer);
    bool allowed =
        urgent || (connection->sent - connection->acked < tw_profile.window && tw_pool_allows(connection));
    void *payload = allowed ? tw_pool_take(connection)->payload : NULL;
    tw_endpoint_unlock();
    return payload;
}

TW_FLATTEN void tw_net_send(int peer, void *buffer, size_t bytes)
{
    struct tw_buffer *whole = TW_CONTAINER(buffer, struct tw_buffer, payload);
    TW_ASSERT(whole->owner->peer == peer);
    tw_endpoint_lock();
    send_in_order(whole, TW_WIRE_USER, bytes);
    tw_connections.counts.messages++;
    tw_sleeper_unlock(false);
}

static void trace_control(const char *direction, const struct tw_connection *connection,
                          enum tw_wire_kind kind, const struct tw_wire_control *control)
{
    static const char *const names[TW_WIRE_KINDS] = {
        [TW_WIRE_KEY_REQUEST] = "key request",
        [TW_WIRE_KEY_REPLY] = "key reply",
        [TW_WIRE_PUT_RTS] = "put RTS",
        [TW_WIRE_PUT_CTS] = "put CTS",
        [TW_WIRE_GET_SEND] = "get by send",
        [TW_WIRE_GET_WRITE] = "get by write",
        [TW_WIRE_FIN] = "FIN",
        [TW_WIRE_VOTE] = "vote",
    };
    TW_TRACE("fabric: %s %s PE %d: id %u, segment %u, offset %zu, %zu bytes", names[kind], direction,
             connection->peer, control->id, control->segment, (size_t)control->offset,
             (size_t)control->bytes);
}

void tw_message_send_control(struct tw_connection *connection, enum tw_wire_kind kind,
                             const struct tw_wire_control *control)
{
    trace_control("to", connection, kind, control);
    struct tw_buffer *buffer = tw_pool_take(connection);
    memcpy(buffer->payload, control, sizeof *control);
    send_in_order(buffer, kind, sizeof *control);
}

void tw_message_ping(struct tw_connection *connection)
{
    if (connection->pinged)
        return;
    TW_TRACE("fabric: ping to PE %d, with %u messages unacknowledged", connection->peer,
             connection->sent - connection->acked);
    connection->pinged = true;
    connection->ping = connection->sent;
    send_in_order(tw_pool_take(connection), TW_WIRE_PING, 0);
}

void tw_message_send_credit(struct tw_connection *connection)
{
    if (connection->unposted) /* that message will carry it */
        return;
    struct tw_buffer *buffer = tw_pool_take(connection);
    set_header(buffer, TW_WIRE_CREDIT, 0);
    transmit(connection, buffer);
}

/* Receiving. */

static void take_credit(struct tw_connection *connection, uint32_t delivered)
{
    if ((int32_t)(delivered - connection->acked) <= 0)
        return;
    if (delivered - connection->acked > connection->transmitted - connection->acked)
        tw_connection_reject(connection, "confirms messages that were never sent");
    connection->acked = delivered;
    connection->pinged &= (int32_t)(delivered - connection->ping) <= 0;
    transmit_within_window(connection);
}

void tw_message_set_handler(enum tw_wire_kind kind, tw_control_handler *handler) { handlers[kind] = handler; }

static void handle_control(struct tw_connection *connection, const struct tw_wire_header *header)
{
    const struct tw_wire_control *control = (const struct tw_wire_control *)(header + 1);
    if (header->bytes != sizeof *control)
        tw_connection_reject(connection, "has the wrong length for its kind");
    if (!handlers[header->kind])
        tw_connection_reject(connection, "requests what this profile does not do");
    trace_control("from", connection, header->kind, control);
    handlers[header->kind](connection, control);
}

static void deliver(struct tw_connection *connection, const struct tw_wire_header *header)
{
    connection->delivered++; /* first, so that a reply carries the credit */
    if (tw_likely(header->kind == TW_WIRE_USER)) {
        tw_endpoint_unlock();
        tw_endpoint.config.deliver(connection->peer, header + 1, header->bytes);
        tw_endpoint_lock();
    } else if (header->kind != TW_WIRE_PING) {
        handle_control(connection, header);
    }
    if (header->kind == TW_WIRE_PING || connection->delivered - connection->reported >= tw_profile.window / 2)
        tw_message_send_credit(connection);
}

static struct tw_buffer *find_early(const struct tw_connection *connection, uint32_t sequence)
{
    TW_LIST_FOR_EACH (copy, &connection->early, struct tw_buffer, link)
        if (copy->header.sequence == sequence)
            return copy;
    return NULL;
}

/* It is copied, since the missing message may need the receive that this one holds. The window bounds these.
 */
static void keep_early(struct tw_connection *connection, const struct tw_wire_header *header)
{
    if (header->sequence - connection->delivered >= tw_profile.window)
        tw_connection_reject(connection, "is out of sequence");
    if (find_early(connection, header->sequence))
        tw_connection_reject(connection, "came twice");
    TW_TRACE("fabric: message %u from PE %d came before %u", header->sequence, connection->peer,
             connection->delivered);
    struct tw_buffer *copy = tw_malloc(sizeof *copy + header->bytes);
    copy->header = *header;
    memcpy(copy->payload, header + 1, header->bytes);
    tw_list_append(&connection->early, &copy->link);
}

void tw_message_arrive(const struct tw_wire_header *header, size_t bytes)
{
    if (tw_unlikely(bytes < sizeof header->job || header->job != tw_endpoint.job))
        return;
    if (tw_unlikely(bytes < sizeof *header || header->source >= (uint32_t)tw_endpoint.config.peers))
        tw_fatal("a message of this job names no PE as its sender. Check that the network is sound.");
    struct tw_connection *connection = tw_connection_of((int)header->source);
    if (tw_unlikely(header->bytes != bytes - sizeof *header))
        tw_connection_reject(connection, "is truncated or overlong");
    if (tw_unlikely(header->kind >= TW_WIRE_KINDS))
        tw_connection_reject(connection, "is of no known kind");
    tw_write_sequence_check(connection, header->writes);
    take_credit(connection, header->delivered);
    if (header->kind == TW_WIRE_CREDIT)
        return;
    if (tw_unlikely(header->sequence != connection->delivered)) {
        keep_early(connection, header);
        return;
    }
    deliver(connection, header);
    for (struct tw_buffer *next; (next = find_early(connection, connection->delivered));) {
        tw_list_remove(&connection->early, &next->link);
        deliver(connection, &next->header);
        free(next);
    }
}

static ssize_t post_receive(struct tw_fragment *receive)
{
    struct fi_msg plain = { receive->local, &receive->descriptor, 1, FI_ADDR_UNSPEC, &receive->context, 0 };
    struct fi_msg_tagged tagged = { receive->local, &receive->descriptor, 1, FI_ADDR_UNSPEC,
                                    .context = &receive->context };
    return tw_profile.rma ? fi_recvmsg(tw_endpoint.ep, &plain, FI_COMPLETION)
                          : fi_trecvmsg(tw_endpoint.ep, &tagged, FI_COMPLETION);
}

void tw_messages_repost(void)
{
    if (!to_repost)
        return;
    to_repost->events = 1;
    tw_fragment_submit(to_repost);
    to_repost = NULL;
}

TW_FLATTEN static void finish_receive(struct tw_fragment *receive)
{
    tw_message_arrive(&receive->buffer->header, receive->received);
    tw_messages_repost();
    to_repost = receive;
}

void tw_messages_open(void)
{
    /* The other half of the receive queue is for two-sided fragments. */
    size_t count = TW_MIN(tw_pool_receives(), (tw_endpoint.limits.receives + 1) / 2);
    for (size_t i = 0; i < count; i++) {
        struct tw_fragment *receive =
            tw_fragment_new(TW_FRAGMENT_RECEIVE, NULL, post_receive, finish_receive);
        receive->buffer = tw_pool_reserve();
        tw_fragment_set_memory(receive, &receive->buffer->header, tw_endpoint.limits.wire_bytes);
        tw_fragment_submit(receive);
    }
}

void tw_messages_close(void)
{
    to_repost = NULL;
    TW_CONNECTIONS_FOR_EACH (connection) {
        for (struct tw_link *link; (link = tw_list_pop(&connection->waiting));)
            tw_pool_release(buffer_of(link));
        for (struct tw_link *link; (link = tw_list_pop(&connection->early));)
            free(buffer_of(link));
    }
}
