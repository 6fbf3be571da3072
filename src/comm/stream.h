/* Streams, and what each knows of a peer. Private to src/comm.
 *
 * A peer is a PE that the stream sends to. Records for another node go to its relay: the PE there with this
 * PE's node rank, modulo the node's size. RMA goes straight to its target, which is then a peer of its own.
 * Records for it that must not overtake what it has outstanding bypass the relay too.
 *
 * Private contexts have a stream each, as far as those last, and the others share a few. A peer's record is
 * made at first use. A stream's lock guards it and its peers. Nobody waits, polls or calls a completion while
 * holding that lock.
 */
#pragma once

#include "base/biased_lock.h"
#include "base/error.h"
#include "base/table.h"
#include "comm/fabric.h"
#include "comm/op.h"
#include "job/job.h"

/* Where fetched data goes. */
struct tw_destination {
    char *address;
    ptrdiff_t stride;
    uint32_t bytes, count;
};

/* A reply that a batch has asked for. */
struct tw_reply {
    struct tw_link link;
    struct tw_list ops; /* which it completes */
    struct tw_destination *destinations;
    uint32_t count, capacity, bytes;
};

/* The lists of peers that a stream keeps, so that nothing has to scan all of them. */
enum tw_peer_set {
    TW_PEERS_ACTIVE,  /* something is not known to be complete: a flush looks at these */
    TW_PEERS_HELD,    /* a batch, or the request for a reply, waits for its deadline */
    TW_PEERS_BLOCKED, /* something waits for a resource: each poll retries these */
    TW_PEER_SETS,
};

/* What is to be done as soon as there is a buffer for it. */
enum tw_due { TW_DUE_NOTHING, TW_DUE_SEND, TW_DUE_REPLY };

/* A TCP provider queues injects without limit. So after this many, a put is an operation, with its quota. */
enum { TW_INJECT_WINDOW = 4096 };

/* Injected puts that no flush has been posted for. */
enum tw_injects { TW_INJECTS_NONE, TW_INJECTS_POSTED, TW_INJECTS_DUE /* the next poll flushes them */ };

/* An operation passes through `pending`, `posting` if it is RMA, `unacked`, and a reply's list, in that
 * order. It skips those that it does not need. The peer is in a set when:
 *
 *   BLOCKED   `pending` or `posting` is not empty, or something is due
 *   HELD      it has a `batch`, or `unacked` is not empty. Either implies `dirty`
 *   ACTIVE    it is blocked or `dirty`, or has `injects`, RMA or `replies` outstanding */
struct tw_peer {
    char *cursor, *limit;   /* the room left in the open batch; equal if there is none */
    struct tw_reply *reply; /* of the open batch, if it fetches */
    struct tw_list pending; /* not wholly issued; the first holds up the rest */
    unsigned epoch;         /* the stream's, when the last operation was issued */
    unsigned bypasses;      /* in a relay: how many of the peers that have it as theirs are active */
    struct tw_stream *stream;

    int pe;
    int ready_pe; /* the same, or -1 while it is blocked or `fenced`, or has no injects left */
    char *batch;
    uint64_t opened_ns; /* the earliest that the batch may have been opened; 0 until a deadline has seen it */
    bool staged;        /* the batch is in a small private buffer, and not yet in one of the transport's */
    bool dirty;         /* something has been issued that no reply has been asked for */
    bool has_records;   /* some of what has not been acknowledged is a record */
    bool fenced;        /* RMA could overtake something from before the last fence */
    bool spans_fence;   /* it has been active since before the last fence */
    uint8_t due, sets, injects;
    unsigned rma_count, reply_count, pooled_count;
    unsigned unordered_count; /* of the RMA, what later operations could overtake */
    unsigned injects_left;    /* where the provider would queue any number: until an operation has left it */
    struct tw_net_rkey rkey;  /* of the last inject */
    struct tw_list posting;   /* RMA with fragments left to post */
    struct tw_list unacked;   /* to be completed by the next reply that is asked for */
    struct tw_list replies;   /* asked for, oldest first */
    struct tw_link links[TW_PEER_SETS];

    struct tw_table_entry entry;
    struct tw_link link;
    struct tw_peer *relay; /* NULL unless another PE relays for this one */
    bool awaits_relay;     /* its first pending operation waits for a flush of that relay */

    /* In a relay, by node rank: whether something that was routed through it may be outstanding. */
    unsigned ranks;
    bool carries[];
};

struct tw_stream {
    _Alignas(TW_CACHE_LINE) struct tw_biased_lock lock;
    atomic_uint epoch;       /* counts fences */
    atomic_bool is_direct;   /* short puts and gets go by RMA, if they are lone (burst.h) */
    struct tw_peer **relays; /* by node; NULL until used, and for a node whose PEs are each sent their own */
    struct tw_net_context *net_context;
    const void *_Atomic owner; /* the tw_stream_thread of the one thread that uses it, if there is one */
    atomic_size_t *staged_bytes, own_staged_bytes; /* a private stream has a limit of its own */
    _Atomic uint64_t *bits;                        /* its word of the first set in tw_stream_bits */
    uint64_t bit;
    struct tw_table by_pe;
    struct tw_list peers, sets[TW_PEER_SETS];
    unsigned blocked_count;
    unsigned open_count, unstaged_count, reply_count, pooled_count;
    atomic_uint sessions;
    uint64_t sent_alone_ns;             /* when an operation last left without waiting for others */
    uint64_t sent_bytes;                /* of records */
    uint64_t expired_ns, expired_bytes; /* at the last deadline: the time, and the bytes of records so far */
    bool is_flowing;                    /* set only while the deadline sends its batches */
    struct tw_list spare_replies, spare_ops;
    unsigned spare_reply_count, spare_op_count;
    struct tw_peer *recent[64]; /* that have had an inject, by the low bits of their PEs */
};
extern struct tw_stream tw_streams[TW_STREAMS] TW_HIDDEN;

extern TW_THREAD_LOCAL char tw_stream_thread TW_HIDDEN;

TW_INLINE void tw_stream_lock(struct tw_stream *stream) { tw_biased_lock(&stream->lock); }
TW_INLINE void tw_stream_unlock(struct tw_stream *stream) { tw_biased_unlock(&stream->lock); }
TW_INLINE unsigned tw_stream_id(const struct tw_stream *stream) { return (unsigned)(stream - tw_streams); }

TW_INLINE bool tw_stream_is_direct(const struct tw_stream *stream)
{
    return atomic_load_explicit(&stream->is_direct, memory_order_relaxed);
}

/* Makes a stream usable, unless it is. Not thread-safe for one stream. */
void tw_stream_open(unsigned id);
void tw_streams_close(void);

/* The same for a context's stream, once the fabric is open. */
void tw_stream_open_for_rma(unsigned id);

/* The PE to which the stream sends its records for a PE: that one's relay, or itself. */
int tw_stream_relay_of(unsigned id, int pe);

/* A bit for each stream whose set is not empty. The three functions that read it need no lock. Their loads
 * pair with the updates in stream.c. */
enum { TW_STREAM_WORDS = (TW_STREAMS + 63) / 64 };
extern _Atomic uint64_t tw_stream_bits[TW_PEER_SETS * TW_STREAM_WORDS] TW_HIDDEN;

TW_INLINE bool tw_stream_has(unsigned id, enum tw_peer_set set)
{
    return atomic_load(&tw_stream_bits[set * TW_STREAM_WORDS + id / 64]) >> id % 64 & 1;
}

TW_INLINE bool tw_any_stream_has(enum tw_peer_set set)
{
    _Static_assert(TW_STREAM_WORDS == 3, "every word is read");
    _Atomic uint64_t *words = &tw_stream_bits[(size_t)set * TW_STREAM_WORDS];
    return atomic_load(&words[0]) | atomic_load(&words[1]) | atomic_load(&words[2]);
}

/* The first such stream from this id on, or NULL. */
struct tw_stream *tw_next_stream_with(enum tw_peer_set set, unsigned id);

#define TW_STREAMS_FOR_EACH(stream, set)                                                                 \
    for (struct tw_stream *stream = tw_any_stream_has(set) ? tw_next_stream_with(set, 0) : NULL; stream; \
         stream = tw_next_stream_with(set, tw_stream_id(stream) + 1))

/* Without a lock: whether an active message waits for room in a neighbour's queue. */
bool tw_streams_await_neighbour(void);

/* The rest need the stream's lock. */

#define TW_PEERS_FOR_EACH(peer, stream, set) \
    TW_LIST_FOR_EACH (peer, &(stream)->sets[set], struct tw_peer, links[set])

TW_INLINE struct tw_peer **tw_stream_recent(struct tw_stream *stream, int pe)
{
    return &stream->recent[(unsigned)pe % TW_COUNT(stream->recent)];
}

/* The PE's own record, or NULL. */
struct tw_peer *tw_peer_find(const struct tw_stream *stream, int pe);

/* The peer through which an operation for the PE goes now. One that is direct needs no relay. */
struct tw_peer *tw_peer_route_slowly(struct tw_stream *stream, int pe, bool direct);

TW_INLINE struct tw_peer *tw_peer_route(struct tw_stream *stream, int pe, bool direct)
{
    struct tw_peer *relay = stream->relays[tw_job_node_of(pe)];
    return tw_likely(relay && (relay->pe == pe || (!direct && !relay->bypasses)))
               ? relay
               : tw_peer_route_slowly(stream, pe, direct);
}

/* Call for each operation that takes the route. */
TW_INLINE void tw_peer_carry(struct tw_peer *peer, int pe)
{
    if (peer->pe != pe)
        peer->carries[tw_job_node_rank(pe)] = true;
}

TW_INLINE bool tw_peer_is_active(const struct tw_peer *peer)
{
    return peer && (peer->sets >> TW_PEERS_ACTIVE & 1);
}

/* The PE's relay, if that is another PE and may have something outstanding for it. Otherwise NULL. */
TW_INLINE struct tw_peer *tw_peer_carrier(const struct tw_stream *stream, int pe)
{
    struct tw_peer *relay = stream->relays[tw_job_node_of(pe)];
    return tw_peer_is_active(relay) && relay->pe != pe && relay->carries[tw_job_node_rank(pe)] ? relay : NULL;
}

TW_INLINE bool tw_peer_is_blocked(const struct tw_peer *peer) { return peer->sets >> TW_PEERS_BLOCKED & 1; }
TW_INLINE unsigned tw_peer_stream_id(const struct tw_peer *peer) { return tw_stream_id(peer->stream); }

/* Whether every record and finished RMA operation has been acknowledged. */
TW_INLINE bool tw_peer_is_acked(const struct tw_peer *peer) { return !peer->dirty && !peer->replies.first; }

/* Whether an operation of this epoch may be issued. Records are executed in order, so a fence costs something
 * only where RMA comes after it, or RMA that the provider does not order comes before it. */
TW_INLINE bool tw_peer_pass_fence(struct tw_peer *peer, unsigned epoch)
{
    if (peer->epoch == epoch)
        return true;
    if (peer->unordered_count || peer->posting.first || (peer->injects && !tw_fabric.orders_puts))
        return false;
    peer->epoch = epoch;
    peer->fenced = !tw_peer_is_acked(peer) && (peer->has_records || !tw_fabric.orders_puts);
    peer->spans_fence = tw_peer_is_active(peer);
    return true;
}

/* After any change but an append to an open batch: moves the peer to the sets that its state calls for. */
void tw_peer_update(struct tw_peer *peer);

/* The parts of that which enter a set, and which change the stream's bit for it. */
TW_INLINE void tw_stream_flip_bit(const struct tw_stream *stream, enum tw_peer_set set)
{
    atomic_fetch_xor(stream->bits + (size_t)set * TW_STREAM_WORDS, stream->bit);
}

TW_INLINE void tw_peer_list(struct tw_stream *stream, struct tw_peer *peer, enum tw_peer_set set)
{
    if (!stream->sets[set].last)
        tw_stream_flip_bit(stream, set);
    tw_list_append(&stream->sets[set], &peer->links[set]);
    if (set == TW_PEERS_ACTIVE && peer->relay)
        peer->relay->bypasses++;
}

/* A record from the stream's pool, with nothing set. The quota is the caller's to keep. */
struct tw_op *tw_peer_take_op(struct tw_peer *peer);
void tw_peer_release_op(struct tw_op *op);
bool tw_peer_may_take_op(const struct tw_peer *peer);

/* Gives the open batch a reply. False while the peer has its quota of them outstanding. */
bool tw_peer_may_take_reply(const struct tw_peer *peer);
bool tw_peer_take_reply(struct tw_peer *peer);
void tw_peer_release_reply(struct tw_peer *peer, struct tw_reply *reply);
