#include "comm/stream.h"

#include "base/quota.h"
#include "comm/doorbell.h"
#include "comm/standby.h"
#include "job/job.h"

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
    if (stream->peers)
        return;
    struct tw_peer **peers = tw_calloc((size_t)tw_job.pes, sizeof *peers);
    tw_lock(&stream->lock);
    stream->peers = peers;
    tw_unlock(&stream->lock);
}

static void free_reply(struct tw_reply *reply)
{
    free(reply->destinations);
    free(reply);
}

/* Only control messages, and their replies, can still be here. */
static void free_peer(struct tw_peer *peer)
{
    TW_LIST_FOR_EACH (op, &peer->pending, struct tw_op, link)
        if (op->flags & TW_OP_POOLED)
            tw_peer_release_op(peer, op);
    TW_LIST_FOR_EACH (reply, &peer->replies, struct tw_reply, link)
        free_reply(reply);
    if (peer->reply)
        free_reply(peer->reply);
    if (peer->staged)
        free(peer->batch);
    free(peer);
}

void tw_streams_close(void)
{
    for (struct tw_stream *stream = tw_streams; stream < tw_streams + TW_STREAMS; stream++) {
        for (int pe = 0; stream->peers && pe < tw_job.pes; pe++)
            if (stream->peers[pe])
                free_peer(stream->peers[pe]);
        TW_LIST_FOR_EACH (reply, &stream->spare_replies, struct tw_reply, link)
            free_reply(reply);
        TW_LIST_FOR_EACH (op, &stream->spare_ops, struct tw_op, link)
            free(op);
        free(stream->peers);
        memset(stream, 0, sizeof *stream);
    }
    for (int set = 0; set < TW_PEER_SETS; set++)
        atomic_store(&nonempty[set], 0);
    atomic_store(&awaiting_neighbours, 0);
}

/* The load pairs with the updates in add_to and remove_from. */
unsigned tw_streams_with(enum tw_peer_set set) { return atomic_load(&nonempty[set]); }
bool tw_streams_await_neighbour(void) { return atomic_load(&awaiting_neighbours); }

struct tw_peer *tw_peer_create(struct tw_stream *stream, int pe)
{
    struct tw_peer *peer = stream->peers[pe] = tw_calloc(1, sizeof *peer);
    peer->stream = stream;
    peer->pe = pe;
    return peer;
}

static void add_to(struct tw_peer *peer, enum tw_peer_set set)
{
    struct tw_list *list = &peer->stream->sets[set];
    if (!list->first)
        atomic_fetch_or(&nonempty[set], 1u << tw_peer_stream_id(peer));
    tw_list_append(list, &peer->links[set]);
    if (set != TW_PEERS_ACTIVE)
        tw_standby_keep_deadline();
}

static void remove_from(struct tw_peer *peer, enum tw_peer_set set)
{
    struct tw_list *list = &peer->stream->sets[set];
    tw_list_remove(list, &peer->links[set]);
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
    if (!stream->spare_op_count)
        return tw_malloc(sizeof(struct tw_op));
    stream->spare_op_count--;
    return TW_CONTAINER(tw_list_pop(&stream->spare_ops), struct tw_op, link);
}

void tw_peer_release_op(struct tw_peer *peer, struct tw_op *op)
{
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
