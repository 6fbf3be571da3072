#include "transport/atomic.h"

#include "base/error.h"
#include "transport/message.h"
#include "transport/remote.h"
#include "transport/rma.h"
#include "transport/segment.h"
#include "transport/sleeper.h"

#include <rdma/fi_atomic.h>

static const struct {
    enum fi_op op;
    const char *name;
} operations[] = {
    [TW_NET_READ] = { FI_ATOMIC_READ, "fetch" },
    [TW_NET_WRITE] = { FI_ATOMIC_WRITE, "swap" },
    [TW_NET_ADD] = { FI_SUM, "add" },
    [TW_NET_AND] = { FI_BAND, "and" },
    [TW_NET_OR] = { FI_BOR, "or" },
    [TW_NET_XOR] = { FI_BXOR, "xor" },
    [TW_NET_COMPARE_SWAP] = { FI_CSWAP, "compare-and-swap" },
};

void tw_provider_atomics_check(void)
{
    for (size_t i = 0; i < TW_COUNT(operations); i++)
        for (int bits = 32; bits <= 64; bits += 32) {
            enum fi_datatype type = bits == 32 ? FI_UINT32 : FI_UINT64;
            enum fi_op op = operations[i].op;
            size_t count;
            if (op == FI_CSWAP ? fi_compare_atomicvalid(tw_endpoint.ep, type, op, &count)
                               : fi_fetch_atomicvalid(tw_endpoint.ep, type, op, &count))
                tw_fatal("the provider \"%s\" lacks a %d-bit atomic %s. Set SHMEM_ATOMICS=cpu, or "
                         "SHMEM_PROVIDER to one that has it, such as tcp;ofi_rxm or sockets.",
                         tw_endpoint.info->fabric_attr->prov_name, bits, operations[i].name);
        }
}

/* The fragment's one piece of local memory. */
struct words {
    union word {
        uint32_t narrow;
        uint64_t wide;
    } operand, compare, result;
};

static union word word_of(uint64_t value, unsigned width)
{
    return width == 4 ? (union word){ .narrow = (uint32_t)value } : (union word){ .wide = value };
}

/* The fetching form, whose completion proves execution on every provider. But cxi cannot count that form, so
 * a counter's word takes the other, which is marked by its flag. */
static ssize_t post_atomic(struct tw_fragment *fragment)
{
    struct words *words = fragment->local[0].iov_base;
    void **descriptor = &fragment->descriptor;
    struct fi_ioc operand = { &words->operand, 1 }, compare = { &words->compare, 1 };
    struct fi_ioc result = { &words->result, 1 };
    struct fi_rma_ioc remote = { fragment->address, 1, fragment->key };
    struct fi_msg_atomic message = { .msg_iov = &operand,
                                     .desc = descriptor,
                                     .iov_count = 1,
                                     .addr = fragment->connection->address,
                                     .rma_iov = &remote,
                                     .rma_iov_count = 1,
                                     .datatype = fragment->atomic.type,
                                     .op = fragment->atomic.op,
                                     .context = &fragment->context };
    uint64_t flags = fragment->flags | FI_COMPLETION;
    if (flags & FI_DELIVERY_COMPLETE)
        return fi_atomicmsg(tw_endpoint.ep, &message, flags);
    if (tw_endpoint.quirks->cached_atomics)
        flags |= FI_DELIVERY_COMPLETE;
    if (message.op == FI_CSWAP)
        return fi_compare_atomicmsg(tw_endpoint.ep, &message, &compare, descriptor, 1, &result, descriptor, 1,
                                    flags);
    return fi_fetch_atomicmsg(tw_endpoint.ep, &message, &result, descriptor, 1, flags);
}

/* The words lie in the fragment itself, unless a buffer from the pool saves a registration. */
static bool place_words(struct tw_fragment *fragment)
{
    if (!tw_endpoint.limits.local_keys)
        return tw_fragment_try_memory(fragment, fragment->inline_data, sizeof(struct words));
    if (!tw_pool_allows(fragment->connection))
        return false;
    fragment->buffer = tw_pool_take(fragment->connection);
    tw_fragment_set_memory(fragment, fragment->buffer->payload, sizeof(struct words));
    return true;
}

/* NULL until the key has come. */
static struct tw_fragment *new_atomic(struct tw_net_target target, enum tw_net_op op, size_t width)
{
    bool is_notification = target.segment == TW_NET_COUNTER_SEGMENT;
    TW_ASSERT((tw_endpoint.config.atomics || is_notification) && (width == 4 || width == 8));
    TW_ASSERT(tw_segment_contains(target.segment, target.offset, width, op != TW_NET_READ));
    if (target.offset % width)
        tw_fatal("the fabric cannot execute an atomic on a misaligned word. Align it to %zu bytes.", width);
    struct tw_remote remote;
    if (!tw_remote_find(target, &remote))
        return NULL;
    struct tw_fragment *fragment =
        tw_fragment_new(TW_FRAGMENT_ATOMIC, tw_connection_of(target.peer), post_atomic, tw_fragment_complete);
    fragment->flags = is_notification ? FI_DELIVERY_COMPLETE : 0;
    fragment->address = remote.address;
    fragment->key = remote.key;
    fragment->atomic.op = operations[op].op;
    fragment->atomic.type = width == 4 ? FI_UINT32 : FI_UINT64;
    return fragment;
}

struct tw_fragment *tw_provider_atomic_in_place(struct tw_net_target target, enum tw_net_op op,
                                                struct iovec operand)
{
    struct tw_fragment *fragment = new_atomic(target, op, operand.iov_len);
    if (!fragment || tw_fragment_try_memory(fragment, operand.iov_base, operand.iov_len))
        return fragment;
    tw_fragment_free(fragment);
    return NULL;
}

/* NULL if it lacks a key or a buffer for now. */
static struct tw_fragment *describe(struct tw_net_target target, const struct tw_net_atomic *atomic)
{
    struct tw_fragment *fragment = new_atomic(target, atomic->op, atomic->width);
    if (!fragment)
        return NULL;
    if (!place_words(fragment)) {
        tw_fragment_free(fragment);
        return NULL;
    }
    struct words *words = fragment->local[0].iov_base;
    *words = (struct words){ .operand = word_of(atomic->operand, atomic->width),
                             .compare = word_of(atomic->compare, atomic->width) };
    /* The provider sees only the first piece, so the second can hold the caller's result. */
    fragment->local[1] = (struct iovec){ atomic->result, atomic->width };
    fragment->destination =
        (struct tw_iov_cursor){ &fragment->local[1], 0, atomic->result ? atomic->width : 0 };
    fragment->bounce = &words->result;
    return fragment;
}

enum tw_net_posted tw_net_atomic(struct tw_net_target target, const struct tw_net_atomic *atomic,
                                 struct tw_net_completion *completion)
{
    tw_endpoint_lock();
    struct tw_fragment *fragment =
        tw_fragment_may_start(tw_connection_of(target.peer)) ? describe(target, atomic) : NULL;
    if (fragment) {
        TW_TRACE("fabric: atomic %s, PE %d", operations[atomic->op].name, target.peer);
        if (target.segment == TW_NET_COUNTER_SEGMENT) /* its arrival wakes nobody, on any provider */
            tw_message_send_credit(fragment->connection);
        else
            tw_rma_keep_target_awake(fragment);
        tw_fragment_start(fragment, completion);
        tw_fragment_submit(fragment);
    }
    tw_sleeper_unlock(fragment != NULL);
    return fragment ? TW_NET_POSTED : TW_NET_RETRY;
}
