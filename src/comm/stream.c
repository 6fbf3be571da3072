#include "comm/stream.h"

#include "base/hash.h"
#include "base/quota.h"
#include "base/settings.h"
#include "comm/doorbell.h"
#include "comm/standby.h"
#include "comm/wire.h"

#include <stdlib.h>

/* For each stream. A peer's limit on replies bounds what its target can be made to queue. */
enum { OP_LIMIT = 8192, SPARE_OPS = 512, PEER_OP_LIMIT = 128, REPLY_LIMIT = 256, PEER_REPLY_LIMIT = 8 };

/* A bit of tw_peer.sets: it is blocked, and is a neighbour. */
enum { AWAITS_NEIGHBOUR = 1 << TW_PEER_SETS };

struct tw_stream tw_streams[TW_STREAMS];
static atomic_uint nonempty[TW_PEER_SETS], awaiting_neighbours;

void tw_stream_open(unsigned id)
{
    struct tw_stream *stream = &tw_streams[id];
    if (stream->relays)
        return;
    struct tw_peer **relays = tw_calloc((size_t)tw_job_nodes(), sizeof *relays);
    tw_lock(&stream->lock);
    stream->relays = relays;
    tw_unlock(&stream->lock);
}

static void free_reply(struct tw_reply *reply)
{
    free(reply->destinations);
    free(reply);
}

static void release_pooled(struct tw_list *ops)
{
    TW_LIST_FOR_EACH (op, ops, struct tw_op, link)
        if (op->flags & TW_OP_POOLED)
            tw_peer_release_op(op);
}

/* Only control messages, credits, and their flushes and replies can still be here. */
static void empty_peer(struct tw_peer *peer)
{
    release_pooled(&peer->pending);
    release_pooled(&peer->unacked);
    TW_LIST_FOR_EACH (reply, &peer->replies, struct tw_reply, link) {
        release_pooled(&reply->ops);
        free_reply(reply);
    }
    if (peer->reply)
        free_reply(peer->reply);
    if (peer->staged)
        free(peer->batch);
}

void tw_streams_close(void)
{
    for (struct tw_stream *stream = tw_streams; stream < tw_streams + TW_STREAMS; stream++) {
        TW_LIST_FOR_EACH (peer, &stream->peers, struct tw_peer, link)
            empty_peer(peer);
        TW_LIST_FOR_EACH (peer, &stream->peers, struct tw_peer, link)
            free(peer);
        TW_LIST_FOR_EACH (reply, &stream->spare_replies, struct tw_reply, link)
            free_reply(reply);
        TW_LIST_FOR_EACH (op, &stream->spare_ops, struct tw_op, link)
            free(op);
        tw_table_clear(&stream->by_pe);
        free(stream->relays);
        memset(stream, 0, sizeof *stream);
    }
    for (int set = 0; set < TW_PEER_SETS; set++)
        atomic_store(&nonempty[set], 0);
    atomic_store(&awaiting_neighbours, 0);
}

/* The load pairs with the updates in add_to and remove_from. */
unsigned tw_streams_with(enum tw_peer_set set) { return atomic_load(&nonempty[set]); }
bool tw_streams_await_neighbour(void) { return atomic_load(&awaiting_neighbours); }

/* Whether one PE takes all the stream's records for the node. The control stream reports on PEs that hang, so
 * it must not depend on a third. */
static bool has_relay(unsigned id, int node)
{
    int size = tw_job_node_size(node);
    return node != tw_job.node &&
           (size == 1 || (tw_settings.relay && id != TW_STREAM_CONTROL && size <= TW_RECORD_RANKS));
}

int tw_stream_relay_of(unsigned id, int pe)
{
    int node = tw_job_node_of(pe);
    return has_relay(id, node) ? tw_job_node_pe(node, tw_job.neighbour_rank % tw_job_node_size(node)) : pe;
}

/* The digest is one-to-one. */
static uint64_t key_of(int pe) { return tw_hash(0, (uint64_t)pe); }

struct tw_peer *tw_peer_find(const struct tw_stream *stream, int pe)
{
    struct tw_table_entry *entry = tw_table_find(&stream->by_pe, key_of(pe));
    return entry ? TW_CONTAINER(entry, struct tw_peer, entry) : NULL;
}

static struct tw_peer *create_peer(struct tw_stream *stream, int pe, int ranks, struct tw_peer *relay)
{
    struct tw_peer *peer = tw_calloc(1, sizeof *peer + (size_t)ranks * sizeof *peer->carries);
    peer->stream = stream;
    peer->pe = pe;
    peer->ranks = (unsigned)ranks;
    peer->relay = relay;
    tw_table_add(&stream->by_pe, &peer->entry, key_of(pe));
    tw_list_append(&stream->peers, &peer->link);
    return peer;
}

struct tw_peer *tw_peer_route_slowly(struct tw_stream *stream, int pe, bool direct)
{
    unsigned id = (unsigned)(stream - tw_streams);
    int node = tw_job_node_of(pe);
    if (!stream->relays[node] && has_relay(id, node))
        stream->relays[node] = create_peer(stream, tw_stream_relay_of(id, pe), tw_job_node_size(node), NULL);
    struct tw_peer *relay = stream->relays[node], *own = tw_peer_find(stream, pe);
    if (relay && !direct && !tw_peer_is_active(own))
        return relay;
    return own ? own : create_peer(stream, pe, 0, relay);
}

static void add_to(struct tw_peer *peer, enum tw_peer_set set)
{
    struct tw_list *list = &peer->stream->sets[set];
    if (!list->first)
        atomic_fetch_or(&nonempty[set], 1u << tw_peer_stream_id(peer));
    tw_list_append(list, &peer->links[set]);
    peer->stream->set_sizes[set]++;
    if (set != TW_PEERS_ACTIVE)
        tw_standby_keep_deadline();
    else if (peer->relay)
        peer->relay->bypasses++;
}

static void remove_from(struct tw_peer *peer, enum tw_peer_set set)
{
    struct tw_list *list = &peer->stream->sets[set];
    tw_list_remove(list, &peer->links[set]);
    peer->stream->set_sizes[set]--;
    if (set == TW_PEERS_ACTIVE && peer->relay)
        peer->relay->bypasses--;
    else if (set == TW_PEERS_ACTIVE)
        memset(peer->carries, 0, peer->ranks * sizeof *peer->carries);
    if (!list->first)
        atomic_fetch_and(&nonempty[set], ~(1u << tw_peer_stream_id(peer)));
}

void tw_peer_update(struct tw_peer *peer)
{
    TW_ASSERT(peer->dirty || (!peer->batch && !peer->unacked.first));
    TW_ASSERT(peer->rma_count || !peer->posting.first);
    bool blocked = peer->pending.first || peer->posting.first || peer->due;
    bool held = peer->batch || peer->unacked.first;
    bool active = blocked || peer->rma_count || !tw_peer_is_acked(peer);
    unsigned sets = active << TW_PEERS_ACTIVE | held << TW_PEERS_HELD | blocked << TW_PEERS_BLOCKED;
    if (tw_unlikely(blocked) && tw_job_is_neighbour(peer->pe))
        sets |= AWAITS_NEIGHBOUR;
    unsigned changed = sets ^ peer->sets;
    peer->sets = (uint8_t)sets;
    peer->fenced &= active;
    for (int set = 0; set < TW_PEER_SETS; set++)
        if (changed >> set & 1)
            (sets >> set & 1 ? add_to : remove_from)(peer, set);
    if (tw_likely(!(changed & AWAITS_NEIGHBOUR)))
        return;
    /* Nothing announces room in a queue, so some thread must start to retry. */
    atomic_fetch_add(&awaiting_neighbours, blocked ? 1u : -1u);
    if (blocked)
        tw_doorbell_ring(tw_own_doorbell);
}

bool tw_peer_may_take_op(const struct tw_peer *peer)
{
    return peer->pooled_count < PEER_OP_LIMIT &&
           tw_quota_allows(peer->pooled_count, peer->stream->pooled_count, OP_LIMIT);
}

struct tw_op *tw_peer_take_op(struct tw_peer *peer)
{
    struct tw_stream *stream = peer->stream;
    peer->pooled_count++;
    stream->pooled_count++;
    struct tw_link *spare = tw_list_pop(&stream->spare_ops);
    struct tw_op *op = spare ? TW_CONTAINER(spare, struct tw_op, link) : tw_malloc(sizeof *op);
    stream->spare_op_count -= spare != NULL;
    op->account = peer;
    return op;
}

void tw_peer_release_op(struct tw_op *op)
{
    struct tw_peer *peer = op->account;
    struct tw_stream *stream = peer->stream;
    TW_ASSERT(peer->pooled_count > 0);
    peer->pooled_count--;
    stream->pooled_count--;
    if (op->kind == TW_OP_AM)
        free(op->am.copy);
    if (stream->spare_op_count == SPARE_OPS) {
        free(op);
        return;
    }
    stream->spare_op_count++;
    tw_list_prepend(&stream->spare_ops, &op->link);
}

bool tw_peer_may_take_reply(const struct tw_peer *peer)
{
    return peer->reply_count < PEER_REPLY_LIMIT &&
           tw_quota_allows(peer->reply_count, peer->stream->reply_count, REPLY_LIMIT);
}

bool tw_peer_take_reply(struct tw_peer *peer)
{
    struct tw_stream *stream = peer->stream;
    TW_ASSERT(peer->batch && !peer->reply);
    if (!tw_peer_may_take_reply(peer))
        return false;
    peer->reply_count++;
    stream->reply_count++;
    if (stream->spare_reply_count) {
        stream->spare_reply_count--;
        peer->reply = TW_CONTAINER(tw_list_pop(&stream->spare_replies), struct tw_reply, link);
    } else {
        peer->reply = tw_calloc(1, sizeof *peer->reply);
    }
    return true;
}

/* Few are kept, since one may have room for thousands of destinations. */
void tw_peer_release_reply(struct tw_peer *peer, struct tw_reply *reply)
{
    struct tw_stream *stream = peer->stream;
    TW_ASSERT(!reply->ops.first);
    peer->reply_count--;
    stream->reply_count--;
    if (stream->spare_reply_count == PEER_REPLY_LIMIT) {
        free_reply(reply);
        return;
    }
    reply->count = reply->bytes = 0;
    stream->spare_reply_count++;
    tw_list_prepend(&stream->spare_replies, &reply->link);
}
