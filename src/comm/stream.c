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
TW_THREAD_LOCAL char tw_stream_thread;
_Alignas(TW_CACHE_LINE) _Atomic uint64_t tw_stream_bits[TW_PEER_SETS * TW_STREAM_WORDS];
static atomic_uint awaiting_neighbours;
static atomic_size_t shared_staged_bytes;

void tw_stream_open(unsigned id)
{
    struct tw_stream *stream = &tw_streams[id];
    if (stream->relays)
        return;
    struct tw_peer **relays = tw_calloc_lines((size_t)tw_job_nodes() * sizeof *relays);
    tw_stream_lock(stream);
    stream->relays = relays;
    stream->bits = &tw_stream_bits[id / 64];
    stream->bit = UINT64_C(1) << id % 64;
    stream->staged_bytes = id >= TW_STREAM_PRIVATE ? &stream->own_staged_bytes : &shared_staged_bytes;
    tw_stream_unlock(stream);
}

void tw_stream_open_for_rma(unsigned id)
{
    struct tw_stream *stream = &tw_streams[id];
    if (id >= TW_STREAM_CONTEXTS && stream->relays)
        return;
    tw_stream_open(id);
    bool is_direct = tw_fabric.lone_operations;
    struct tw_net_context *context =
        is_direct ? tw_net_context(id < TW_STREAM_CONTEXTS ? 0 : 1 + id - TW_STREAM_CONTEXTS) : NULL;
    tw_stream_lock(stream);
    stream->net_context = context;
    atomic_store_explicit(&stream->is_direct, is_direct, memory_order_relaxed);
    tw_stream_unlock(stream);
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
        if (!stream->relays && !stream->epoch) /* its pages are still untouched */
            continue;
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
    memset(tw_stream_bits, 0, sizeof tw_stream_bits);
    atomic_store(&awaiting_neighbours, 0);
    atomic_store(&shared_staged_bytes, 0);
}

struct tw_stream *tw_next_stream_with(enum tw_peer_set set, unsigned id)
{
    for (; id < TW_STREAMS; id = (id | 63) + 1) {
        uint64_t bits = atomic_load(&tw_stream_bits[set * TW_STREAM_WORDS + id / 64]) >> id % 64;
        if (bits)
            return &tw_streams[id + (unsigned)__builtin_ctzll(bits)];
    }
    return NULL;
}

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
    struct tw_peer *peer = tw_calloc_lines(sizeof *peer + (size_t)ranks * sizeof *peer->carries);
    peer->stream = stream;
    peer->pe = peer->ready_pe = pe;
    peer->injects_left = TW_INJECT_WINDOW;
    peer->ranks = (unsigned)ranks;
    peer->relay = relay;
    tw_table_add(&stream->by_pe, &peer->entry, key_of(pe));
    tw_list_append(&stream->peers, &peer->link);
    return peer;
}

/* Nothing orders a record after RMA that no fence has followed. */
static bool may_be_overtaken(const struct tw_peer *own)
{
    return !tw_peer_is_active(own) ||
           (!tw_peer_is_blocked(own) && tw_peer_is_acked(own) && !own->spans_fence &&
            own->epoch == atomic_load_explicit(&own->stream->epoch, memory_order_relaxed));
}

struct tw_peer *tw_peer_route_slowly(struct tw_stream *stream, int pe, bool direct)
{
    unsigned id = tw_stream_id(stream);
    int node = tw_job_node_of(pe);
    if (!stream->relays[node] && has_relay(id, node))
        stream->relays[node] = create_peer(stream, tw_stream_relay_of(id, pe), tw_job_node_size(node), NULL);
    struct tw_peer *relay = stream->relays[node], *own = tw_peer_find(stream, pe);
    if (relay && !direct && may_be_overtaken(own))
        return relay;
    return own ? own : create_peer(stream, pe, 0, relay);
}

TW_INLINE void add_to(struct tw_peer *peer, enum tw_peer_set set)
{
    tw_peer_list(peer->stream, peer, set);
    peer->stream->blocked_count += set == TW_PEERS_BLOCKED;
    if (set != TW_PEERS_ACTIVE)
        tw_standby_keep_deadline();
}

TW_INLINE void remove_from(struct tw_peer *peer, enum tw_peer_set set)
{
    struct tw_stream *stream = peer->stream;
    tw_list_remove(&stream->sets[set], &peer->links[set]);
    if (set == TW_PEERS_ACTIVE && peer->relay)
        peer->relay->bypasses--;
    else if (set == TW_PEERS_ACTIVE)
        memset(peer->carries, 0, peer->ranks * sizeof *peer->carries);
    stream->blocked_count -= set == TW_PEERS_BLOCKED;
    if (!stream->sets[set].first)
        tw_stream_flip_bit(stream, set);
}

void tw_peer_update(struct tw_peer *peer)
{
    TW_ASSERT(peer->dirty || (!peer->batch && !peer->unacked.first));
    TW_ASSERT(peer->rma_count >= peer->unordered_count && (peer->rma_count || !peer->posting.first));
    bool blocked = peer->pending.first || peer->posting.first || peer->due || peer->injects == TW_INJECTS_DUE;
    bool held = peer->batch || peer->unacked.first, acked = tw_peer_is_acked(peer);
    bool active = blocked || peer->rma_count || peer->injects || !acked;
    unsigned sets = active << TW_PEERS_ACTIVE | held << TW_PEERS_HELD | blocked << TW_PEERS_BLOCKED;
    if (tw_unlikely(blocked) && tw_job_is_neighbour(peer->pe))
        sets |= AWAITS_NEIGHBOUR;
    unsigned changed = sets ^ peer->sets;
    peer->sets = (uint8_t)sets;
    peer->fenced &= !acked;
    peer->has_records &= !acked;
    peer->spans_fence &= active;
    peer->ready_pe = blocked || peer->fenced || !peer->injects_left ? -1 : peer->pe;
    for (int set = 0; changed && set < TW_PEER_SETS; set++) {
        if ((changed & sets) >> set & 1)
            add_to(peer, set);
        else if (changed >> set & 1)
            remove_from(peer, set);
    }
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
        peer->reply = tw_calloc_lines(sizeof *peer->reply);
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
