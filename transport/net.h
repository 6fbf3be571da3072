/* The fabric, as the rest of Twill sees it: ordered messages, bulk puts and gets, and perhaps atomics,
 * between numbered peers. It knows nothing of OpenSHMEM or PMIx, and behaves alike on every profile.
 *
 * Any thread may call anything between open and close. Posting never blocks and never runs a callback.
 * Callbacks run only inside tw_net_poll, open and close, one at a time. They may post, but not poll.
 * A failure of the fabric ends the job through tw_fatal.
 *
 * This header and bootstrap.h are the whole interface. From the bottom up, the files behind it are:
 *
 *   wire, chunks, keys             the wire format; how a segment is cut for pinning; a cache of peers' keys
 *   profile, quirks                a kind of network's rules, and the table of each provider's quirks
 *   netdev, memlock, environment   the host's devices, its limit on locked memory, and FI_ variables
 *   library, failure               loading libfabric; why a device did not open
 *   adapters, providers            the devices that could serve, and their order
 *   endpoint                       the open endpoint, its limits, and the one lock
 *   route, select, describe        agreeing on a network, trying each in turn, and reporting on providers
 *   connection, write_sequence     the record of a peer; detecting lost writes
 *   pool, segment                  buffers, and the memory that peers may reach
 *   fragment, sleeper              one call to the provider, its quotas and its backlog; sleeping
 *   message, remote                ordered messages with credits; the addresses and keys of peers' memory
 *   flush, rma, two_sided          the ways to move a fragment
 *   put_get, atomic, inject        posting fragments; short puts that need none
 *   counter, offload               counters that peers raise, and what the provider starts from them
 *   poll, peer_timeout, serve      progress; silent peers; progress while opening and closing
 *   address, vote, open            fetching peers' addresses; agreeing that a network works; open and close
 */
#pragma once

#include "base/iov.h"
#include "transport/bootstrap.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum { TW_NET_KEY_BYTES = 16, TW_NET_SEGMENTS = 8, TW_NET_CHILDREN = 4 };

struct tw_net_config {
    int self, peers;
    uint8_t job_key[TW_NET_KEY_BYTES]; /* random, and the same on every peer */
    const char *provider, *interface;  /* NULL for the best */
    bool one_host;                     /* so loopback will do */
    bool atomics;                      /* tw_net_atomic will be used */
    uint64_t peer_timeout_ns;          /* for a peer that owes a reply; 0 is for ever */
    unsigned memlock_level;            /* the lowest tw_net_memlock_level of all peers */
    const struct tw_bootstrap *bootstrap;

    /* tw_net_prepare ignores the rest. */
    bool shares_launcher; /* with another library, so it must not be called once open has returned */
    bool relays;          /* a peer may pass messages on to others, which the report of a timeout mentions */
    int probe_peer;       /* on another host, if there is one */
    int root_probe_peer;  /* that of peer 0 */
    int parent, child_count, children[TW_NET_CHILDREN]; /* a tree of all peers; the parent of peer 0 is -1 */
    /* A message has come. It is 8-byte aligned, and is valid until the callback returns. */
    void (*deliver)(int peer, const void *message, size_t bytes);
};

struct tw_net_thresholds {
    size_t bulk_bytes;     /* from this size a get, or a put that is a request, is faster than messages */
    size_t bulk_put_bytes; /* the same for other puts, whose signal and flush can share their message */
    /* With hardware RMA: below this size, a burst of more than that many is faster in messages. */
    size_t stream_bytes;
    unsigned lone_operations;
};

struct tw_net_traits {
    const char *provider, *domain;
    size_t message_bytes; /* the longest message: a multiple of 8, and at least 16 KiB */
    size_t inject_bytes;  /* the longest put that can be injected, or 0 */
    struct tw_net_thresholds thresholds;
    bool hardware_rma; /* puts and gets need no help from the target's CPU */
    bool short_rma;    /* a put or get under bulk_bytes costs no more than a message */
    bool puts_arrive;  /* a put is visible at its target by the time it is done */
    bool orders_puts;  /* no later put, get or message to a peer overtakes a put, posted or injected */
    bool pins;         /* exposed pages must not be removed or replaced */
    bool triggers;     /* it has counters, and can offload */
};

/* How much memory this process may pin, in coarse steps. More is higher. */
unsigned tw_net_memlock_level(void);

/* Optional, on all peers or none: opens each peer's best device and publishes its address, so that open can
 * share a fence with the caller. That fence must come between the two. The configuration may be a guess, if
 * all peers make the same one. */
void tw_net_prepare(const struct tw_net_config *config);

/* Both are collective, and may be repeated in one process. After open the caller must poll. Before close, the
 * caller has seen its own fragments complete. Close first gets every message already sent delivered. */
const struct tw_net_traits *tw_net_open(const struct tw_net_config *config);
void tw_net_close(void);

/* Totals since open. */
struct tw_net_counts {
    uint64_t connections; /* peers that it has sent to or heard from */
    uint64_t messages;    /* sent with tw_net_send */
    uint64_t checks;      /* peers that tw_net_check_peers has looked at */
};
struct tw_net_counts tw_net_counts(void);

/* For oshinfo: "key: value" lines on the build, the provider it would get, and why others would not do. */
void tw_net_describe(const char *provider, const char *interface, bool atomics, FILE *stream);

/* Lets peers reach the first `used` bytes of a segment, which has the same number and sizes on every peer.
 * Call it again as `used` grows, before any peer can access the new bytes. If they cannot be pinned, it
 * changes nothing and returns false. It pins up to an eighth more than `used`, within 2 to 256 MiB.
 * One thread at a time may call this and tw_net_withdraw. */
bool tw_net_expose(unsigned segment, void *base, size_t reserved, size_t used, bool writable);

/* Undoes the growth beyond `used`, of which no peer has made use. Returns how many bytes stay pinned. */
size_t tw_net_withdraw(unsigned segment, size_t used);

/* Messages arrive once, and in the order of the tw_net_send calls for each pair of peers, self included.
 * tw_net_buffer gives room for one, or NULL while the peer has no credits or holds its quota of buffers: poll
 * and retry. An urgent buffer is never refused, so its caller must bound how many it takes. A buffer is sent
 * to the peer that it was taken for, and sending takes it back. */
void *tw_net_buffer(int peer, bool urgent);
void tw_net_send(int peer, void *buffer, size_t bytes);

/* Where a put, get or atomic goes. */
struct tw_net_target {
    int peer;
    unsigned segment;
    size_t offset;
};

/* Called once for each fragment that was posted with it: a get's data is in place, or an atomic has been
 * executed, or a put's source is free and its data will be visible before any message sent from now on. */
struct tw_net_completion {
    void (*done)(struct tw_net_completion *completion);
};

enum tw_net_posted {
    TW_NET_RETRY, /* the peer holds its quota, or a key is on its way: poll and try again */
    TW_NET_POSTED,
    TW_NET_COPIED, /* posted, and the source is free already */
};

/* Each posts one fragment: as much of the local memory, of any kind, size and alignment, as one call to the
 * provider can move. It advances the cursor past that. The vector lasts until the fragment is done, unless it
 * was copied. Fragments to a peer start in the order posted, but may take effect in any order, among
 * themselves and with messages sent before they are done, unless traits.orders_puts holds. */
enum tw_net_posted tw_net_put(struct tw_net_target target, struct tw_iov_cursor *local,
                              struct tw_net_completion *completion);
enum tw_net_posted tw_net_get(struct tw_net_target target, struct tw_iov_cursor *local,
                              struct tw_net_completion *completion);

/* A transmit context from a bounded pool, or NULL where they are not cheap. Injects with different ones share
 * no lock. Number 0 has one to itself, and the other numbers take turns. */
struct tw_net_context;
struct tw_net_context *tw_net_context(unsigned number);

/* What an inject needs in order to reach a range of a peer's segment. Its owner keeps it, so that a run of
 * injects looks nothing up. It starts as zero bytes. */
struct tw_net_rkey {
    /* A put that the key covers, with no completion. False if the provider does not take it now. The calling
     * thread must have disabled its cancellation. */
    bool (*inject)(const struct tw_net_rkey *rkey, const void *source, size_t bytes, size_t offset);
    unsigned segment;
    size_t start, end;
    uint64_t base, key; /* these four are the transport's */
    struct tw_connection *connection;
    struct tw_net_context *context;
};

static inline bool tw_net_rkey_covers(const struct tw_net_rkey *rkey, unsigned segment, size_t offset,
                                      size_t bytes)
{
    return rkey->segment == segment && offset >= rkey->start && offset + bytes <= rkey->end;
}

/* Sets it to a range that holds the target, or leaves it as it is while the address or key is on its way. */
void tw_net_find_rkey(struct tw_net_context *context, struct tw_net_target target, struct tw_net_rkey *rkey);

/* Where traits.puts_arrive holds: one fragment, which is done once all earlier injects to the key's peer,
 * with its context, are. Elsewhere an inject is done at once. */
enum tw_net_posted tw_net_flush(const struct tw_net_rkey *rkey, struct tw_net_completion *completion);

enum tw_net_op {
    TW_NET_READ,
    TW_NET_WRITE,
    TW_NET_ADD,
    TW_NET_AND,
    TW_NET_OR,
    TW_NET_XOR,
    TW_NET_COMPARE_SWAP
};

/* One atomic on an unsigned word of 4 or 8 bytes. The old value goes to result, unless that is NULL. */
struct tw_net_atomic {
    enum tw_net_op op;
    unsigned width;
    uint64_t operand, compare;
    void *result;
};

/* Needs config.atomics, unless it is for a counter. It is one fragment. */
enum tw_net_posted tw_net_atomic(struct tw_net_target target, const struct tw_net_atomic *atomic,
                                 struct tw_net_completion *completion);

enum tw_net_polled {
    TW_NET_IDLE,
    TW_NET_MOVED,
    TW_NET_BUSY, /* another thread is posting, so this one did nothing */
};

/* Makes progress, without waiting. One thread polls at a time. */
enum tw_net_polled tw_net_poll(void);

/* After a poll that was idle: sleeps in the kernel until a poll may have something to do, tw_net_wake or the
 * timeout, and says whether there was traffic. One thread sleeps at a time; others may poll and post
 * meanwhile. A wake that comes early is not lost. */
bool tw_net_sleep(uint64_t timeout_ns);
void tw_net_wake(void);

/* Call a few times a second. Ends the job if a peer leaves any message or fragment unanswered past the
 * peer timeout. Time during which this process was stopped does not count. */
void tw_net_check_peers(void);

/* Counters, where traits.triggers holds. One's value is its arrivals plus what this peer has added. An
 * arrival is a tw_net_atomic that adds 1 to its word, and is seen by a poll within 1 ms. */
enum { TW_NET_COUNTERS = 32, TW_NET_COUNTER_SEGMENT = TW_NET_SEGMENTS, TW_NET_COUNTER_BYTES = 64 };

static inline struct tw_net_target tw_net_counter_on(int peer, unsigned counter)
{
    return (struct tw_net_target){ peer, TW_NET_COUNTER_SEGMENT, (size_t)counter * TW_NET_COUNTER_BYTES };
}

/* Makes sure of the first few, which last until close. False if the provider refuses. */
bool tw_net_counters_open(unsigned count);
uint64_t tw_net_counter_arrivals(unsigned counter);
uint64_t tw_net_counter_added(unsigned counter);

/* Adds up to that value. False if it stopped short of a threshold on the way, or must be tried again. */
bool tw_net_counter_raise(unsigned counter, uint64_t value);

/* An operation for the provider to start at a threshold, and the arrivals that it is then to send. It reads
 * its local memory, which for an atomic is the operand, only once it starts. */
enum { TW_NET_OFFLOADS = 32, TW_NET_NOTIFICATIONS = 8 };
struct tw_net_offload {
    enum { TW_NET_OFFLOAD_PUT, TW_NET_OFFLOAD_GET, TW_NET_OFFLOAD_ATOMIC } kind;
    enum tw_net_op op; /* of an atomic, which fetches nothing */
    struct tw_net_target target;
    struct iovec local;
    unsigned counter;
    uint64_t threshold;
    size_t notification_count;
    struct tw_net_target notifications[TW_NET_NOTIFICATIONS];
    bool notifies[TW_NET_NOTIFICATIONS]; /* set for each that the provider has taken */
};

/* Whether the address and key have come, which an offload needs. If not, they are requested. */
bool tw_net_can_reach(struct tw_net_target target);

/* NULL, having done nothing, if the provider cannot take the operation. It cannot be cancelled. */
struct tw_net_offloaded *tw_net_offload(struct tw_net_offload *offload);

/* Once the threshold is due: raises the counter to it, unless arrivals have. That starts all operations up to
 * that threshold. Returns how many fragments of this one the completion will be called for. */
size_t tw_net_release(struct tw_net_offloaded *offloaded, struct tw_net_completion *completion);

/* A bit for each counter that an unfinished offload has an arrival for, on any peer. */
uint32_t tw_net_counters_to_be_notified(void);

/* Once all that were released are done. The rest never start, and nothing more may be offloaded. */
void tw_net_discard_offloads(void);
