#include "transport/atomic.h"

#include "base/error.h"
#include "transport/spaces.h"

#include <rdma/fi_atomic.h>
#include <string.h>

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

void tw_atomics_confirm(void)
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

static union tw_word word_of(uint64_t value, unsigned width)
{
    return width == 4 ? (union tw_word){ .narrow = (uint32_t)value } : (union tw_word){ .wide = value };
}

static void finish_atomic(struct tw_fragment *op, size_t bytes)
{
    const struct tw_net_atomic *atomic = &op->transfer->atomic;
    if (atomic->result)
        memcpy(atomic->result, &((struct tw_fragment_atomic *)op->buffer->payload)->result, atomic->width);
    tw_transfer_finish_piece(op, bytes);
}

struct tw_fragment *tw_atomic_describe(const struct tw_transfer *transfer)
{
    const struct tw_net_atomic *atomic = &transfer->atomic;
    if (transfer->offset % atomic->width)
        tw_fatal("the fabric cannot execute an atomic on a misaligned word. Align it to %u bytes.",
                 atomic->width);
    struct tw_remote remote;
    if (!tw_spaces_remote(transfer->peer, transfer->segment, transfer->offset, &remote))
        return NULL;
    struct tw_buffer *buffer = tw_pool_take(false);
    if (!buffer)
        return NULL;
    struct tw_fragment_atomic *words = (struct tw_fragment_atomic *)buffer->payload;
    *words = (struct tw_fragment_atomic){
        .operand = word_of(atomic->operand, atomic->width),
        .compare = word_of(atomic->compare, atomic->width),
        .op = operations[atomic->op].op,
    };
    struct tw_fragment *op = tw_fragment_new(TW_FRAGMENT_ATOMIC, transfer->peer, finish_atomic);
    op->buffer = buffer;
    op->address = remote.address;
    op->key = remote.key;
    tw_fragment_memory(op, &words->result, atomic->width);
    return op;
}

bool tw_atomic_start(struct tw_transfer *transfer)
{
    struct tw_fragment *op = tw_atomic_describe(transfer);
    if (!op)
        return false;
    tw_transfer_advance(transfer, op, op->bytes);
    tw_fragment_submit(op);
    return true;
}
