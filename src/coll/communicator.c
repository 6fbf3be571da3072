#include "coll/communicator.h"

#include "base/cancel.h"
#include "base/error.h"
#include "coll/algorithms.h"
#include "comm/peer_state.h"

#include <stdlib.h>

/* A communicator keeps this much between calls, so that small collectives allocate nothing. */
enum { KEPT_BYTES = 16 << 10 };

static struct tw_communicator *owner_of(struct tw_run *run)
{
    return TW_CONTAINER(run, struct tw_communicator, run);
}

/* The release pairs with the acquire in has_ended. */
static void end_run(struct tw_run *run)
{
    atomic_store_explicit(&owner_of(run)->running, false, memory_order_release);
}

struct tw_communicator *tw_communicator_create(const struct tw_group *group, uint64_t key)
{
    const struct tw_layout *layout = tw_layout_acquire(group);
    int vertices = tw_tree_is_flat(layout->node_size) ? layout->node_size : layout->tree.root + 1;
    struct tw_communicator *comm = tw_calloc(1, sizeof *comm + (size_t)vertices * sizeof *comm->slots);
    comm->node_size = layout->node_size;
    comm->node_rank = layout->node_rank;
    comm->nodes = layout->nodes;
    comm->layout = layout;
    comm->key = key;
    comm->run = (struct tw_run){ .group = &layout->group, .key = ~key, .done = end_run };
    if (comm->node_size > 1) {
        comm->area = tw_node_area_attach(key, vertices, comm->slots);
        const struct tw_slot *own = comm->slots[comm->node_rank];
        comm->step = TW_MAX(own[0].step, own[1].step);
    }
    return comm;
}

void tw_communicator_destroy(struct tw_communicator *comm)
{
    if (comm->area)
        tw_node_area_detach(comm->area);
    tw_run_free(&comm->run);
    tw_layout_release(comm->layout);
    free(comm);
}

uint64_t tw_communicator_next_key(struct tw_communicator *comm)
{
    return tw_hash(comm->key, ++comm->children);
}

struct tw_schedule *tw_communicator_plan(struct tw_communicator *comm)
{
    tw_schedule_reset(&comm->run.schedule);
    comm->allreduce_own = TW_BUFFERS;
    return &comm->run.schedule;
}

void tw_communicator_plan_allreduce(struct tw_communicator *comm, enum tw_buffer_id own, size_t bytes)
{
    if (comm->run.schedule.count && comm->allreduce_own == own && comm->allreduce_bytes == bytes)
        return;
    tw_plan_leader_allreduce(tw_communicator_plan(comm), comm->layout, own, bytes);
    comm->allreduce_own = own;
    comm->allreduce_bytes = bytes;
}

TW_INLINE void start(struct tw_communicator *comm, void *dest, const void *source)
{
    struct tw_run *run = &comm->run;
    if (!tw_run_prepare(run))
        tw_fatal_system("allocate private memory");
    if (comm->labelled_routine != tw_routine || run->label.kind != comm->call.kind ||
        run->label.size != comm->call.size || run->label.other != comm->call.other)
        tw_call_describe(comm->call, &run->label);
    comm->labelled_routine = tw_routine;
    run->buffers[TW_DEST] = dest;
    run->buffers[TW_SOURCE] = (char *)source;
    tw_progress_lock();
    atomic_store_explicit(&comm->running, !tw_run_start(run, TW_WORK_BYTES), memory_order_relaxed);
    tw_progress_unlock();
}

static bool has_ended(const void *comm)
{
    return !atomic_load_explicit(&((const struct tw_communicator *)comm)->running, memory_order_acquire);
}

static int awaited_pe(const void *comm) { return tw_run_awaited_pe(&((struct tw_communicator *)comm)->run); }

TW_INLINE void finish(struct tw_communicator *comm)
{
    static const struct tw_message_wait wait = { has_ended, awaited_pe, TW_PEER_FINALIZING };
    tw_wait_for_messages(&wait, comm);
    const struct tw_run_message *mismatch = comm->run.mismatch;
    if (tw_unlikely(mismatch))
        tw_call_mismatch(comm->call, mismatch->msg.pe, &mismatch->label);
    if (tw_unlikely(tw_run_memory(&comm->run) > KEPT_BYTES))
        tw_run_free(&comm->run);
}

void tw_communicator_run(struct tw_communicator *comm, void *dest, const void *source,
                         const struct tw_reduction *reduction)
{
    if (reduction)
        comm->run.reduction = *reduction;
    tw_cancel_disable(); /* once, and not in each call of the transport */
    tw_progress_join();
    start(comm, dest, source);
    finish(comm);
    tw_progress_leave();
    tw_cancel_restore();
}

void tw_communicator_start(struct tw_communicator *comm, void *dest, const void *source)
{
    tw_cancel_disable();
    tw_progress_join();
    start(comm, dest, source);
    tw_progress_leave();
}

void tw_communicator_wait(struct tw_communicator *comm)
{
    tw_progress_join();
    finish(comm);
    tw_progress_leave();
    tw_cancel_restore();
}
