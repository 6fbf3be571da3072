/* On each node one member, the node root, has the data first: the root, or else the leader. */
#include "base/settings.h"
#include "coll/algorithms.h"
#include "coll/coll.h"
#include "coll/node.h"
#include "coll/slice.h"

/* Below this size, dividing a copy costs more than it saves. */
enum { SHARED_COPY_BYTES = 16 << 10 };

/* What a member publishes when the data does not fit a slot. Programs often give the root's unused dest
 * another address, so each publishes its own. */
struct buffer_info {
    struct tw_symaddr address; /* the node root's data, or another member's dest */
    size_t node_root_share;
};

static void broadcast_leaders(struct tw_communicator *comm, void *dest, const void *source, size_t bytes,
                              int root)
{
    tw_plan_leader_broadcast(tw_communicator_plan(comm), comm->layout, 0, root, TW_SOURCE, bytes);
    tw_communicator_run(comm, dest, source, NULL);
}

/* A node root with nothing else to do copies the end of every member's data, so that all finish together. */
static size_t share_for_node_root(const struct tw_communicator *comm, size_t bytes, bool is_idle)
{
    return is_idle && bytes >= SHARED_COPY_BYTES ? bytes / (size_t)comm->node_size / 64 * 64 : 0;
}

static char *buffer_of(const struct tw_communicator *comm, int node_rank)
{
    return tw_node_copy_of(comm, node_rank,
                           ((const struct buffer_info *)tw_node_published(comm, node_rank))->address);
}

/* Publishes the node root's data to the node, and returns where this member can read it. */
static const char *publish(struct tw_communicator *comm, int node_root, void *dest, const void *data,
                           size_t bytes, bool node_root_is_idle)
{
    bool holding = comm->node_rank == node_root;
    if (!comm->area)
        return data;
    if (bytes <= TW_SLOT_BYTES) {
        tw_node_barrier(comm, data, holding ? bytes : 0);
        return holding ? data : tw_node_published(comm, node_root);
    }
    struct buffer_info info = { tw_map_symaddr(holding ? data : dest, bytes, !holding),
                                share_for_node_root(comm, bytes, node_root_is_idle) };
    tw_node_barrier(comm, &info, sizeof info);
    return buffer_of(comm, node_root);
}

static void copy_within_node(struct tw_communicator *comm, int node_root, void *dest, const char *data,
                             size_t bytes, bool node_root_copies)
{
    bool in_slot = bytes <= TW_SLOT_BYTES || !comm->area;
    size_t share =
        in_slot ? 0 : ((const struct buffer_info *)tw_node_published(comm, node_root))->node_root_share;
    if (comm->node_rank != node_root || node_root_copies)
        tw_copy(dest, data, bytes - share);
    for (int i = 0; share && comm->node_rank == node_root && i < comm->node_size; i++)
        if (i != node_root)
            memcpy(buffer_of(comm, i) + bytes - share, data + bytes - share, share);
    if (!in_slot)
        tw_node_barrier(comm, NULL, 0);
}

static void broadcast_slice(struct tw_communicator *comm, int leader, int root, char *data,
                            struct tw_slice slice)
{
    const struct tw_layout *layout = comm->layout;
    int sender = tw_broadcast_sender(layout, root, leader);
    tw_plan_leader_broadcast(tw_communicator_plan(comm), layout, leader, sender, TW_DEST,
                             tw_slice_bytes(slice));
    tw_communicator_run(comm, data + slice.start, NULL, NULL);
}

/* A leader sends from its own memory, since the fabric knows no other. */
static void send_slices(struct tw_communicator *comm, int leaders, int root, char *dest, const void *source,
                        size_t bytes, bool root_copies)
{
    int node_root = tw_layout_node_rank_of(comm->layout, root),
        leader = tw_broadcast_place(comm->node_rank, node_root);
    const char *data = publish(comm, node_root, dest, source, bytes, false);
    struct tw_slice slice = leader < leaders ? tw_slice_of(bytes, leaders, leader) : (struct tw_slice){ 0 };
    if (leader == 0) {
        broadcast_slice(comm, leader, root, (char *)data, slice);
        if (root_copies)
            tw_copy(dest, data, bytes);
    } else {
        memcpy(dest + slice.start, data + slice.start, tw_slice_bytes(slice));
        if (leader < leaders)
            broadcast_slice(comm, leader, root, dest, slice);
        memcpy(dest, data, slice.start);
        memcpy(dest + slice.end, data + slice.end, bytes - slice.end);
    }
    tw_node_barrier(comm, NULL, 0);
}

static void receive_slices(struct tw_communicator *comm, int leaders, int root, char *dest, size_t bytes)
{
    int self = comm->node_rank;
    tw_node_barrier(comm, NULL, 0); /* a leader must not wait for a slice that only it believes in */
    if (self < leaders)
        broadcast_slice(comm, self, root, dest, tw_slice_of(bytes, leaders, self));
    publish(comm, 0, dest, dest, bytes, false);
    for (int i = 0; i < leaders; i++) {
        int leader = (self + i) % leaders;
        struct tw_slice slice = tw_slice_of(bytes, leaders, leader);
        if (leader != self)
            memcpy(dest + slice.start, buffer_of(comm, leader) + slice.start, tw_slice_bytes(slice));
    }
    tw_node_barrier(comm, NULL, 0);
}

void tw_coll_broadcast(struct tw_communicator *comm, void *dest, const void *source, size_t bytes, int root,
                       bool to_root_too)
{
    const struct tw_layout *layout = comm->layout;
    comm->call = (struct tw_call){ TW_CALL_BROADCAST, bytes, (uint64_t)root };
    /* PEs that disagree on the root might never hear from each other, so checking makes them meet first. */
    if (!bytes || tw_settings.check)
        tw_coll_sync_as(comm, comm->call);
    if (!bytes)
        return;
    tw_map_symaddr(dest, bytes, true); /* refuses a bad one before anything is written */
    int leaders = comm->nodes > 1 ? tw_leader_count(layout, bytes, TW_LEADER_BYTES) : 1;
    bool is_root_node = layout->node == tw_layout_node_of(layout, root);
    int node_root = is_root_node ? tw_layout_node_rank_of(layout, root) : 0;
    bool node_root_copies = to_root_too && dest != source;
    if (leaders > 1) {
        if (is_root_node)
            send_slices(comm, leaders, root, dest, source, bytes, node_root_copies);
        else
            receive_slices(comm, leaders, root, dest, bytes);
        return;
    }
    if (!is_root_node) {
        if (comm->node_rank == 0)
            broadcast_leaders(comm, dest, dest, bytes, root);
        const char *received = publish(comm, node_root, dest, dest, bytes, true);
        copy_within_node(comm, node_root, dest, received, bytes, false);
        return;
    }
    const char *data = publish(comm, node_root, dest, source, bytes, !node_root_copies && comm->nodes == 1);
    if (comm->node_rank == node_root && comm->nodes > 1)
        broadcast_leaders(comm, dest, source, bytes, root);
    copy_within_node(comm, node_root, dest, data, bytes, node_root_copies);
}
