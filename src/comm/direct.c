#include "comm/direct.h"

#include "base/error.h"
#include "comm/stream.h"

static struct tw_net_atomic for_provider(struct tw_atomic atomic, void *result)
{
    static const enum tw_net_op ops[TW_ATOMIC_OPS] = {
        [TW_ATOMIC_FETCH] = TW_NET_READ,
        [TW_ATOMIC_SET] = TW_NET_WRITE,
        [TW_ATOMIC_ADD] = TW_NET_ADD,
        [TW_ATOMIC_AND] = TW_NET_AND,
        [TW_ATOMIC_OR] = TW_NET_OR,
        [TW_ATOMIC_XOR] = TW_NET_XOR,
        [TW_ATOMIC_COMPARE_SWAP] = TW_NET_COMPARE_SWAP,
    };
    TW_ASSERT(atomic.op < TW_ATOMIC_OPS);
    return (struct tw_net_atomic){ ops[atomic.op], atomic.width, atomic.operand, atomic.compare, result };
}

static struct tw_net_target target_of(const struct tw_op *op)
{
    return (struct tw_net_target){ op->pe, op->remote.segment, op->remote.offset };
}

static bool is_loop(const struct tw_op *op)
{
    return op->kind == TW_OP_ATOMIC && tw_is_arithmetic(op->atomic.op);
}

static bool post_atomic(struct tw_op *op, struct tw_atomic atomic, void *result)
{
    struct tw_net_atomic converted = for_provider(atomic, result);
    bool posted = tw_net_atomic(target_of(op), &converted, &op->net) != TW_NET_RETRY;
    op->fragments += posted;
    return posted;
}

static bool post_atomics(struct tw_op *op)
{
    struct tw_op_atomic *all = &op->atomic;
    if (is_loop(op)) {
        uint64_t wanted = tw_arithmetic_result(all->guess, tw_op_next_atomic(all));
        return post_atomic(op, (struct tw_atomic){ TW_ATOMIC_COMPARE_SWAP, all->width, wanted, all->guess },
                           &all->old);
    }
    for (; all->count; tw_op_advance_atomic(op))
        if (!post_atomic(op, tw_op_next_atomic(all), all->results))
            return false;
    return true;
}

bool tw_direct_must_repeat(struct tw_op *op)
{
    struct tw_op_atomic *all = &op->atomic;
    if (!is_loop(op))
        return false;
    uint64_t old = tw_atomic_load_bits(&all->old, all->width);
    if (old != all->guess) {
        all->guess = old;
        return true;
    }
    if (all->results)
        tw_atomic_deliver(all->results, old, all->width);
    tw_op_advance_atomic(op);
    return all->count > 0;
}

static bool post_copy(struct tw_op *op)
{
    while (op->local.left) {
        size_t left = op->local.left;
        enum tw_net_posted posted =
            (op->kind == TW_OP_PUT ? tw_net_put : tw_net_get)(target_of(op), &op->local, &op->net);
        if (posted == TW_NET_RETRY)
            return false;
        TW_TRACE("stream %u: RMA %s of %zu bytes, PE %d", op->stream, op->kind == TW_OP_PUT ? "put" : "get",
                 left - op->local.left, op->pe);
        op->fragments++;
        op->borrows |= posted != TW_NET_COPIED;
        op->remote.offset += left - op->local.left;
    }
    return true;
}

bool tw_direct_post(struct tw_op *op)
{
    if (op->kind == TW_OP_FLUSH) {
        op->fragments = tw_net_flush(&op->peer->rkey, &op->net) != TW_NET_RETRY;
        return op->fragments;
    }
    if (tw_likely(!op->offloaded))
        return op->kind == TW_OP_ATOMIC ? post_atomics(op) : post_copy(op);
    op->borrows = true;
    op->fragments = (unsigned)tw_net_release(op->offloaded, &op->net);
    return true;
}

bool tw_direct_describe_offload(const struct tw_op *op, struct tw_net_offload *offload)
{
    *offload = (struct tw_net_offload){ .target = target_of(op) };
    if (op->kind != TW_OP_ATOMIC) {
        offload->kind = op->kind == TW_OP_PUT ? TW_NET_OFFLOAD_PUT : TW_NET_OFFLOAD_GET;
        offload->local = *op->local.piece;
        return offload->local.iov_len == op->local.left;
    }
    const struct tw_op_atomic *all = &op->atomic;
    if (all->count != 1 || all->results || all->op >= TW_ATOMIC_COMPARE_SWAP ||
        (uintptr_t)all->operands % all->width)
        return false;
    offload->kind = TW_NET_OFFLOAD_ATOMIC;
    offload->op = for_provider((struct tw_atomic){ .op = all->op }, NULL).op;
    offload->local = (struct iovec){ (void *)all->operands, all->width };
    return true;
}
