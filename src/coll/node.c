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

TW_INLINE void publish(struct tw_communicator *comm, const void *data, size_t bytes)
{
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

/* The combining tree. Whoever comes last to a vertex goes on to its parent, so nobody waits on the way up,
 * and a member without a core holds up no other's arrival. Whoever completes the root releases everyone.
 *
 * An inner vertex uses one slot for the reduction of its subtree, and at the root for the release. The
 * other's step counts the arrivals in its low bits, and sums hashes of their calls above. Neither is written
 * again until the whole subtree is in the next barrier. */
enum { RESULT, ARRIVALS, COUNT_BITS = 8 };

static const char *subtree_result(const struct tw_communicator *comm, int vertex)
{
    return comm->slots[vertex][vertex < comm->node_size ? comm->step & 1 : RESULT].data;
}

/* The member has arrived. */
static void check_call_of(const struct tw_communicator *comm, int node_rank)
{
    const struct tw_slot *slot = &comm->slots[node_rank][comm->step & 1];
    if (slot->digest != comm->labels[comm->step & 1].digest)
        tw_call_mismatch(comm->call, tw_communicator_node_pe(comm, node_rank), &slot->label);
}

/* The members below each child agree with each other. */
static __attribute__((cold)) void check_children(const struct tw_communicator *comm, int vertex)
{
    const struct tw_vertex *vertices = comm->layout->tree.vertices;
    for (int child = vertices[vertex].first_child; child >= 0; child = vertices[child].next_sibling)
        check_call_of(comm, vertices[child].first_member);
}

static void reduce_children(const struct tw_communicator *comm, int vertex,
                            const struct tw_reduction *reduction)
{
    const struct tw_vertex *vertices = comm->layout->tree.vertices;
    int child = vertices[vertex].first_child;
    char *result = comm->slots[vertex][RESULT].data;
    for (const char *so_far = subtree_result(comm, child); (child = vertices[child].next_sibling) >= 0;
         so_far = result)
        reduction->combine(result, so_far, subtree_result(comm, child), reduction->count);
}

/* Each addition releases what its subtree has written, and the last one acquires it all. The root's release
 * pairs with has_reached. */
static __attribute__((noinline)) void climb(struct tw_communicator *comm,
                                            const struct tw_reduction *reduction)
{
    const struct tw_tree *tree = &comm->layout->tree;
    uint64_t arrival = tw_hash(0, comm->labels[comm->step & 1].digest) << COUNT_BITS | 1;
    for (int vertex = comm->node_rank; (vertex = tree->vertices[vertex].parent) >= 0;) {
        _Atomic uint64_t *arrivals = &comm->slots[vertex][ARRIVALS].step;
        uint64_t children = (uint64_t)tree->vertices[vertex].children;
        uint64_t sum = atomic_fetch_add_explicit(arrivals, arrival, memory_order_acq_rel) + arrival;
        if (sum % (1 << COUNT_BITS) != children)
            return;
        if (tw_unlikely(sum != children * arrival))
            check_children(comm, vertex);
        atomic_store_explicit(arrivals, 0, memory_order_relaxed);
        if (reduction)
            reduce_children(comm, vertex, reduction);
    }
    atomic_store_explicit(&comm->slots[tree->root][RESULT].step, comm->step, memory_order_release);
    tw_event_signal(&comm->area->event);
}

/* For a barrier that is taking long. Ends the job if a member is in another call, which the tree shows only
 * once a vertex is complete, or if the first that is missing has gone on to finalize. */
static void check_members(const struct tw_communicator *comm, struct tw_waiter *waiter)
{
    int missing = -1;
    for (int i = comm->node_size - 1; i >= 0; i--) {
        if (has_reached(&comm->slots[i][comm->step & 1], comm->step))
            check_call_of(comm, i);
        else
            missing = i;
    }
    int pe = missing < 0 ? -1 : tw_communicator_node_pe(comm, missing);
    if (pe >= 0 && tw_peer_state_of(pe, waiter) &&
        !has_reached(&comm->slots[missing][comm->step & 1], comm->step))
        tw_peer_state_fail(pe);
}

static __attribute__((noinline)) void await_release(const struct tw_communicator *comm, struct tw_slot *root)
{
    for (struct tw_waiter waiter = { .event = &comm->area->event }; !has_reached(root, comm->step);
         tw_wait_pause(&waiter))
        if (tw_unlikely(waiter.waited_ns > TW_PEER_STATE_PATIENCE_NS))
            check_members(comm, &waiter);
}

TW_INLINE void wait_for_root(const struct tw_communicator *comm)
{
    struct tw_slot *root = &comm->slots[comm->layout->tree.root][RESULT];
    if (!has_reached(root, comm->step))
        await_release(comm, root);
}

void tw_node_arrive(struct tw_communicator *comm)
{
    if (!comm->area)
        return;
    publish(comm, NULL, 0);
    if (tw_tree_is_flat(comm->node_size))
        TW_FULL_FENCE(); /* see wait_for_all */
    else
        climb(comm, NULL);
}

void tw_node_wait(struct tw_communicator *comm)
{
    if (!tw_tree_is_flat(comm->node_size))
        wait_for_root(comm);
    else if (comm->area)
        wait_for_all(comm, true);
}

void tw_node_barrier(struct tw_communicator *comm, const void *data, size_t bytes)
{
    if (!comm->area)
        return;
    publish(comm, data, bytes);
    if (tw_tree_is_flat(comm->node_size)) {
        wait_for_all(comm, false);
        return;
    }
    climb(comm, NULL);
    wait_for_root(comm);
}

void tw_node_reduce(struct tw_communicator *comm, void *result, const void *source,
                    const struct tw_reduction *reduction)
{
    size_t bytes = reduction->count * reduction->width;
    publish(comm, source, bytes);
    if (!tw_tree_is_flat(comm->node_size)) {
        climb(comm, reduction);
        wait_for_root(comm);
        if (result)
            tw_copy(result, subtree_result(comm, comm->layout->tree.root), bytes);
        return;
    }
    _Alignas(16) char own[TW_SLOT_BYTES]; /* our own slot's cache line will be with its readers */
    tw_copy(own, source, bytes);
    wait_for_all(comm, false);
    const void *so_far = comm->node_rank == 0 ? own : tw_node_published(comm, 0);
    for (int i = 1; i < comm->node_size && result; i++, so_far = result)
        reduction->combine(result, so_far, i == comm->node_rank ? own : tw_node_published(comm, i),
                           reduction->count);
}
