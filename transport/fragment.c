#include "transport/fragment.h"

#include "base/error.h"
#include "base/quota.h"
#include "transport/memlock.h"
#include "transport/segment.h"
#include "transport/write_sequence.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* MADV_POPULATE_WRITE, of Linux 5.14, which older headers lack. */
enum { POPULATE_WRITE = 23 };

/* Upper bounds on records. A peer's are its started and served fragments, their flushes, and its messages.
 * The others are receives and offloaded fragments. Records are made only as they are needed. */
enum { PEER_RECORDS = 512, OTHER_RECORDS = 256 + TW_NET_OFFLOADS * (1 + TW_NET_NOTIFICATIONS) };

/* Shorter writes complete as soon as a socket's buffer takes them, so they do not show that a peer is alive.
 */
enum { LONG_BYTES = 64 << 10 };

static struct {
    struct tw_handles records;
    struct tw_list backlogged;           /* shares */
    struct tw_queue_share any_source;    /* the receives for messages */
    size_t started, transmits, receives; /* sums over all peers */
} fragments;

void tw_fragments_open(void)
{
    uint64_t limit = (uint64_t)tw_endpoint.config.peers * PEER_RECORDS + OTHER_RECORDS;
    fragments = (__typeof__(fragments)){ .records = { .record_bytes = sizeof(struct tw_fragment),
                                                      .limit = (uint32_t)TW_MIN(limit, INT32_MAX) } };
}

static void release_memory(struct tw_fragment *fragment)
{
    if (fragment->region)
        fi_close(&fragment->region->fid);
    if (fragment->buffer)
        tw_pool_release(fragment->buffer);
    fragment->region = NULL;
    fragment->buffer = NULL;
}

void tw_fragments_close(void)
{
    for (uint32_t number = 0; number < fragments.records.made; number++)
        release_memory(tw_fragment_at(number));
    tw_handles_clear(&fragments.records);
}

struct tw_fragment *tw_fragment_new(enum tw_fragment_kind kind, struct tw_connection *connection,
                                    tw_fragment_post *post, tw_fragment_step *finish)
{
    struct tw_fragment *fragment = tw_handles_take(&fragments.records);
    if (tw_unlikely(!fragment)) {
        TW_ASSERT(!tw_handles_is_full(&fragments.records));
        tw_fatal_system("allocate a record for the fabric");
    }
    size_t first = offsetof(struct tw_fragment, kind);
    memset((char *)fragment + first, 0, offsetof(struct tw_fragment, local) - first);
    fragment->kind = kind;
    fragment->events = 1;
    fragment->connection = connection;
    fragment->post = post;
    fragment->finish = finish;
    return fragment;
}

void tw_fragment_free(struct tw_fragment *fragment)
{
    TW_ASSERT(fragment->expects == TW_WIRE_USER);
    release_memory(fragment);
    tw_handles_release(&fragments.records, &fragment->handle);
}

struct tw_fragment *tw_fragment_at(uint32_t number) { return tw_handles_at(&fragments.records, number); }

void tw_fragment_set_memory(struct tw_fragment *fragment, void *base, size_t bytes)
{
    fragment->local[0] = (struct iovec){ base, bytes };
    fragment->pieces = 1;
    fragment->bytes = bytes;
    if (!tw_endpoint.limits.local_keys || (fragment->flags & FI_INJECT))
        return;
    struct fid_mr *region = tw_pool_region(base);
    if (!region)
        region = tw_segment_region(base, bytes);
    fragment->descriptor = region ? fi_mr_desc(region) : NULL;
    fragment->unregistered = !region;
}

static bool register_memory(struct tw_fragment *fragment)
{
    static const uint64_t access[] = { FI_SEND, FI_RECV, FI_WRITE, FI_READ, FI_READ | FI_WRITE };
    fragment->region = tw_endpoint_register(fragment->local[0].iov_base, fragment->bytes,
                                            access[fragment->kind], TW_ANY_KEY);
    if (!fragment->region)
        return false;
    fragment->descriptor = fi_mr_desc(fragment->region);
    fragment->unregistered = false;
    return true;
}

/* The provider's cache maps every page for writing, and retries for ever if it cannot. This fails then too.
 */
static bool may_leave_to_provider(const struct tw_fragment *fragment)
{
    uintptr_t start = (uintptr_t)fragment->local[0].iov_base, lead = start % (size_t)getpagesize();
    return tw_endpoint.quirks->own_mr_cache &&
           (fragment->kind == TW_FRAGMENT_READ ||
            madvise((void *)(start - lead), lead + fragment->bytes, POPULATE_WRITE) == 0);
}

bool tw_fragment_try_memory(struct tw_fragment *fragment, void *base, size_t bytes)
{
    tw_fragment_set_memory(fragment, base, bytes);
    if (!fragment->unregistered)
        return true;
    if (tw_memlock.limited) /* copying leaves the locked memory to the heap */
        return false;
    fragment->unregistered = !may_leave_to_provider(fragment);
    return !fragment->unregistered || register_memory(fragment);
}

static struct tw_queue_share *share_of(const struct tw_fragment *fragment)
{
    if (fragment->kind != TW_FRAGMENT_RECEIVE)
        return &fragment->connection->transmits;
    return fragment->connection ? &fragment->connection->receives : &fragments.any_source;
}

/* Half of the receive queue is for messages, and receives from one peer must never displace those. */
static bool has_queue_room(const struct tw_fragment *fragment)
{
    size_t held = share_of(fragment)->posted, half = tw_endpoint.limits.receives / 2;
    if (fragment->kind != TW_FRAGMENT_RECEIVE)
        return fragment->connection->resolved &&
               tw_quota_allows(held, fragments.transmits, tw_endpoint.limits.transmits);
    return !fragment->connection ||
           (fragments.receives < half && tw_quota_allows(held, fragments.receives, half - half / 4));
}

/* An offloaded fragment is not counted, since it may never complete. offload.c bounds those. */
static void count_posted(const struct tw_fragment *fragment, int change)
{
    if (!fragment->connection || fragment->is_offloaded)
        return;
    TW_ASSERT(change > 0 || share_of(fragment)->posted > 0);
    share_of(fragment)->posted += (unsigned)change;
    *(fragment->kind == TW_FRAGMENT_RECEIVE ? &fragments.receives : &fragments.transmits) += (size_t)change;
}

static bool acquire_resources(struct tw_fragment *fragment)
{
    if (!has_queue_room(fragment))
        return false;
    if (tw_likely(!fragment->unregistered) || register_memory(fragment))
        return true;
    if (!fragments.transmits && !fragments.receives)
        tw_fatal("cannot register %zu bytes for the fabric. Raise the limit on locked memory (ulimit -l).",
                 fragment->bytes);
    return false;
}

static bool was_taken(const struct tw_fragment *fragment, ssize_t result)
{
    if (tw_likely(result == 0) || result == -FI_EAGAIN)
        return result == 0;
    if (fragment->kind == TW_FRAGMENT_RECEIVE)
        tw_endpoint_check(result, "post a receive");
    tw_connection_fail(fragment->connection, (int)-result);
    return false;
}

static void record_post(struct tw_fragment *fragment)
{
    count_posted(fragment, 1);
    if (fragment->posted)
        fragment->posted(fragment);
}

bool tw_fragment_may_post(struct tw_fragment *fragment)
{
    return !share_of(fragment)->backlog.first && acquire_resources(fragment);
}

void tw_fragment_track(struct tw_fragment *fragment, ssize_t result)
{
    if (tw_likely(was_taken(fragment, result))) {
        record_post(fragment);
        return;
    }
    struct tw_queue_share *share = share_of(fragment);
    if (!share->backlog.first) {
        if (fragment->connection)
            TW_TRACE("fabric: backlog for PE %d, which has %u posted", fragment->connection->peer,
                     share->posted);
        tw_list_append(&fragments.backlogged, &share->link);
    }
    tw_list_append(&share->backlog, &fragment->handle.link);
}

void tw_fragment_submit(struct tw_fragment *fragment)
{
    tw_fragment_track(fragment, tw_fragment_may_post(fragment) ? fragment->post(fragment) : -FI_EAGAIN);
}

static bool retry_backlog(struct tw_queue_share *share)
{
    bool moved = false;
    for (bool last = false; !last; moved = true) {
        struct tw_fragment *fragment = TW_CONTAINER(share->backlog.first, struct tw_fragment, handle.link);
        if (!acquire_resources(fragment) || !was_taken(fragment, fragment->post(fragment)))
            break;
        tw_list_pop(&share->backlog);
        last = !share->backlog.first;
        if (last)
            tw_list_remove(&fragments.backlogged, &share->link);
        record_post(fragment);
    }
    return moved;
}

bool tw_fragments_backlogged(void) { return fragments.backlogged.first; }

void tw_fragment_count_event(struct tw_fragment *fragment)
{
    TW_ASSERT(fragment->events > 0);
    if (--fragment->events == 0)
        fragment->finish(fragment);
}

bool tw_fragment_may_start(const struct tw_connection *connection)
{
    return connection->started < TW_PEER_FRAGMENT_LIMIT &&
           tw_quota_allows(connection->started, fragments.started, TW_FRAGMENT_LIMIT);
}

void tw_fragment_start(struct tw_fragment *fragment, struct tw_net_completion *completion)
{
    fragment->completion = completion;
    fragment->connection->started++;
    fragments.started++;
    tw_connection_expect_reply(fragment->connection);
}

void tw_fragment_complete(struct tw_fragment *fragment)
{
    struct tw_net_completion *completion = fragment->completion;
    TW_ASSERT(completion && fragment->connection->started > 0);
    if (fragment->destination.left)
        tw_iov_scatter(&fragment->destination, fragment->bounce, fragment->destination.left);
    fragment->connection->long_completed += fragment->bytes >= LONG_BYTES;
    fragment->connection->started--;
    fragments.started--;
    tw_fragment_free(fragment);
    tw_endpoint_unlock();
    completion->done(completion);
    tw_endpoint_lock();
}

static struct tw_fragment *fragment_of(void *context)
{
    return TW_CONTAINER(context, struct tw_fragment, context);
}

static void take_completion(struct tw_fragment *fragment, size_t received)
{
    count_posted(fragment, -1);
    fragment->received = received;
    tw_fragment_count_event(fragment);
}

static void take_error(void)
{
    /* Later versions of the entry are longer, and some providers fill those whatever the API version. */
    struct {
        struct fi_cq_err_entry entry;
        char spare[64];
    } error = { 0 };
    if (fi_cq_readerr(tw_endpoint.cq, &error.entry, 0) != 1 || !error.entry.op_context)
        return;
    struct tw_fragment *fragment = fragment_of(error.entry.op_context);
    /* A broken or overlong message may come from outside the job, so it is dropped. If a peer sent it, that
     * peer gets no credit for it and times out. */
    if (fragment->connection)
        tw_connection_fail(fragment->connection, abs(error.entry.err));
    else
        take_completion(fragment, 0);
}

bool tw_fragments_progress(void)
{
    struct fi_cq_data_entry entries[TW_POOL_RECEIVE_BUFFERS];
    ssize_t count = fi_cq_read(tw_endpoint.cq, entries, TW_COUNT(entries));
    if (count == -FI_EAVAIL)
        take_error();
    else if (count != -FI_EAGAIN && count != -FI_EINTR)
        tw_endpoint_check(count, "read completions");
    for (ssize_t i = 0; i < count; i++) {
        if (entries[i].op_context)
            take_completion(fragment_of(entries[i].op_context), entries[i].len);
        else if (entries[i].flags & FI_REMOTE_CQ_DATA)
            tw_write_sequence_arrive(entries[i].data);
    }
    bool moved = count > 0 || count == -FI_EAVAIL;
    /* Retrying a share may add others to the list, and removes none but itself. */
    TW_LIST_FOR_EACH (share, &fragments.backlogged, struct tw_queue_share, link)
        moved |= retry_backlog(share);
    return moved;
}
