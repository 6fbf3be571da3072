/* The rules that each data transfer call must keep. */
#include "fabric/strict/strict.h"

#include <rdma/fi_atomic.h>
#include <rdma/fi_rma.h>
#include <rdma/fi_tagged.h>

static void add_piece(struct call *call, void *base, size_t bytes, void *descriptor, uint64_t access)
{
    if (!(call->flags & FI_INJECT))
        call->regions[call->pieces] = strict_region_of(descriptor, base, bytes, access);
    call->local[call->pieces++] = (struct iovec){ base, bytes };
    call->bytes += bytes;
}

static void add_vector(struct call *call, const struct iovec *vector, void **descriptors, size_t count)
{
    static const uint64_t access[] = { FI_SEND, FI_RECV, FI_WRITE, FI_READ };
    DEMAND(count <= rules->vector_limit, "a vector of %zu pieces is too long", count);
    for (size_t i = 0; i < count; i++)
        add_piece(call, vector[i].iov_base, vector[i].iov_len, descriptors ? descriptors[i] : NULL,
                  access[call->kind]);
}

/* An atomic that fires together with the write before it is taken to be that write's notification. */
static void check_trigger(const struct call *call)
{
    static struct call last;
    static struct fi_trigger_threshold last_trigger;
    struct fi_trigger_threshold trigger = ((struct fi_triggered_context *)call->context)->trigger.threshold;
    bool together = trigger.cntr == last_trigger.cntr && trigger.threshold == last_trigger.threshold;
    DEMAND(!together || call->kind != CALL_ATOMIC || last.kind == CALL_ATOMIC ||
               (last.kind == CALL_WRITE && last.peer == call->peer &&
                (!rules->ordered_bytes || last.bytes <= rules->ordered_bytes)),
           "a notification can overtake its operation");
    last = *call;
    last_trigger = trigger;
}

static ssize_t accept_call(const struct call *call)
{
    DEMAND(call->bytes <= rules->message_bytes, "a transfer of %zu bytes is too long", call->bytes);
    DEMAND(!(call->flags & FI_INJECT) || call->bytes <= rules->inject_bytes,
           "%zu bytes are too many to inject", call->bytes);
    DEMAND(!(call->flags & FI_FENCE) || !rules->no_fence, "there is no FI_FENCE");
    DEMAND(!(call->flags & FI_TRIGGER) || !rules->no_triggers, "there are no triggers");
    DEMAND(!(call->flags & FI_TRIGGER) || !rules->has_deferred_work, "only the deferred work queue triggers");
    if (call->flags & FI_TRIGGER)
        check_trigger(call);
    DEMAND(call->silent || call->context || !rules->context_bytes, "an operation has no context");
    DEMAND(call->tagged || !rules->only_tagged, "there are only matched messages");
    return strict_schedule(call);
}

static ssize_t message(struct call call, const struct iovec *vector, void **descriptors, size_t count)
{
    ALONE;
    add_vector(&call, vector, descriptors, count);
    return accept_call(&call);
}

static ssize_t plain(enum call_kind kind, const struct fi_msg *msg, uint64_t flags)
{
    return message((struct call){ kind, .context = msg->context, .flags = flags, .peer = msg->addr },
                   msg->msg_iov, msg->desc, msg->iov_count);
}

static ssize_t matched(enum call_kind kind, const struct fi_msg_tagged *msg, uint64_t flags)
{
    struct call call = { kind,
                         .tagged = true,
                         .context = msg->context,
                         .flags = flags,
                         .tag = msg->tag,
                         .ignore = msg->ignore,
                         .peer = msg->addr };
    return message(call, msg->msg_iov, msg->desc, msg->iov_count);
}

static ssize_t inject(const void *data, size_t bytes, fi_addr_t peer, bool tagged, uint64_t tag)
{
    struct call call = { CALL_SEND, tagged, .silent = true, .flags = FI_INJECT, .tag = tag, .peer = peer };
    return message(call, &(struct iovec){ (void *)data, bytes }, NULL, 1);
}

static ssize_t rma(struct fid_ep *ep, enum call_kind kind, const struct fi_msg_rma *msg, uint64_t flags,
                   bool silent)
{
    ALONE;
    const struct endpoint *endpoint = (struct endpoint *)ep;
    DEMAND(!endpoint->has_counter || (flags & FI_DELIVERY_COMPLETE), "a write is counted before it arrives");
    DEMAND(!rules->no_rma, "there is no RMA");
    DEMAND(msg->rma_iov_count == 1, "a transfer has only one remote range");
    struct call call = { kind,
                         .silent = silent || (endpoint->is_selective && !(flags & FI_COMPLETION)),
                         .context = msg->context,
                         .real = ep->fid.context,
                         .flags = flags,
                         .address = msg->rma_iov->addr,
                         .key = msg->rma_iov->key,
                         .peer = msg->addr };
    add_vector(&call, msg->msg_iov, msg->desc, msg->iov_count);
    DEMAND(call.bytes == msg->rma_iov->len, "the local and remote lengths differ");
    uintptr_t bits = call.address;
    for (size_t i = 0; i < call.pieces; i++)
        bits |= (uintptr_t)call.local[i].iov_base | call.local[i].iov_len;
    DEMAND(kind == CALL_WRITE || bits % rules->read_alignment == 0, "a read is misaligned");
    return accept_call(&call);
}

static size_t width_of(enum fi_datatype type)
{
    return type == FI_UINT32 || type == FI_INT32 ? 4 : type == FI_UINT64 || type == FI_INT64 ? 8 : 0;
}

#define UNUSED_ENDPOINT __attribute__((unused)) struct fid_ep *endpoint

static ssize_t compare_atomic(UNUSED_ENDPOINT, const struct fi_msg_atomic *msg, const struct fi_ioc *compare,
                              void **compare_descriptors, size_t compares, struct fi_ioc *result,
                              void **result_descriptors, size_t results, uint64_t flags)
{
    ALONE;
    size_t width = width_of(msg->datatype);
    DEMAND(!rules->no_atomics, "there are no atomics");
    DEMAND(!results || !rules->has_deferred_work || !(strict_capabilities & FI_RMA_EVENT) ||
               !(flags & FI_DELIVERY_COMPLETE),
           "with FI_RMA_EVENT a fetching atomic cannot report delivery");
    DEMAND(results || (flags & FI_DELIVERY_COMPLETE), "an atomic completes before it is executed");
    DEMAND(width && msg->iov_count == 1 && results <= 1 && msg->msg_iov->count == 1,
           "an atomic is one word of 32 or 64 bits");
    DEMAND(msg->rma_iov->addr % width == 0, "an atomic is misaligned");
    struct call call = { CALL_ATOMIC,
                         .context = msg->context,
                         .flags = flags,
                         .address = msg->rma_iov->addr,
                         .key = msg->rma_iov->key,
                         .peer = msg->addr,
                         .type = msg->datatype,
                         .op = msg->op };
    add_piece(&call, msg->msg_iov->addr, width, msg->desc ? *msg->desc : NULL, FI_WRITE);
    if (results)
        add_piece(&call, result->addr, width, result_descriptors ? *result_descriptors : NULL, FI_READ);
    if (compares)
        add_piece(&call, compare->addr, width, compare_descriptors ? *compare_descriptors : NULL, FI_WRITE);
    return accept_call(&call);
}

static ssize_t fetch_atomic(struct fid_ep *endpoint, const struct fi_msg_atomic *msg, struct fi_ioc *result,
                            void **descriptors, size_t results, uint64_t flags)
{
    return compare_atomic(endpoint, msg, NULL, NULL, 0, result, descriptors, results, flags);
}

static ssize_t write_atomic(struct fid_ep *endpoint, const struct fi_msg_atomic *msg, uint64_t flags)
{
    return fetch_atomic(endpoint, msg, NULL, NULL, 0, flags);
}

static int is_valid(UNUSED_ENDPOINT, enum fi_datatype type, enum fi_op op, size_t *count)
{
    if (rules->no_atomics || !width_of(type))
        return -FI_EOPNOTSUPP;
    return op == FI_CSWAP ? fi_compare_atomicvalid(real_endpoint, type, op, count)
                          : fi_fetch_atomicvalid(real_endpoint, type, op, count);
}

#define ENTRY(name, helper, kind, type)                                          \
    static ssize_t name(UNUSED_ENDPOINT, const struct type *msg, uint64_t flags) \
    {                                                                            \
        return helper(kind, msg, flags);                                         \
    }

ENTRY(send_plain, plain, CALL_SEND, fi_msg)
ENTRY(receive_plain, plain, CALL_RECEIVE, fi_msg)
ENTRY(send_matched, matched, CALL_SEND, fi_msg_tagged)
ENTRY(receive_matched, matched, CALL_RECEIVE, fi_msg_tagged)

static ssize_t write_remote(struct fid_ep *endpoint, const struct fi_msg_rma *msg, uint64_t flags)
{
    return rma(endpoint, CALL_WRITE, msg, flags, false);
}

static ssize_t read_remote(struct fid_ep *endpoint, const struct fi_msg_rma *msg, uint64_t flags)
{
    return rma(endpoint, CALL_READ, msg, flags, false);
}

static ssize_t inject_remote(struct fid_ep *endpoint, const void *data, size_t bytes, fi_addr_t peer,
                             uint64_t address, uint64_t key)
{
    struct fi_msg_rma msg = { &(struct iovec){ (void *)data, bytes },      NULL, 1,    peer,
                              &(struct fi_rma_iov){ address, bytes, key }, 1,    NULL, 0 };
    return rma(endpoint, CALL_WRITE, &msg, FI_INJECT, true);
}

static ssize_t inject_plain(UNUSED_ENDPOINT, const void *data, size_t bytes, fi_addr_t peer)
{
    return inject(data, bytes, peer, false, 0);
}

static ssize_t inject_matched(UNUSED_ENDPOINT, const void *data, size_t bytes, fi_addr_t peer, uint64_t tag)
{
    return inject(data, bytes, peer, true, tag);
}

/* Only the calls that the transport makes. */
struct fi_ops_msg strict_msg_ops = { sizeof strict_msg_ops, .recvmsg = receive_plain, .sendmsg = send_plain,
                                     .inject = inject_plain };
struct fi_ops_tagged strict_tagged_ops = { sizeof strict_tagged_ops, .recvmsg = receive_matched,
                                           .sendmsg = send_matched, .inject = inject_matched };
struct fi_ops_rma strict_rma_ops = { sizeof strict_rma_ops, .readmsg = read_remote, .writemsg = write_remote,
                                     .inject = inject_remote };
struct fi_ops_atomic strict_atomic_ops = { sizeof strict_atomic_ops,     .writemsg = write_atomic,
                                           .readwritemsg = fetch_atomic, .compwritemsg = compare_atomic,
                                           .readwritevalid = is_valid,   .compwritevalid = is_valid };
