#include "transport/message.h"

#include "base/error.h"
#include "transport/operation.h"
#include "transport/progress.h"
#include "transport/rendezvous.h"
#include "transport/spaces.h"
#include "transport/tally.h"

#include <stdlib.h>
#include <string.h>

/* All counts wrap, and only their differences matter. */
struct channel {
    uint32_t sent, transmitted, confirmed;
    uint32_t delivered, reported;
    bool pinged;
    uint32_t ping;                         /* its sequence number */
    struct tw_buffer *waiting, *last_sent; /* for credit */
    struct tw_buffer *early;               /* copies of what overtook another message, in order */
};

static struct channel *channels;

static void transmit(int peer, struct tw_buffer *buffer)
{
    struct channel *channel = &channels[peer];
    size_t bytes = sizeof buffer->header + buffer->header.bytes;
    buffer->header.delivered = channel->reported = channel->delivered;
    buffer->header.writes = tw_tally_posted(peer);
    if (tw_fragment_inject(peer, &buffer->header, bytes)) {
        tw_pool_give(buffer);
        return;
    }
    struct tw_fragment *op = tw_fragment_new(TW_FRAGMENT_SEND, peer, tw_fragment_discard);
    op->buffer = buffer;
    tw_fragment_memory(op, &buffer->header, bytes);
    tw_fragment_submit(op);
}

static void spend_credit(int peer)
{
    struct channel *channel = &channels[peer];
    while (channel->waiting && channel->transmitted - channel->confirmed < tw_profile.window) {
        struct tw_buffer *buffer = channel->waiting;
        channel->waiting = buffer->next;
        channel->transmitted++;
        transmit(peer, buffer);
    }
}

struct tw_buffer *tw_message_buffer(int peer, bool urgent)
{
    if (!urgent && channels[peer].sent - channels[peer].confirmed >= tw_profile.window)
        return NULL;
    return tw_pool_take(urgent);
}

void tw_message_send(int peer, enum tw_wire_kind kind, struct tw_buffer *buffer, size_t bytes)
{
    struct channel *channel = &channels[peer];
    buffer->header = (struct tw_wire_header){
        .job = tw_endpoint.job,
        .source = (uint32_t)tw_endpoint.config.self,
        .bytes = (uint16_t)bytes,
        .kind = (uint16_t)kind,
    };
    if (kind == TW_WIRE_CREDIT) {
        transmit(peer, buffer);
        return;
    }
    buffer->header.sequence = channel->sent++;
    buffer->next = NULL;
    *(channel->waiting ? &channel->last_sent->next : &channel->waiting) = buffer;
    channel->last_sent = buffer;
    spend_credit(peer);
}

void tw_message_request(int peer, enum tw_wire_kind kind, const struct tw_wire_request *request)
{
    struct tw_buffer *buffer = tw_pool_take(true);
    memcpy(buffer->payload, request, sizeof *request);
    tw_message_send(peer, kind, buffer, sizeof *request);
}

void tw_message_ping(int peer)
{
    struct channel *channel = &channels[peer];
    if (channel->pinged)
        return;
    channel->pinged = true;
    channel->ping = channel->sent;
    tw_message_send(peer, TW_WIRE_PING, tw_pool_take(true), 0);
}

uint32_t tw_message_confirmed(int peer) { return channels[peer].confirmed; }
bool tw_message_settled(int peer) { return channels[peer].confirmed == channels[peer].sent; }

void *tw_net_buffer(int peer, bool urgent)
{
    tw_endpoint_lock();
    struct tw_buffer *buffer = tw_message_buffer(peer, urgent);
    tw_endpoint_unlock();
    return buffer ? buffer->payload : NULL;
}

void tw_net_send(int peer, void *buffer, size_t bytes)
{
    tw_endpoint_lock();
    tw_message_send(peer, TW_WIRE_USER, (struct tw_buffer *)buffer - 1, bytes);
    tw_sleeper_unlock(false);
}

void tw_message_refuse(int peer, const char *fault)
{
    tw_fatal("a message from PE %d %s. Check that all PEs run the same build, and that the network is sound.",
             peer, fault);
}

static void take_credit(int peer, uint32_t delivered)
{
    struct channel *channel = &channels[peer];
    if ((int32_t)(delivered - channel->confirmed) <= 0)
        return;
    if (delivered - channel->confirmed > channel->transmitted - channel->confirmed)
        tw_message_refuse(peer, "confirms messages that were never sent");
    channel->confirmed = delivered;
    channel->pinged &= (int32_t)(delivered - channel->ping) <= 0;
    spend_credit(peer);
}

static void serve_request(int peer, const struct tw_wire_header *header)
{
    const struct tw_wire_request *request = (const struct tw_wire_request *)(header + 1);
    if (header->bytes < sizeof *request)
        tw_message_refuse(peer, "is too short for its kind");
    bool has_data = header->kind == TW_WIRE_PUT_DATA || header->kind == TW_WIRE_GET_DATA;
    if (header->bytes - sizeof *request != (has_data ? request->bytes : 0))
        tw_message_refuse(peer, "has the wrong length for its kind");
    if (header->kind == TW_WIRE_KEY_ASK || header->kind == TW_WIRE_KEY)
        tw_spaces_serve(peer, header->kind, request);
    else
        tw_rendezvous_serve(peer, header->kind, request);
}

static void deliver(int peer, const struct tw_wire_header *header)
{
    struct channel *channel = &channels[peer];
    channel->delivered++; /* first, so that a reply carries the credit */
    if (tw_likely(header->kind == TW_WIRE_USER)) {
        tw_endpoint_unlock();
        tw_endpoint.config.deliver(peer, header + 1, header->bytes);
        tw_endpoint_lock();
    } else if (header->kind != TW_WIRE_PING) {
        serve_request(peer, header);
    }
    if (header->kind == TW_WIRE_PING || channel->delivered - channel->reported >= tw_profile.window / 2)
        tw_message_send(peer, TW_WIRE_CREDIT, tw_pool_take(true), 0);
}

/* A copy, since the missing message may need the very receive that this one holds. */
static void keep_early(int peer, const struct tw_wire_header *header)
{
    struct tw_buffer **link = &channels[peer].early;
    while (*link && (int32_t)((*link)->header.sequence - header->sequence) < 0)
        link = &(*link)->next;
    if (*link && (*link)->header.sequence == header->sequence)
        tw_message_refuse(peer, "came twice");
    struct tw_buffer *copy = tw_malloc(sizeof *copy + header->bytes);
    copy->header = *header;
    memcpy(copy->payload, header + 1, header->bytes);
    copy->next = *link;
    *link = copy;
}

void tw_message_arrive(const struct tw_wire_header *header, size_t bytes)
{
    if (tw_unlikely(bytes < sizeof header->job || header->job != tw_endpoint.job))
        return;
    if (tw_unlikely(bytes < sizeof *header || header->source >= (uint32_t)tw_endpoint.config.peers))
        tw_fatal("a message of this job names no PE as its sender. Check that the network is sound.");
    int peer = (int)header->source;
    struct channel *channel = &channels[peer];
    if (tw_unlikely(header->bytes != bytes - sizeof *header))
        tw_message_refuse(peer, "is truncated or overlong");
    if (tw_unlikely(header->kind >= TW_WIRE_KINDS))
        tw_message_refuse(peer, "is of no known kind");
    tw_tally_require(peer, header->writes);
    take_credit(peer, header->delivered);
    if (header->kind == TW_WIRE_CREDIT)
        return;
    if (tw_unlikely(header->sequence != channel->delivered)) {
        if (header->sequence - channel->delivered >= tw_profile.window)
            tw_message_refuse(peer, "is out of sequence");
        keep_early(peer, header);
        return;
    }
    deliver(peer, header);
    while (channel->early && channel->early->header.sequence == channel->delivered) {
        struct tw_buffer *next = channel->early;
        channel->early = next->next;
        deliver(peer, &next->header);
        free(next);
    }
}

static void finish_receive(struct tw_fragment *op, size_t bytes)
{
    tw_message_arrive(&op->buffer->header, bytes);
    tw_fragment_submit_soon(op);
}

void tw_messages_open(void)
{
    channels = tw_calloc((size_t)tw_endpoint.config.peers, sizeof *channels);
    /* The other half of the receive queue is for fragments received in place. */
    for (size_t i = 0; i < TW_MIN(tw_pool_receives(), (tw_endpoint.limits.receives + 1) / 2); i++) {
        struct tw_fragment *op = tw_fragment_new(TW_FRAGMENT_RECEIVE, -1, finish_receive);
        op->buffer = tw_pool_take(true);
        op->buffer->header.job = 0; /* so that no page fault delays the first messages */
        tw_fragment_memory(op, &op->buffer->header, tw_endpoint.limits.wire_bytes);
        tw_fragment_submit(op);
    }
}

static void drop_list(struct tw_buffer *buffer)
{
    for (struct tw_buffer *next; buffer; buffer = next) {
        next = buffer->next;
        tw_pool_give(buffer);
    }
}

void tw_messages_close(void)
{
    for (int peer = 0; peer < tw_endpoint.config.peers; peer++) {
        drop_list(channels[peer].waiting);
        drop_list(channels[peer].early);
    }
    free(channels);
}
