#include "transport/inject.h"

#include "base/error.h"
#include "transport/flush.h"
#include "transport/library.h"
#include "transport/remote.h"
#include "transport/segment.h"
#include "transport/sleeper.h"
#include "transport/write_sequence.h"

#include <rdma/fi_rma.h>
#include <string.h>

struct tw_net_context {
    _Alignas(TW_CACHE_LINE) struct tw_lock lock; /* guards all but `flushes` */
    uint64_t injected;
    /* The counter does not say which writes have arrived, so a flush stops injects until all of them have. */
    bool is_flushing;
    struct iovec local;
    struct fi_rma_iov remote;
    struct fi_msg_rma message; /* of those two */
    struct fid_ep *ep;
    struct fid_cntr *delivered;
    struct tw_list flushes; /* fragments; under the endpoint's lock */
};

/* The default context's, and those that created contexts share. An adapter has a few hundred for its host. */
enum { CONTEXT_LIMIT = 8 };

static struct tw_net_context contexts[CONTEXT_LIMIT];
static size_t flushing_contexts;

static void close_context(struct tw_net_context *context)
{
    if (context->ep)
        fi_close(&context->ep->fid);
    if (context->delivered)
        fi_close(&context->delivered->fid);
    memset(context, 0, sizeof *context);
}

void tw_injects_close(void)
{
    for (size_t i = 0; i < TW_COUNT(contexts); i++)
        close_context(&contexts[i]);
    flushing_contexts = 0;
}

/* It shares the completion queue, so that a poll drives it, but puts no entry there. */
static bool open_context(struct tw_net_context *context)
{
    struct fi_info *info = tw_libfabric.dupinfo(tw_endpoint.info);
    if (!info)
        return false;
    info->caps = info->tx_attr->caps = FI_RMA | FI_WRITE;
    info->rx_attr->caps = 0;
    context->message = (struct fi_msg_rma){
        .msg_iov = &context->local, .iov_count = 1, .rma_iov = &context->remote, .rma_iov_count = 1
    };
    bool is_open =
        tw_endpoint_open_counter(&context->delivered) &&
        fi_endpoint(tw_endpoint.domain, info, &context->ep, NULL) == 0 &&
        fi_ep_bind(context->ep, &tw_endpoint.av->fid, 0) == 0 &&
        fi_ep_bind(context->ep, &tw_endpoint.cq->fid, FI_TRANSMIT | FI_RECV | FI_SELECTIVE_COMPLETION) == 0 &&
        fi_ep_bind(context->ep, &context->delivered->fid, FI_WRITE) == 0 && fi_enable(context->ep) == 0;
    tw_libfabric.freeinfo(info);
    TW_TRACE("fabric: transmit context %td %s", context - contexts, is_open ? "is open" : "does not open");
    if (!is_open)
        close_context(context);
    return is_open;
}

struct tw_net_context *tw_net_context(unsigned number)
{
    if (!tw_endpoint.limits.counts_injects)
        return NULL;
    struct tw_net_context *context = &contexts[number ? 1 + (number - 1) % (CONTEXT_LIMIT - 1) : 0];
    tw_endpoint_lock();
    if (!context->ep && !open_context(context))
        context = contexts->ep ? contexts : NULL;
    tw_endpoint_unlock();
    return context;
}

/* The injects leave an error for tw_net_put to meet again, and to report. */

/* fi_inject_write would be counted before it is delivered. */
static bool inject_counted(const struct tw_net_rkey *rkey, const void *source, size_t bytes, size_t offset)
{
    struct tw_net_context *context = rkey->context;
    if (tw_unlikely(!tw_try_lock(&context->lock)))
        return false;
    context->local = (struct iovec){ (void *)source, bytes };
    context->remote = (struct fi_rma_iov){ rkey->base + offset, bytes, rkey->key };
    context->message.addr = rkey->connection->address;
    bool taken =
        tw_likely(!context->is_flushing) &&
        tw_likely(fi_writemsg(context->ep, &context->message, FI_INJECT | FI_DELIVERY_COMPLETE) == 0);
    if (taken)
        context->injected++;
    tw_unlock(&context->lock);
    return taken;
}

TW_INLINE bool write_and_unlock(const struct tw_net_rkey *rkey, const void *source, size_t bytes,
                                size_t offset, bool numbered)
{
    struct tw_connection *connection = rkey->connection;
    uint64_t address = rkey->base + offset;
    bool taken =
        !connection->transmits.backlog.first &&
        (numbered
             ? fi_inject_writedata(tw_endpoint.ep, source, bytes, tw_write_sequence_next(connection),
                                   connection->address, address, rkey->key)
             : fi_inject_write(tw_endpoint.ep, source, bytes, connection->address, address, rkey->key)) == 0;
    if (numbered)
        connection->writes_posted += taken;
    tw_unlock(&tw_endpoint.lock);
    return taken;
}

/* Out of line, so that the usual case saves no registers for this call. */
static __attribute__((noinline)) bool wait_and_write(const struct tw_net_rkey *rkey, const void *source,
                                                     size_t bytes, size_t offset, bool numbered)
{
    tw_endpoint_lock_contended();
    return write_and_unlock(rkey, source, bytes, offset, numbered);
}

static bool inject_plain(const struct tw_net_rkey *rkey, const void *source, size_t bytes, size_t offset)
{
    return tw_likely(tw_try_lock(&tw_endpoint.lock)) ? write_and_unlock(rkey, source, bytes, offset, false)
                                                     : wait_and_write(rkey, source, bytes, offset, false);
}

static bool inject_numbered(const struct tw_net_rkey *rkey, const void *source, size_t bytes, size_t offset)
{
    return tw_likely(tw_try_lock(&tw_endpoint.lock)) ? write_and_unlock(rkey, source, bytes, offset, true)
                                                     : wait_and_write(rkey, source, bytes, offset, true);
}

void tw_net_find_rkey(struct tw_net_context *context, struct tw_net_target target, struct tw_net_rkey *rkey)
{
    if (!context && tw_endpoint.limits.counts_injects) /* none would open */
        return;
    struct tw_remote remote;
    struct tw_chunk chunk = tw_segment_chunk(target.segment, target.offset);
    target.offset = chunk.start;
    tw_endpoint_lock();
    struct tw_connection *connection = tw_connection_of(target.peer);
    if (connection->resolved && tw_remote_find(target, &remote))
        *rkey = (struct tw_net_rkey){ .inject = context ? inject_counted
                                                : tw_endpoint.limits.write_flags == FI_REMOTE_CQ_DATA
                                                    ? inject_numbered
                                                    : inject_plain,
                                      .segment = target.segment,
                                      .start = chunk.start,
                                      .end = chunk.end,
                                      .base = remote.address - chunk.start,
                                      .key = remote.key,
                                      .connection = connection,
                                      .context = context };
    tw_sleeper_unlock(false);
}

static void await_counter(struct tw_net_context *context, struct tw_fragment *flush)
{
    TW_TRACE("fabric: flushing the writes to PE %d with a counter", flush->connection->peer);
    if (!context->flushes.first) {
        flushing_contexts++;
        tw_sleeper_count_unannounced(1);
    }
    tw_list_append(&context->flushes, &flush->handle.link);
    tw_lock(&context->lock);
    context->is_flushing = true;
    tw_unlock(&context->lock);
}

enum tw_net_posted tw_net_flush(const struct tw_net_rkey *rkey, struct tw_net_completion *completion)
{
    struct tw_connection *connection = rkey->connection;
    tw_endpoint_lock();
    bool may_start = tw_fragment_may_start(connection);
    if (may_start) {
        /* It stands for the injected writes, which have been posted and have no completion to await. */
        struct tw_fragment *writes = tw_fragment_new(TW_FRAGMENT_WRITE, connection, NULL, NULL);
        writes->events = 0;
        writes->address = rkey->base + rkey->start;
        writes->key = rkey->key;
        tw_fragment_start(writes, completion);
        if (rkey->context)
            await_counter(rkey->context, writes);
        else
            tw_flush_add(writes);
    }
    tw_sleeper_unlock(may_start);
    return may_start ? TW_NET_POSTED : TW_NET_RETRY;
}

static bool finish_flushes(struct tw_net_context *context)
{
    struct tw_list flushes = context->flushes;
    tw_lock(&context->lock);
    bool is_done = fi_cntr_read(context->delivered) == context->injected;
    bool has_failed = !is_done && fi_cntr_readerr(context->delivered);
    context->is_flushing = !is_done;
    tw_unlock(&context->lock);
    if (has_failed) /* the counter does not say for which peer, so this names one that is awaited */
        tw_connection_fail(TW_CONTAINER(flushes.first, struct tw_fragment, handle.link)->connection, FI_EIO);
    if (!is_done)
        return false;
    context->flushes = (struct tw_list){ 0 };
    flushing_contexts--;
    tw_sleeper_count_unannounced(-1);
    TW_LIST_FOR_EACH (flush, &flushes, struct tw_fragment, handle.link)
        tw_fragment_complete(flush);
    return true;
}

bool tw_injects_progress(void)
{
    bool moved = false;
    for (size_t i = 0; flushing_contexts && i < TW_COUNT(contexts); i++)
        moved |= contexts[i].flushes.first && finish_flushes(&contexts[i]);
    return moved;
}
