#include "transport/operation.h"

#include "base/error.h"
#include "transport/flush.h"
#include "transport/memlock.h"
#include "transport/spaces.h"
#include "transport/tally.h"
#include "transport/watch.h"

#include <rdma/fi_atomic.h>
#include <rdma/fi_rma.h>
#include <rdma/fi_tagged.h>
#include <stdlib.h>
#include <string.h>

struct stall {
    unsigned waiting;       /* operations in the backlog */
    unsigned refused_round; /* when the provider last said to try again */
};

static struct {
    struct tw_fragment *free, *newest, *postponed;
    struct tw_fragment *backlog, **backlog_end;
    struct stall *stalls; /* for each peer's transmits */
    unsigned round;
    size_t transmits, receives_in_place;
} ops;

void tw_fragments_open(void)
{
    ops = (__typeof__(ops)){ .backlog_end = &ops.backlog };
    ops.stalls = tw_calloc((size_t)tw_endpoint.config.peers, sizeof *ops.stalls);
    tw_tally_open();
    tw_flush_open();
}

void tw_fragments_close(void)
{
    while (ops.newest) {
        struct tw_fragment *op = ops.newest;
        ops.newest = op->made_before;
        tw_fragment_free(op);
        free(op);
    }
    free(ops.stalls);
    tw_tally_close();
}

struct tw_fragment *tw_fragment_new(enum tw_fragment_kind kind, int peer,
                                    void (*finish)(struct tw_fragment *op, size_t bytes))
{
    struct tw_fragment *op = ops.free;
    if (op) {
        ops.free = op->next;
    } else {
        op = tw_calloc(1, sizeof *op);
        op->made_before = ops.newest;
        ops.newest = op;
    }
    memset(&op->kind, 0, offsetof(struct tw_fragment, local) - offsetof(struct tw_fragment, kind));
    op->kind = kind;
    op->peer = peer;
    op->finish = finish;
    return op;
}

void tw_fragment_free(struct tw_fragment *op)
{
    if (op->region)
        fi_close(&op->region->fid);
    if (op->buffer)
        tw_pool_give(op->buffer);
    op->region = NULL;
    op->buffer = NULL;
    op->next = ops.free;
    ops.free = op;
}

void tw_fragment_discard(struct tw_fragment *op, size_t bytes)
{
    (void)bytes;
    tw_fragment_free(op);
}

void tw_fragment_memory(struct tw_fragment *op, void *base, size_t bytes)
{
    op->local[0] = (struct iovec){ base, bytes };
    op->pieces = 1;
    op->bytes = bytes;
    if (!tw_endpoint.limits.local_keys || (op->flags & FI_INJECT))
        return;
    struct fid_mr *region = tw_pool_region(base);
    if (!region)
        region = tw_spaces_region(base, bytes);
    op->descriptor = region ? fi_mr_desc(region) : NULL;
    op->unregistered = !region;
}

static bool register_memory(struct tw_fragment *op)
{
    static const uint64_t access[] = { FI_SEND, FI_RECV, FI_WRITE, FI_READ, FI_READ | FI_WRITE };
    op->region = tw_endpoint_register(op->local[0].iov_base, op->bytes, access[op->kind], TW_ANY_KEY);
    if (!op->region)
        return false;
    op->descriptor = fi_mr_desc(op->region);
    op->unregistered = false;
    return true;
}

bool tw_fragment_try_memory(struct tw_fragment *op, void *base, size_t bytes)
{
    tw_fragment_memory(op, base, bytes);
    /* Under a limit, the caller's copy through the pool leaves the locked memory to the heap. */
    return !op->unregistered || (!tw_memlock.limited && register_memory(op));
}

static ssize_t post_message(struct tw_fragment *op, void **descriptors, fi_addr_t peer, uint64_t flags)
{
    if (tw_profile.rma) {
        struct fi_msg message = { op->local, descriptors, op->pieces, peer, op, 0 };
        return op->kind == TW_FRAGMENT_SEND ? fi_sendmsg(tw_endpoint.ep, &message, flags)
                                            : fi_recvmsg(tw_endpoint.ep, &message, flags);
    }
    struct fi_msg_tagged message = { op->local, descriptors, op->pieces, peer, op->tag, 0, op, 0 };
    return op->kind == TW_FRAGMENT_SEND ? fi_tsendmsg(tw_endpoint.ep, &message, flags)
                                        : fi_trecvmsg(tw_endpoint.ep, &message, flags);
}

static ssize_t post_rma(struct tw_fragment *op, void **descriptors, fi_addr_t peer, uint64_t flags)
{
    struct fi_rma_iov remote = { op->address, op->bytes, op->key };
    struct fi_msg_rma message = { op->local, descriptors, op->pieces, peer, &remote, 1, op, 0 };
    if (op->kind == TW_FRAGMENT_READ)
        return fi_readmsg(tw_endpoint.ep, &message, flags);
    /* A triggered write has no place in the order, so it cannot be numbered. */
    flags |= flags & FI_TRIGGER ? FI_DELIVERY_COMPLETE : tw_endpoint.limits.write_flags;
    message.data = tw_tally_next(op->peer);
    ssize_t result = fi_writemsg(tw_endpoint.ep, &message, flags);
    if (result == 0 && (flags & FI_REMOTE_CQ_DATA))
        tw_tally_count(op->peer);
    return result;
}

/* Always the fetching form: its completion proves execution on every provider. */
static ssize_t post_atomic(struct tw_fragment *op, void **descriptors, fi_addr_t peer, uint64_t flags)
{
    struct tw_fragment_atomic *words = (struct tw_fragment_atomic *)op->buffer->payload;
    struct fi_ioc operand = { &words->operand, 1 }, compare = { &words->compare, 1 };
    struct fi_ioc result = { &words->result, 1 };
    struct fi_rma_ioc remote = { op->address, 1, op->key };
    enum fi_datatype type = op->bytes == 4 ? FI_UINT32 : FI_UINT64;
    struct fi_msg_atomic message = { &operand, descriptors, 1, peer, &remote, 1, type, words->op, op, 0 };
    if (tw_endpoint.quirks->cached_atomics)
        flags |= FI_DELIVERY_COMPLETE;
    if (words->op == FI_CSWAP)
        return fi_compare_atomicmsg(tw_endpoint.ep, &message, &compare, descriptors, 1, &result, descriptors,
                                    1, flags);
    return fi_fetch_atomicmsg(tw_endpoint.ep, &message, &result, descriptors, 1, flags);
}

static ssize_t post(struct tw_fragment *op)
{
    void *descriptors[TW_VECTOR_LIMIT] = { op->descriptor };
    fi_addr_t peer = op->kind == TW_FRAGMENT_RECEIVE ? FI_ADDR_UNSPEC : tw_endpoint.addresses[op->peer];
    uint64_t flags = op->flags | FI_COMPLETION;
    switch (op->kind) {
    case TW_FRAGMENT_SEND:
    case TW_FRAGMENT_RECEIVE: return post_message(op, descriptors, peer, flags);
    case TW_FRAGMENT_ATOMIC: return post_atomic(op, descriptors, peer, flags);
    default: return post_rma(op, descriptors, peer, flags);
    }
}

/* The count of posted operations that this one is part of. The standing receives have room of their own. */
static size_t *queue_of(const struct tw_fragment *op)
{
    if (op->kind == TW_FRAGMENT_RECEIVE)
        return op->peer < 0 ? NULL : &ops.receives_in_place;
    return op->flags & FI_TRIGGER ? NULL : &ops.transmits;
}

static struct stall *stall_of(const struct tw_fragment *op)
{
    return op->kind == TW_FRAGMENT_RECEIVE ? NULL : &ops.stalls[op->peer];
}

static bool try_post(struct tw_fragment *op)
{
    size_t *queue = queue_of(op);
    if (queue &&
        *queue >= (queue == &ops.transmits ? tw_endpoint.limits.transmits : tw_endpoint.limits.receives / 2))
        return false;
    if (tw_unlikely(op->unregistered) && !register_memory(op)) {
        if (!ops.transmits && !ops.receives_in_place)
            tw_fatal(
                "cannot register %zu bytes for the fabric. Raise the limit on locked memory (ulimit -l).",
                op->bytes);
        return false;
    }
    ssize_t result = post(op);
    if (tw_unlikely(result != 0)) {
        if (result != -FI_EAGAIN && op->kind == TW_FRAGMENT_RECEIVE)
            tw_endpoint_check(result, "post a receive");
        if (result != -FI_EAGAIN)
            tw_watch_failure(op->peer, (int)-result);
        return false;
    }
    if (queue)
        ++*queue;
    if (op->kind == TW_FRAGMENT_WRITE && tw_endpoint.limits.flush == TW_FLUSH_ONCE_POSTED)
        tw_flush_add(op);
    return true;
}

void tw_fragment_submit(struct tw_fragment *op)
{
    struct stall *stall = stall_of(op);
    if (tw_likely(!(stall && stall->waiting) && try_post(op))) {
        if (op->posted)
            op->posted(op);
        return;
    }
    if (stall)
        stall->waiting++;
    op->next = NULL;
    *ops.backlog_end = op;
    ops.backlog_end = &op->next;
}

bool tw_fragment_post_triggered(struct tw_fragment *op) { return post(op) == 0; }

bool tw_fragment_inject(int peer, const void *message, size_t bytes)
{
    if (bytes > tw_endpoint.limits.inject_bytes || ops.stalls[peer].waiting)
        return false;
    fi_addr_t address = tw_endpoint.addresses[peer];
    return (tw_profile.rma ? fi_inject(tw_endpoint.ep, message, bytes, address)
                           : fi_tinject(tw_endpoint.ep, message, bytes, address, 0)) == 0;
}

static bool retry_backlog(void)
{
    bool moved = false;
    ops.round++;
    for (struct tw_fragment **link = &ops.backlog, *op; (op = *link);) {
        struct stall *stall = stall_of(op);
        if ((stall && stall->refused_round == ops.round) || !try_post(op)) {
            if (stall)
                stall->refused_round = ops.round;
            link = &op->next;
            continue;
        }
        *link = op->next;
        if (!op->next)
            ops.backlog_end = link;
        if (stall)
            stall->waiting--;
        if (op->posted)
            op->posted(op);
        moved = true;
    }
    return moved;
}

void tw_fragment_release(struct tw_fragment *op, size_t bytes)
{
    if (op->holds)
        op->holds--;
    else
        op->finish(op, bytes);
}

static void complete(struct tw_fragment *op, size_t bytes)
{
    size_t *queue = queue_of(op);
    if (queue)
        --*queue;
    if (op->kind == TW_FRAGMENT_WRITE && tw_endpoint.limits.flush != TW_FLUSH_NEVER && !op->flushed)
        tw_flush_add(op);
    tw_fragment_release(op, bytes);
}

static void take_error(void)
{
    /* Later versions of the entry are longer, and not every provider asks which one we know. */
    struct {
        struct fi_cq_err_entry entry;
        char spare[64];
    } error = { 0 };
    if (fi_cq_readerr(tw_endpoint.cq, &error.entry, 0) != 1)
        return;
    struct tw_fragment *op = error.entry.op_context;
    /* A broken or overlong arrival may be a stranger's. If it was a peer's, that peer misses its credit. */
    if (op && op->peer < 0)
        complete(op, 0);
    else if (op)
        tw_watch_failure(op->peer, abs(error.entry.err));
}

void tw_fragment_submit_soon(struct tw_fragment *op)
{
    if (ops.postponed)
        tw_fragment_submit(ops.postponed);
    ops.postponed = op;
}

bool tw_fragments_progress(void)
{
    tw_fragment_submit_soon(NULL);
    bool flushed = tw_flush_submit();
    struct fi_cq_data_entry entries[TW_POOL_RECEIVE_BUFFERS];
    ssize_t count = fi_cq_read(tw_endpoint.cq, entries, TW_COUNT(entries));
    if (count == -FI_EAVAIL)
        take_error();
    else if (count != -FI_EAGAIN && count != -FI_EINTR)
        tw_endpoint_check(count, "read completions");
    for (ssize_t i = 0; i < count; i++) {
        if (entries[i].op_context)
            complete(entries[i].op_context, entries[i].len);
        else if (entries[i].flags & FI_REMOTE_CQ_DATA)
            tw_tally_arrive(entries[i].data);
    }
    bool moved = ops.backlog && retry_backlog();
    return moved || flushed || count > 0 || count == -FI_EAVAIL;
}

bool tw_fragments_backlogged(void) { return ops.backlog; }
bool tw_fragments_stalled(int peer) { return ops.stalls[peer].waiting; }
