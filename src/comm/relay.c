#include "comm/relay.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/settings.h"
#include "base/table.h"
#include "comm/am.h"
#include "comm/doorbell.h"
#include "comm/execute.h"
#include "comm/fabric.h"
#include "comm/shm_queue.h"
#include "job/job.h"
#include "memory/node_segment.h"

#include <stdlib.h>

/* A poll retries this many backlogs at most. The next one goes on from there. */
enum { RETRIES_PER_POLL = 32 };

/* A message, or else a reply in one of the transport's buffers. */
struct held {
    struct tw_link link;
    struct tw_forwarded forwarded;
    struct tw_header *reply;
    size_t reply_bytes;
    char message[];
};

/* It exists only while it is not empty. */
struct backlog {
    struct tw_table_entry entry;
    struct tw_link link;
    int origin;
    uint64_t tried_ns, stalled_ns;
    struct tw_list held;
};

static struct {
    struct tw_segment *segments; /* TW_SEGMENTS for each rank */
    bool *written;
    size_t ranks;
    bool forwarding;
    atomic_int *leavers; /* in the node segment */
    struct tw_table by_sender;
    struct tw_list backlogs;
    atomic_bool has_backlog;
} relay;

static int target_of(size_t rank)
{
    return tw_job.neighbour_count <= TW_RECORD_RANKS ? tw_job.neighbours[rank] : tw_job.pe;
}

void tw_relay_start(void)
{
    relay.ranks = (size_t)TW_MIN(tw_job.neighbour_count, TW_RECORD_RANKS);
    relay.forwarding = true;
    if (tw_job_nodes() == 1 && tw_settings.atomics != TW_ATOMICS_FABRIC)
        return;
    relay.leavers = tw_node_segment_claim(sizeof *relay.leavers);
    relay.segments = tw_calloc(relay.ranks * TW_SEGMENTS, sizeof *relay.segments);
    relay.written = tw_calloc(relay.ranks, sizeof *relay.written);
    for (size_t i = 0; i < relay.ranks * TW_SEGMENTS; i++) {
        struct tw_symaddr start = { i % TW_SEGMENTS, 0 };
        relay.segments[i] = tw_map.segments[start.segment];
        if (relay.segments[i].bytes)
            relay.segments[i].base = tw_map_reach(start, target_of(i / TW_SEGMENTS));
    }
}

/* The digest is one-to-one. */
static uint64_t key_of(int origin, unsigned stream) { return tw_hash(0, (uint64_t)origin << 8 | stream); }

static struct backlog *find_backlog(int origin, unsigned stream)
{
    struct tw_table_entry *entry = tw_table_find(&relay.by_sender, key_of(origin, stream));
    return entry ? TW_CONTAINER(entry, struct backlog, entry) : NULL;
}

static struct backlog *create_backlog(const struct tw_forwarded *first)
{
    TW_TRACE("stream %u of PE %d waits for room in the queue of PE %d", first->stream, first->source,
             first->target);
    struct backlog *backlog = tw_calloc(1, sizeof *backlog);
    backlog->origin = first->source;
    backlog->tried_ns = tw_now_ns();
    tw_table_add(&relay.by_sender, &backlog->entry, key_of(first->source, first->stream));
    tw_list_append(&relay.backlogs, &backlog->link);
    /* Nothing announces room in a queue, so some thread must start to retry. */
    if (!atomic_exchange(&relay.has_backlog, true))
        tw_doorbell_ring(tw_own_doorbell);
    return backlog;
}

static struct held *hold(struct backlog *backlog, size_t message_bytes)
{
    struct held *held = tw_malloc(sizeof *held + message_bytes);
    *held = (struct held){ 0 };
    tw_list_append(&backlog->held, &held->link);
    return held;
}

static bool try_forward(const struct tw_forwarded *forwarded, const void *message)
{
    return !relay.forwarding || tw_shm_queue_forward(forwarded, message);
}

static void forward(struct tw_forwarded forwarded, const void *message)
{
    struct backlog *backlog = find_backlog(forwarded.source, forwarded.stream);
    if (!backlog && try_forward(&forwarded, message))
        return;
    struct held *held = hold(backlog ? backlog : create_backlog(&forwarded), forwarded.bytes);
    held->forwarded = forwarded;
    memcpy(held->message, message, forwarded.bytes);
}

static bool dispatch(const struct tw_execution *execution, unsigned rank, size_t id, const void *message,
                     size_t bytes)
{
    int target = target_of(rank);
    if (target == tw_job.pe)
        return tw_am_dispatch(execution->origin, id, message, bytes);
    tw_am_relay_handler *handler = tw_am_handler_for_relay(id);
    if (id >= TW_AM_IDS || bytes > TW_BATCH_LIMIT)
        return false;
    if (handler) {
        id = TW_AM_IDS;
        bool is_valid = handler(target, message, bytes, &id);
        if (id == TW_AM_IDS)
            return is_valid;
    }
    forward((struct tw_forwarded){ execution->origin, target, (uint16_t)bytes, (uint8_t)id,
                                   (uint8_t)execution->stream },
            message);
    return true;
}

static void send_reply(int origin, const struct tw_header *batch, struct tw_header *reply)
{
    *reply = (struct tw_header){ .kind = TW_MESSAGE_REPLY, .stream = batch->stream };
    size_t bytes = sizeof *reply + batch->reply_bytes;
    struct backlog *backlog = tw_unlikely(relay.backlogs.first) ? find_backlog(origin, batch->stream) : NULL;
    if (!backlog) {
        tw_net_send(origin, reply, bytes);
        return;
    }
    struct held *held = hold(backlog, 0);
    held->reply = reply;
    held->reply_bytes = bytes;
}

/* The poll wakes this PE's own waiters. */
static void wake_neighbours(void)
{
    TW_FULL_FENCE(); /* pairs with the fence in tw_event_prepare */
    for (bool *at = relay.written, *end = at + relay.ranks; (at = memchr(at, true, (size_t)(end - at)));) {
        int target = target_of((size_t)(at - relay.written));
        if (target != tw_job.pe)
            tw_event_signal_fenced(&tw_doorbell_of(target)->waiters);
        *at++ = false;
    }
}

bool tw_relay_execute(int origin, const struct tw_header *header, size_t body_bytes)
{
    if (header->reply_bytes > (header->wants_reply ? tw_fabric.batch_bytes : 0))
        return false;
    /* The origin bounds the replies that it asks for, so this buffer is never refused. */
    struct tw_header *reply = header->wants_reply ? tw_net_buffer(origin, true) : NULL;
    struct tw_execution execution = { .segments = relay.segments,
                                      .ranks = relay.ranks,
                                      .written = relay.written,
                                      .origin = origin,
                                      .stream = header->stream,
                                      .dispatch = dispatch,
                                      .reply = reply ? (char *)(reply + 1) : NULL,
                                      .reply_bytes = header->reply_bytes };
    if (!tw_execute(&execution, header + 1, body_bytes))
        return false;
    if (reply)
        send_reply(origin, header, reply);
    if (relay.ranks > 1)
        wake_neighbours();
    return true;
}

/* The origin cannot time out, since this PE answers its pings. A long gap may mean that this PE was stopped.
 */
static void check_timeout(struct backlog *backlog, bool moved)
{
    uint64_t now = tw_now_ns(), limit_ns = tw_settings.peer_timeout_ns;
    backlog->stalled_ns = moved ? 0 : backlog->stalled_ns + TW_MIN(now - backlog->tried_ns, TW_SECOND);
    backlog->tried_ns = now;
    if (limit_ns && backlog->stalled_ns > limit_ns)
        tw_fatal(
            "PE %d has taken no message from its relay, PE %d, for %g s. Check that it is running, or raise "
            "SHMEM_PEER_TIMEOUT (0 waits for ever).",
            TW_CONTAINER(backlog->held.first, struct held, link)->forwarded.target, tw_job.pe,
            (double)limit_ns / (double)TW_SECOND);
}

/* Returns whether anything moved. */
static bool retry(struct backlog *backlog)
{
    bool moved = false;
    TW_LIST_FOR_EACH (held, &backlog->held, struct held, link) {
        if (held->reply)
            tw_net_send(backlog->origin, held->reply, held->reply_bytes);
        else if (!try_forward(&held->forwarded, held->message))
            break;
        tw_list_remove(&backlog->held, &held->link);
        free(held);
        moved = true;
    }
    check_timeout(backlog, moved);
    return moved;
}

bool tw_relay_progress(void)
{
    if (tw_likely(!relay.backlogs.first))
        return false;
    bool moved = false;
    for (size_t turns = TW_MIN(relay.by_sender.key_count, (size_t)RETRIES_PER_POLL); turns; turns--) {
        struct backlog *backlog = TW_CONTAINER(tw_list_pop(&relay.backlogs), struct backlog, link);
        moved |= retry(backlog);
        if (backlog->held.first) {
            tw_list_append(&relay.backlogs, &backlog->link);
        } else {
            tw_table_remove(&relay.by_sender, &backlog->entry);
            free(backlog);
        }
    }
    atomic_store(&relay.has_backlog, relay.backlogs.first != NULL);
    return moved;
}

bool tw_relay_has_backlog(void) { return atomic_load_explicit(&relay.has_backlog, memory_order_relaxed); }

void tw_relay_leave(void)
{
    if (relay.leavers)
        atomic_fetch_add(relay.leavers, 1);
}

bool tw_relay_is_needed(void) { return relay.leavers && atomic_load(relay.leavers) < tw_job.neighbour_count; }

void tw_relay_stop_forwarding(void)
{
    relay.forwarding = false;
    while (relay.backlogs.first)
        tw_relay_progress();
}

void tw_relay_stop(void)
{
    tw_table_clear(&relay.by_sender);
    free(relay.segments);
    free(relay.written);
    memset(&relay, 0, sizeof relay);
}
