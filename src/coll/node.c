#include "coll/node.h"

#include "base/error.h"
#include "comm/peer_state.h"

TW_INLINE bool has_reached(struct tw_slot *slot, uint64_t step)
{
    return atomic_load_explicit(&slot->step, memory_order_acquire) == step;
}

static __attribute__((noinline)) void await_slot(struct tw_communicator *comm, int node_rank,
                                                 struct tw_slot *slot)
{
    TW_FULL_FENCE(); /* see wait_for_all */
    TW_WAIT_FOR_PE(tw_communicator_node_pe(comm, node_rank), has_reached(slot, comm->step),
                   &comm->area->event);
}

TW_INLINE void arrive(struct tw_communicator *comm, const void *data, size_t bytes)
{
    if (!comm->area)
        return;
    uint64_t step = ++comm->step, digest = tw_call_digest(comm->call);
    struct tw_slot *own = &comm->slots[comm->node_rank][step & 1];
    struct tw_slot_label *label = &comm->labels[step & 1];
    if (tw_unlikely(label->routine != tw_routine || label->digest != digest)) {
        tw_call_describe(comm->call, &own->label);
        *label = (struct tw_slot_label){ tw_routine, digest };
    }
    if (bytes)
        tw_copy(own->data, data, bytes);
    own->digest = digest;
    atomic_store_explicit(&own->step, step, memory_order_release);
}

TW_INLINE void wait_for_all(struct tw_communicator *comm, bool fenced)
{
    if (!comm->area)
        return;
    uint64_t step = comm->step, digest = comm->labels[step & 1].digest;
    for (int i = 0; i < comm->node_size; i++) {
        struct tw_slot *slot = &comm->slots[i][step & 1];
        if (i == comm->node_rank)
            continue;
        if (!has_reached(slot, step)) {
            await_slot(comm, i, slot);
            fenced = true;
        }
        if (tw_unlikely(slot->digest != digest))
            tw_call_mismatch(comm->call, tw_communicator_node_pe(comm, i), &slot->label);
    }
    /* A sleeper can do nothing until everyone has come, so it is woken only now. A fence since this member's
     * arrival pairs with tw_event_prepare. One that had to wait has made it already, at no cost. */
    if (!fenced)
        TW_FULL_FENCE();
    tw_event_signal_fenced(&comm->area->event);
    TW_PREFETCH_FOR_WRITE(comm->slots[comm->node_rank][~step & 1].step); /* everyone has finished with it */
}

void tw_node_arrive(struct tw_communicator *comm)
{
    arrive(comm, NULL, 0);
    TW_FULL_FENCE(); /* see wait_for_all */
}

void tw_node_wait(struct tw_communicator *comm) { wait_for_all(comm, true); }

void tw_node_barrier(struct tw_communicator *comm, const void *data, size_t bytes)
{
    arrive(comm, data, bytes);
    wait_for_all(comm, false);
}

void tw_node_broadcast(struct tw_communicator *comm, struct tw_symaddr dest, size_t bytes)
{
    tw_node_barrier(comm, NULL, 0);
    if (comm->node_rank != 0)
        memcpy(tw_node_copy_of(comm, comm->node_rank, dest), tw_node_copy_of(comm, 0, dest), bytes);
    tw_node_barrier(comm, NULL, 0);
}
