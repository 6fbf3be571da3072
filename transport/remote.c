#include "transport/remote.h"

#include "base/quota.h"
#include "transport/keys.h"
#include "transport/message.h"
#include "transport/profile.h"
#include "transport/segment.h"

enum { REQUEST_LIMIT = 256 };

static size_t awaited_keys;

static void request_key(struct tw_connection *connection, unsigned segment, struct tw_chunk chunk)
{
    /* The cache cannot evict an awaited key, so half of it is left to known ones. */
    if (awaited_keys >= TW_KEY_LIMIT / 2 ||
        !tw_quota_allows(connection->awaited_keys, awaited_keys, REQUEST_LIMIT))
        return;
    awaited_keys++;
    connection->awaited_keys++;
    tw_keys_add(connection->peer, chunk.number);
    tw_message_send_control(
        connection, TW_WIRE_KEY_REQUEST,
        &(struct tw_wire_control){ .segment = segment, .offset = chunk.start, .bytes = 1 });
}

bool tw_remote_find(struct tw_net_target target, struct tw_remote *remote)
{
    struct tw_chunk chunk = tw_segment_chunk(target.segment, target.offset);
    size_t into = target.offset - chunk.start, room = chunk.end - target.offset;
    if (!tw_endpoint.limits.provider_keys && !tw_endpoint.limits.virtual_addresses) {
        *remote = (struct tw_remote){ into, tw_endpoint_key(chunk.number), room };
        return true;
    }
    const struct tw_key *key = tw_keys_find(target.peer, chunk.number);
    if (!key)
        request_key(tw_connection_of(target.peer), target.segment, chunk);
    if (!key || !key->known)
        return false;
    *remote = (struct tw_remote){ key->address + into, key->key, room };
    return true;
}

/* The number of the chunk that starts where the message says. */
static unsigned checked_chunk(const struct tw_connection *connection, const struct tw_wire_control *control)
{
    if (!tw_segment_contains(control->segment, control->offset, 1, false) ||
        tw_segment_chunk(control->segment, control->offset).start != control->offset)
        tw_connection_reject(connection, "names a registration that cannot exist");
    return tw_segment_chunk(control->segment, control->offset).number;
}

static void handle_request(struct tw_connection *connection, const struct tw_wire_control *request)
{
    checked_chunk(connection, request);
    char *start = tw_segment_resolve(connection, request, false);
    struct tw_wire_control reply = *request;
    reply.address = tw_endpoint.limits.virtual_addresses ? (uintptr_t)start : 0;
    reply.key = tw_segment_key(request->segment, request->offset);
    tw_message_send_control(connection, TW_WIRE_KEY_REPLY, &reply);
}

static void handle_reply(struct tw_connection *connection, const struct tw_wire_control *reply)
{
    struct tw_key *key = tw_keys_find(connection->peer, checked_chunk(connection, reply));
    if (!key || key->known)
        tw_connection_reject(connection, "brings a key that was not requested");
    key->address = reply->address;
    key->key = reply->key;
    key->known = true;
    connection->awaited_keys--;
    awaited_keys--;
}

void tw_remote_open(void)
{
    awaited_keys = 0;
    tw_keys_open();
    if (!tw_profile.rma)
        return;
    tw_message_set_handler(TW_WIRE_KEY_REQUEST, handle_request);
    tw_message_set_handler(TW_WIRE_KEY_REPLY, handle_reply);
}

void tw_remote_close(void) { tw_keys_close(); }
