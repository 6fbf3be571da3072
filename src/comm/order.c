#include "comm/order.h"

#include "comm/batch.h"
#include "comm/direct.h"
#include "comm/encode.h"
#include "comm/fabric.h"
#include "comm/shm_queue.h"
#include "job/job.h"

/* A poll gives up on a stream after this many peers that stay blocked. The next one goes on from there. */
enum { RETRIES_PER_POLL = 32 };

/* What has completed while a stream was locked. */
struct completed {
    struct tw_list with_callbacks; /* which run once it is unlocked */
    bool any, reached_zero;
};

static struct tw_op *op_of(struct tw_link *link) { return TW_CONTAINER(link, struct tw_op, link); }

/* The release pairs with tw_completion_is_done. The owner may free the operation from then on. */
static bool count_down(struct tw_completion *completion)
{
    TW_ASSERT(completion->count > 0);
    return atomic_fetch_sub_explicit(&completion->count, 1, memory_order_release) == 1;
}

/* The PE's own peer has been blocked since the flush was posted, so the relay has had nothing more for it. */
static void finish_flush_of_relay(struct tw_peer *relay, int pe)
{
    relay->carries[tw_job_node_rank(pe)] = false;
    tw_peer_find(relay->stream, pe)->awaits_relay = false;
}

static void complete(struct tw_peer *peer, struct tw_op *op, struct completed *completed)
{
    struct tw_completion *completion = op->completion;
    completed->any = true;
    if (op->kind == TW_OP_FLUSH && op->pe != peer->pe)
        finish_flush_of_relay(peer, op->pe);
    if (completion && completion->done) {
        TW_ASSERT(!(op->flags & TW_OP_POOLED));
        tw_list_append(&completed->with_callbacks, &op->link);
        return;
    }
    if (op->flags & TW_OP_POOLED)
        tw_peer_release_op(op);
    if (completion)
        completed->reached_zero |= count_down(completion);
}

static void unlock_and_call_back(struct tw_stream *stream, struct completed *completed)
{
    tw_stream_unlock(stream);
    for (struct tw_link *link; (link = tw_list_pop(&completed->with_callbacks));) {
        struct tw_completion *completion = op_of(link)->completion;
        if (count_down(completion))
            completion->done(completion);
    }
}

static void queue_next(struct tw_peer *peer, struct tw_op *op)
{
    if (!op->next)
        return;
    op->next->epoch = peer->epoch;
    tw_list_prepend(&peer->pending, &op->next->link);
    op->next = NULL;
}

/* From here on no later record can overtake the operation. It completes now, or with a reply. */
static void finish_issue(struct tw_peer *peer, struct tw_op *op, bool has_arrived,
                         struct completed *completed)
{
    bool needs_reply = (op->flags & TW_OP_ACKED) && !has_arrived;
    queue_next(peer, op);
    if ((op->flags & TW_OP_URGENT) && !has_arrived)
        peer->due = TW_MAX(peer->due, needs_reply ? TW_DUE_REPLY : TW_DUE_SEND);
    if (needs_reply && peer->dirty)
        tw_list_append(&peer->unacked, &op->link);
    else if (needs_reply && peer->replies.last)
        tw_list_append(&TW_CONTAINER(peer->replies.last, struct tw_reply, link)->ops, &op->link);
    else
        complete(peer, op, completed);
}

static bool goes_by_shm_queue(const struct tw_op *op) { return op->kind == TW_OP_AM && tw_heap_of[op->pe]; }

/* RMA can overtake records, so after a fence it waits until they have been acknowledged. */
static bool may_start_rma(struct tw_peer *peer)
{
    peer->fenced &= !tw_peer_is_acked(peer);
    if (peer->fenced)
        peer->due = TW_DUE_REPLY;
    return !peer->fenced;
}

static void post(struct tw_peer *peer, struct tw_op *op, struct completed *completed);

/* A relay's flush for another PE lets that PE's own peer go on. */
static struct tw_op *new_flush(struct tw_peer *peer, int pe, struct tw_completion *completion)
{
    struct tw_op *op = tw_peer_take_op(peer);
    tw_op_init(op, TW_OP_FLUSH, TW_OP_ACKED | TW_OP_URGENT | TW_OP_POOLED, tw_peer_stream_id(peer), pe,
               completion);
    return op;
}

/* What went to the PE through its relay comes before any later record, and before RMA that follows a fence.
 * A flush need not wait, since its caller flushes the relay too. */
static bool may_bypass_relay(struct tw_peer *peer, const struct tw_op *op, struct completed *completed)
{
    if (peer->awaits_relay)
        return false;
    struct tw_peer *relay = tw_peer_carrier(peer->stream, peer->pe);
    if (!relay || op->kind == TW_OP_FLUSH ||
        ((op->flags & TW_OP_RMA) && relay->epoch == op->epoch && !relay->fenced))
        return true;
    TW_TRACE("stream %u: PE %d is reached directly once its relay, PE %d, has replied", op->stream, peer->pe,
             relay->pe);
    peer->awaits_relay = true;
    post(relay, new_flush(relay, peer->pe, NULL), completed);
    return !peer->awaits_relay;
}

static void finish_fragment(struct tw_net_completion *net);

static void queue_fragments(struct tw_peer *peer, struct tw_op *op)
{
    op->posting = true;
    tw_list_append(&peer->posting, &op->link);
}

/* Whether the provider keeps whatever is posted later behind this RMA. */
static bool is_ordered(const struct tw_op *op)
{
    return tw_fabric.orders_puts && (op->kind == TW_OP_PUT || op->kind == TW_OP_FLUSH) && !op->offloaded;
}

static void start_rma(struct tw_peer *peer, struct tw_op *op)
{
    op->fragments = 0;
    op->borrows = false;
    op->net.done = finish_fragment;
    peer->rma_count++;
    peer->unordered_count += !is_ordered(op);
    queue_fragments(peer, op);
}

static void flush_injects(struct tw_peer *peer)
{
    struct tw_op *op = new_flush(peer, peer->pe, NULL);
    op->flags = TW_OP_RMA | TW_OP_POOLED;
    op->peer = peer;
    peer->injects = TW_INJECTS_NONE;
    start_rma(peer, op);
}

/* True once the operation can leave the pending queue. */
static bool try_issue(struct tw_peer *peer, struct tw_op *op, struct completed *completed)
{
    if (tw_unlikely(peer->injects) &&
        (op->kind == TW_OP_FLUSH || (op->epoch != peer->epoch && !tw_fabric.orders_puts)))
        flush_injects(peer);
    if ((tw_unlikely(peer->relay) && !may_bypass_relay(peer, op, completed)) ||
        !tw_peer_pass_fence(peer, op->epoch))
        return false;
    if (op->flags & TW_OP_RMA)
        return may_start_rma(peer);
    if (op->kind == TW_OP_FLUSH)
        return peer->rma_count == 0;
    return goes_by_shm_queue(op) ? tw_shm_queue_write(op) : tw_encode(peer, op);
}

/* A put whose source the transport has copied is complete for its owner. The record goes on alone. */
static void finish_posting(struct tw_peer *peer, struct tw_op *op, struct completed *completed)
{
    op->posting = false;
    if (is_ordered(op))
        queue_next(peer, op);
    if (op->kind != TW_OP_PUT || !(op->flags & TW_OP_POOLED) || op->borrows || !op->completion)
        return;
    TW_ASSERT(!(op->flags & TW_OP_ACKED));
    count_down(op->completion);
    op->completion = NULL;
    completed->any = true;
}

static void issue_pending(struct tw_peer *peer, struct completed *completed)
{
    while (peer->pending.first && try_issue(peer, op_of(peer->pending.first), completed)) {
        struct tw_op *op = op_of(tw_list_pop(&peer->pending));
        if (op->flags & TW_OP_RMA)
            start_rma(peer, op);
        else
            finish_issue(peer, op, goes_by_shm_queue(op), completed);
    }
}

/* Posting an operation's last fragment may let pending ones go. */
static void advance(struct tw_peer *peer, struct completed *completed)
{
    if (tw_unlikely(peer->injects == TW_INJECTS_DUE))
        flush_injects(peer);
    for (;;) {
        issue_pending(peer, completed);
        if (!peer->posting.first || !tw_direct_post(op_of(peer->posting.first)))
            break;
        finish_posting(peer, op_of(tw_list_pop(&peer->posting)), completed);
    }
    tw_batch_commit(peer);
}

static void finish_fragment(struct tw_net_completion *net)
{
    struct tw_op *op = TW_CONTAINER(net, struct tw_op, net);
    struct tw_stream *stream = &tw_streams[op->stream];
    struct completed completed = { 0 };
    tw_stream_lock(stream);
    struct tw_peer *peer = op->peer;
    TW_ASSERT(op->fragments > 0 && peer->rma_count > 0);
    if (--op->fragments == 0 && !op->posting) {
        if (tw_direct_must_repeat(op)) {
            queue_fragments(peer, op);
        } else {
            bool has_arrived = op->kind != TW_OP_PUT || tw_fabric.puts_arrive;
            peer->rma_count--;
            peer->unordered_count -= !is_ordered(op);
            peer->dirty |= !has_arrived;
            if (!peer->rma_count) /* the injects before it have left too */
                peer->injects_left = TW_INJECT_WINDOW;
            finish_issue(peer, op, has_arrived, &completed);
        }
    }
    advance(peer, &completed);
    unlock_and_call_back(stream, &completed);
}

/* Only a poll advances a queue that is not empty, so that posting completes nobody else's operation. */
static void post(struct tw_peer *peer, struct tw_op *op, struct completed *completed)
{
    op->peer = peer;
    op->epoch = atomic_load_explicit(&peer->stream->epoch, memory_order_relaxed);
    tw_list_append(&peer->pending, &op->link);
    if (peer->pending.first == &op->link)
        advance(peer, completed);
}

/* A relay copies an active message, and may have to hold it. */
static bool is_direct(const struct tw_op *op)
{
    return (op->flags & TW_OP_RMA) || (op->kind == TW_OP_AM && op->local.left > TW_AM_RELAYED_BYTES);
}

TW_FLATTEN bool tw_op_post(struct tw_op *op)
{
    struct tw_stream *stream = &tw_streams[op->stream];
    struct completed completed = { 0 };
    tw_stream_lock(stream);
    struct tw_peer *peer = tw_peer_route(stream, op->pe, is_direct(op));
    tw_peer_carry(peer, op->pe);
    for (struct tw_op *next = op->next; next; next = next->next)
        next->peer = peer; /* it may be expedited before it is issued */
    post(peer, op, &completed);
    tw_stream_unlock(stream);
    TW_LIST_FOR_EACH (each, &completed.with_callbacks, struct tw_op, link)
        completed.reached_zero |= count_down(each->completion);
    return completed.reached_zero;
}

void tw_op_expedite(struct tw_op *op)
{
    struct tw_stream *stream = &tw_streams[op->stream];
    tw_stream_lock(stream);
    struct tw_peer *peer = op->peer;
    op->flags |= TW_OP_URGENT;
    if (peer->unacked.first) {
        peer->due = TW_DUE_REPLY;
        tw_batch_commit(peer);
    }
    tw_stream_unlock(stream);
}

struct tw_op *tw_op_take(unsigned id, int pe, bool rma, bool force)
{
    struct tw_stream *stream = &tw_streams[id];
    tw_stream_lock(stream);
    struct tw_peer *peer = tw_peer_route(stream, pe, rma);
    struct tw_op *op = force || tw_peer_may_take_op(peer) ? tw_peer_take_op(peer) : NULL;
    tw_stream_unlock(stream);
    return op;
}

bool tw_op_may_take(unsigned id, int pe)
{
    struct tw_stream *stream = &tw_streams[id];
    if (!tw_stream_is_blocked(id))
        return true;
    tw_stream_lock(stream);
    bool may = tw_peer_may_take_op(tw_peer_route(stream, pe, false));
    tw_stream_unlock(stream);
    return may;
}

void tw_stream_fence(unsigned id)
{
    atomic_fetch_add_explicit(&tw_streams[id].epoch, 1, memory_order_relaxed);
}

/* A waiting thread has at most two of these for each PE. */
static void flush(struct tw_peer *peer, struct tw_completion *completion)
{
    if (!tw_peer_is_active(peer))
        return;
    atomic_fetch_add_explicit(&completion->count, 1, memory_order_relaxed);
    post(peer, new_flush(peer, peer->pe, completion), &(struct completed){ 0 });
}

void tw_stream_flush_pes(unsigned id, const int *pes, size_t count, struct tw_completion *completion)
{
    struct tw_stream *stream = &tw_streams[id];
    tw_stream_lock(stream);
    for (size_t i = 0; i < count; i++) {
        flush(tw_peer_carrier(stream, pes[i]), completion);
        flush(tw_peer_find(stream, pes[i]), completion);
    }
    tw_stream_unlock(stream);
}

void tw_stream_flush_except(unsigned id, int skipped_pe, struct tw_completion *completion)
{
    struct tw_stream *stream = &tw_streams[id];
    tw_stream_lock(stream);
    TW_PEERS_FOR_EACH (peer, stream, TW_PEERS_ACTIVE)
        if (peer->pe != skipped_pe)
            flush(peer, completion);
    tw_stream_unlock(stream);
}

bool tw_stream_is_idle(unsigned id) { return !tw_stream_has(id, TW_PEERS_ACTIVE); }

bool tw_stream_is_blocked(unsigned id) { return tw_stream_has(id, TW_PEERS_BLOCKED); }

bool tw_stream_is_clear(unsigned id, int pe)
{
    struct tw_stream *stream = &tw_streams[id];
    if (tw_stream_is_idle(id))
        return true;
    tw_stream_lock(stream);
    bool clear =
        !stream->open_count && !tw_peer_carrier(stream, pe) && !tw_peer_is_active(tw_peer_find(stream, pe));
    tw_stream_unlock(stream);
    return clear;
}

bool tw_stream_has_records_for(unsigned id, int pe)
{
    struct tw_stream *stream = &tw_streams[id];
    if (tw_stream_is_idle(id))
        return false;
    tw_stream_lock(stream);
    const struct tw_peer *own = tw_peer_find(stream, pe), *relay = tw_peer_carrier(stream, pe);
    bool has_records = (own && own->has_records) || (relay && relay->has_records);
    tw_stream_unlock(stream);
    return has_records;
}

void tw_stream_request_acks(unsigned id)
{
    struct tw_stream *stream = &tw_streams[id];
    tw_stream_lock(stream);
    TW_PEERS_FOR_EACH (peer, stream, TW_PEERS_ACTIVE) {
        peer->due = TW_DUE_REPLY;
        peer->injects = peer->injects ? TW_INJECTS_DUE : TW_INJECTS_NONE;
        tw_batch_commit(peer);
    }
    tw_stream_unlock(stream);
}

/* Each peer has about one turn: advancing one may also add or remove its relay. Returns whether any left. */
static bool retry_blocked(struct tw_stream *stream, struct completed *completed)
{
    struct tw_list *blocked = &stream->sets[TW_PEERS_BLOCKED];
    bool freed = false;
    for (unsigned turns = stream->blocked_count, failures = 0;
         turns && blocked->first && failures < RETRIES_PER_POLL; turns--) {
        struct tw_link *link = blocked->first;
        advance(TW_CONTAINER(link, struct tw_peer, links[TW_PEERS_BLOCKED]), completed);
        if (blocked->first == link) {
            tw_list_append(blocked, tw_list_pop(blocked));
            failures++;
        } else {
            freed = true;
        }
    }
    return freed;
}

bool tw_ops_progress(void)
{
    bool moved = false;
    tw_batches_note_poll();
    TW_STREAMS_FOR_EACH (stream, TW_PEERS_BLOCKED) {
        struct completed completed = { 0 };
        tw_stream_lock(stream);
        moved |= retry_blocked(stream, &completed);
        moved |= completed.any;
        unlock_and_call_back(stream, &completed);
    }
    return moved;
}

bool tw_ops_take_reply(unsigned id, int pe, const char *data, size_t bytes)
{
    if (id >= TW_STREAMS)
        return false;
    struct tw_stream *stream = &tw_streams[id];
    struct completed completed = { 0 };
    struct tw_list acked = { 0 };
    tw_stream_lock(stream);
    struct tw_peer *peer = tw_peer_find(stream, pe);
    bool expected = peer && tw_batch_take_reply(peer, data, bytes, &acked);
    if (expected) {
        TW_LIST_FOR_EACH (op, &acked, struct tw_op, link)
            complete(peer, op, &completed);
        advance(peer, &completed);
    }
    unlock_and_call_back(stream, &completed);
    return expected;
}
