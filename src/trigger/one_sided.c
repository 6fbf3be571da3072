#include "trigger/one_sided.h"

#include "comm/direct.h"
#include "comm/fabric.h"
#include "comm/order.h"
#include "comm/progress.h"
#include "comm/rma.h"

static const struct tw_request_kind put_kind, get_kind, atomic_kind;
static bool has_discarded; /* a request that the provider holds */
static _Atomic uint64_t fired_by_provider;

static enum tw_atomic_op atomic_op(shmemx_type_t type, shmemx_op_t op)
{
    bool real = tw_element_is_real(type), is_signed = type == SHMEMX_INT32 || type == SHMEMX_INT64;
    switch (op) {
    case SHMEMX_SET: return TW_ATOMIC_SET;
    case SHMEMX_ADD: return real ? TW_ATOMIC_ADD_REAL : TW_ATOMIC_ADD;
    case SHMEMX_MIN:
        return real ? TW_ATOMIC_MIN_REAL : is_signed ? TW_ATOMIC_MIN_SIGNED : TW_ATOMIC_MIN_UNSIGNED;
    case SHMEMX_MAX:
        return real ? TW_ATOMIC_MAX_REAL : is_signed ? TW_ATOMIC_MAX_SIGNED : TW_ATOMIC_MAX_UNSIGNED;
    case SHMEMX_AND: return TW_ATOMIC_AND;
    case SHMEMX_OR: return TW_ATOMIC_OR;
    case SHMEMX_XOR: return TW_ATOMIC_XOR;
    default: return TW_ATOMIC_COMPARE_SWAP;
    }
}

/* Fills in the request's operation afresh, since issuing one uses it up. */
TW_INLINE struct tw_op *describe(struct tw_request *request)
{
    struct tw_one_sided *own = &request->one_sided;
    const shmemx_atomic_t *all = &own->atomic;
    unsigned stream = request->context->stream;
    if (request->kind != &atomic_kind) {
        tw_op_init(&own->op, request->kind == &put_kind ? TW_OP_PUT : TW_OP_GET,
                   tw_rma_flag(own->remote, &request->local), stream, request->pe, NULL);
        tw_op_set_data(&own->op, own->remote, &request->local);
        return &own->op;
    }
    tw_op_init(&own->op, TW_OP_ATOMIC, tw_fabric.atomics ? TW_OP_RMA : 0, stream, request->pe, NULL);
    own->op.remote = own->remote;
    own->op.atomic = (struct tw_op_atomic){ .op = atomic_op(all->type, all->op),
                                            .width = tw_element_bytes(all->type),
                                            .count = all->count,
                                            .operands = all->operand,
                                            .compares = all->compare,
                                            .results = all->result };
    return &own->op;
}

bool tw_one_sided_describe_offload(struct tw_request *request, struct tw_net_offload *offload)
{
    const struct tw_one_sided *own = &request->one_sided;
    bool by_provider =
        request->kind == &atomic_kind ? tw_fabric.atomics : !tw_mapped(own->remote, request->pe);
    return request->local.bytes && by_provider && tw_map.segments[own->remote.segment].writable &&
           tw_direct_describe_offload(describe(request), offload);
}

static void discard(struct tw_request *request) { has_discarded |= request->one_sided.offloaded != NULL; }

void tw_one_sided_discard_offloads(void)
{
    if (!has_discarded)
        return;
    has_discarded = false;
    tw_quiet_every_stream();
    tw_net_discard_offloads();
}

uint64_t tw_one_sided_fired_by_provider(void) { return atomic_load(&fired_by_provider); }

/* Without a fence at each change, a request could overtake one that it follows in the software build. */
static void choose_agent(struct tw_request *request, struct tw_op *op)
{
    static bool was_offloaded[TW_STREAMS];
    op->offloaded = request->one_sided.offloaded;
    if (was_offloaded[op->stream] != (op->offloaded != NULL))
        tw_stream_fence(op->stream);
    was_offloaded[op->stream] = op->offloaded != NULL;
    op->flags |= op->offloaded ? TW_OP_RMA : 0;
    request->notifies_early = op->offloaded != NULL;
}

/* Puts the notifications for the target behind the data, where they cost no round trip. Returns the last
 * operation, made urgent if other notifications wait for it. */
static struct tw_op *chain_notifications(struct tw_request *request, struct tw_op *last, bool fetches)
{
    bool others = false;
    for (uint32_t i = 0; i < request->notification_count; i++) {
        struct tw_notification *each = &request->notifications[i];
        if (each->is_sent || each->counter->life != each->life)
            continue;
        each->is_sent = !fetches && each->op && !each->counter->provider;
        others |= !each->is_sent;
        if (!each->is_sent)
            continue;
        tw_op_init(each->op, TW_OP_AM, 0, last->stream, last->pe, NULL);
        tw_counter_set_notification(each->counter, each->op);
        last = last->next = each->op;
        request->notifies_early = true;
    }
    last->flags |= others ? TW_OP_URGENT : 0;
    return last;
}

static void finish(struct tw_completion *completion)
{
    struct tw_request *request = TW_CONTAINER(completion, struct tw_request, one_sided.completion);
    if (tw_unlikely(request->one_sided.offloaded)) {
        request->one_sided.offloaded = NULL;
        request->one_sided.provider_counter->offloaded--;
        fired_by_provider++;
    }
    tw_request_finish(request);
}

TW_INLINE void post(struct tw_request *request, struct tw_op *op, bool fetches)
{
    struct tw_one_sided *own = &request->one_sided;
    if (tw_unlikely(tw_fabric.traits->triggers))
        choose_agent(request, op);
    struct tw_op *last = request->notification_count ? chain_notifications(request, op, fetches) : op;
    /* A notification may be acknowledged before the transport is done with the RMA that it follows. */
    bool awaits_both = last != op && (op->flags & TW_OP_RMA);
    own->completion = (struct tw_completion){ 1u + awaits_both, finish };
    op->completion = awaits_both ? &own->completion : NULL;
    own->last_op = last;
    last->completion = &own->completion;
    /* What follows RMA is issued by a poll, and would otherwise wait for the batch's deadline. */
    last->flags |=
        TW_OP_ACKED | (tw_request_is_awaited(request) || (op->flags & TW_OP_RMA) ? TW_OP_URGENT : 0);
    if (tw_op_post(op))
        tw_request_finish(request);
}

/* A neighbour's data is copied before the start returns, so that what follows cannot overtake it. */
static void copy_mapped(char *memory, const struct tw_iov *local, bool put)
{
    for (struct tw_iov_cursor cursor = tw_iov_start(local);; memory += TW_WORK_BYTES) {
        size_t bytes = TW_MIN(cursor.left, (size_t)TW_WORK_BYTES);
        if (put)
            tw_iov_gather(&cursor, memory, bytes);
        else
            tw_iov_scatter(&cursor, memory, bytes);
        if (tw_likely(!cursor.left))
            break;
        tw_progress_serve_peers();
    }
    tw_acquire_copied();
}

TW_INLINE void start_copy(struct tw_request *request, bool put)
{
    size_t bytes = request->local.bytes;
    char *memory = bytes ? tw_mapped(request->one_sided.remote, request->pe) : NULL;
    request->status = (shmemx_status_t){ .pe = request->rank, .bytes = bytes };
    if (bytes && !memory) {
        post(request, describe(request), !put);
        return;
    }
    if (bytes)
        copy_mapped(memory, &request->local, put);
    tw_request_finish(request);
}

static void start_put(struct tw_request *request) { start_copy(request, true); }
static void start_get(struct tw_request *request) { start_copy(request, false); }

static void apply_with_cpu(struct tw_op *op)
{
    for (struct tw_op_atomic *all = &op->atomic; all->count; tw_op_advance_atomic(op)) {
        void *word = tw_map_reach(op->remote, op->pe);
        struct tw_atomic atomic = tw_op_next_atomic(all);
        uint64_t old =
            tw_is_arithmetic(all->op) ? tw_arithmetic_apply(word, atomic) : tw_atomic_apply(word, atomic);
        if (all->results)
            tw_atomic_deliver(all->results, old, all->width);
        if (tw_unlikely(all->count % (TW_WORK_BYTES / sizeof old) == 0))
            tw_progress_serve_peers();
    }
}

static void start_atomic(struct tw_request *request)
{
    request->status = (shmemx_status_t){ .pe = request->rank, .bytes = request->local.bytes };
    struct tw_op *op = describe(request);
    if (op->atomic.count && (tw_fabric.atomics || !tw_mapped(op->remote, op->pe))) {
        post(request, op, op->atomic.results != NULL);
        return;
    }
    apply_with_cpu(op);
    tw_request_finish(request);
}

static void expedite(struct tw_request *request) { tw_op_expedite(request->one_sided.last_op); }

#define KIND(starter)                                                                   \
    {                                                                                   \
        .start = (starter), .discard = discard, .expedite = expedite, .one_sided = true \
    }
static const struct tw_request_kind put_kind = KIND(start_put), get_kind = KIND(start_get),
                                    atomic_kind = KIND(start_atomic);

static struct tw_request *create(const struct tw_request_kind *kind, struct tw_target target,
                                 const struct tw_iov *local)
{
    struct tw_request *request = tw_request_new(kind, local);
    if (request) {
        request->context = target.context;
        request->pe = target.pe;
        request->one_sided.remote = target.remote;
    }
    return request;
}

struct tw_request *tw_request_new_copy(struct tw_target target, bool put, const struct tw_iov *local)
{
    return create(put ? &put_kind : &get_kind, target, local);
}

struct tw_request *tw_request_new_atomic(struct tw_target target, const shmemx_atomic_t *atomic)
{
    size_t bytes = atomic->count * tw_element_bytes(atomic->type);
    struct tw_request *request = create(&atomic_kind, target, &TW_IOV(atomic->operand, bytes));
    if (request)
        request->one_sided.atomic = *atomic;
    return request;
}
