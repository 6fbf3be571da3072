#include "comm/atomic.h"

#include "comm/fabric.h"
#include "comm/transfer.h"
#include "job/job.h"

struct tw_net_atomic tw_atomic_for_fabric(const struct tw_atomic *atomic, void *result)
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
    return (struct tw_net_atomic){ ops[atomic->op], atomic->width, atomic->operand, atomic->compare, result };
}

static __attribute__((noinline)) void by_fabric(struct tw_lane *lane, struct tw_symaddr place,
                                                const struct tw_atomic *atomic, void *result, int pe,
                                                bool blocking)
{
    struct tw_transfer transfer = {
        .kind = TW_TRANSFER_ATOMIC, .pe = pe, .place = place, .atomic = tw_atomic_for_fabric(atomic, result)
    };
    /* A neighbour's is waited for, or a store after a fence could overtake it. */
    tw_transfer(lane, &transfer, (blocking && result) || tw_job_is_neighbour(pe));
}

TW_INLINE void by_record(struct tw_lane *lane, struct tw_symaddr place, const struct tw_atomic *atomic,
                         void *result, int pe, bool blocking)
{
    size_t bytes = tw_atomic_record_bytes(atomic->op);
    struct tw_link *link = tw_lane_begin(lane, pe, bytes, result ? atomic->width : 0);
    tw_atomic_record(link->cursor, place, atomic, result != NULL);
    if (result)
        tw_link_expect(link, (struct tw_landing){ result, 0, atomic->width, 1 });
    if (result && blocking)
        tw_lane_end_and_await(lane, link, pe, bytes);
    else
        tw_lane_end(lane, link, pe, bytes);
}

void tw_atomic(struct tw_context *context, void *dest, const struct tw_atomic *atomic, void *result, int pe,
               bool blocking)
{
    struct tw_symaddr place = tw_map_symaddr(dest, atomic->width, atomic->op != TW_ATOMIC_FETCH);
    if (tw_unlikely(tw_fabric.atomics) && tw_map.segments[place.segment].writable) {
        by_fabric(context->lane, place, atomic, result, pe, blocking);
    } else if (!tw_heap_of[pe]) {
        by_record(context->lane, place, atomic, result, pe, blocking);
    } else {
        uint64_t old = tw_atomic_apply(tw_map_reach(place, pe), *atomic);
        if (result)
            tw_atomic_deliver(result, old, atomic->width);
    }
}
