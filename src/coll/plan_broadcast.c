#include "coll/algorithms.h"
#include "coll/participants.h"
#include "coll/slice.h"

/* The root of a binomial tree sends the data once for each level. From here, it must not do so more than
 * twice. */
enum { SCATTER_BYTES = 32 << 10 };

/* Positions count from the root's. When the data is scattered, each position has a block of it. */
struct broadcast {
    struct tw_participants participants;
    int root, root_index;
    enum tw_buffer_id own; /* where this member's data is, or arrives */
    size_t bytes;
};

static int own_position(const struct broadcast *b)
{
    return (b->participants.self - b->root_index + b->participants.count) % b->participants.count;
}

static int rank_at(const struct broadcast *b, int position)
{
    return position ? tw_participant(&b->participants, (b->root_index + position) % b->participants.count)
                    : b->root;
}

/* The blocks from `first` on, as far as they exist. */
static struct tw_slice blocks_of(const struct broadcast *b, int first, int blocks)
{
    int count = b->participants.count;
    return (struct tw_slice){ tw_slice_start(b->bytes, count, first),
                              tw_slice_start(b->bytes, count, TW_MIN(first + blocks, count)) };
}

static void transfer(struct tw_schedule *schedule, const struct broadcast *b, bool sending, int position,
                     struct tw_slice slice)
{
    (sending ? tw_schedule_send : tw_schedule_receive)(schedule, rank_at(b, position),
                                                       tw_ref(b->own, slice.start), tw_slice_bytes(slice));
}

/* Children are served one at a time, the largest subtree first. A scatter gives a subtree only its blocks. */
static void descend(struct tw_schedule *schedule, const struct broadcast *b, bool scatters)
{
    int count = b->participants.count, position = own_position(b);
    int reach = position ? position & -position : 2 << tw_floor_log2(count);
    struct tw_slice all = { 0, b->bytes };
    if (position)
        transfer(schedule, b, false, position - reach, scatters ? blocks_of(b, position, reach) : all);
    while (reach /= 2) {
        if (position + reach >= count)
            continue;
        tw_schedule_end_round(schedule);
        transfer(schedule, b, true, position + reach, scatters ? blocks_of(b, position + reach, reach) : all);
    }
    tw_schedule_end_round(schedule);
}

/* Blocks that wrap round take two messages. */
static void transfer_blocks(struct tw_schedule *schedule, const struct broadcast *b, bool sending,
                            int position, int first, int blocks)
{
    int wrapped = TW_MAX(first + blocks - b->participants.count, 0);
    struct tw_slice parts[] = { blocks_of(b, first, blocks), blocks_of(b, 0, wrapped) };
    for (int i = 0; i < 2; i++)
        if (tw_slice_bytes(parts[i]))
            transfer(schedule, b, sending, position, parts[i]);
}

/* Bruck's: each round doubles the run of blocks that a position holds. The root has them all already. */
static void allgather(struct tw_schedule *schedule, const struct broadcast *b)
{
    int count = b->participants.count, position = own_position(b);
    for (int held = 1; held < count; held *= 2) {
        int to = (position - held + count) % count, from = (position + held) % count;
        int moving = TW_MIN(held, count - held);
        if (to)
            transfer_blocks(schedule, b, true, to, position, moving);
        if (position)
            transfer_blocks(schedule, b, false, from, from, moving);
        tw_schedule_end_round(schedule);
    }
}

static void plan(struct tw_schedule *schedule, struct broadcast b)
{
    bool scatters = b.participants.count > 4 && b.bytes >= SCATTER_BYTES;
    if (own_position(&b))
        b.own = TW_DEST;
    descend(schedule, &b, scatters);
    if (scatters)
        allgather(schedule, &b);
}

void tw_plan_leader_broadcast(struct tw_schedule *schedule, const struct tw_layout *layout, int leader,
                              int root, enum tw_buffer_id own, size_t bytes)
{
    plan(schedule,
         (struct broadcast){ tw_leaders(layout, leader), root, tw_layout_node_of(layout, root), own, bytes });
}

void tw_plan_broadcast(struct tw_schedule *schedule, const struct tw_layout *layout, int root,
                       enum tw_buffer_id own, size_t bytes)
{
    int self = layout->group.rank;
    int holder = layout->node == tw_layout_node_of(layout, root) ? root : tw_layout_neighbour(layout, 0);
    if (self != root)
        own = TW_DEST;
    if (self == holder)
        tw_plan_leader_broadcast(schedule, layout, 0, root, own, bytes);
    if (!tw_tree_is_flat(layout->node_size))
        plan(schedule, (struct broadcast){ tw_node_members(layout), holder,
                                           tw_layout_node_rank_of(layout, holder), own, bytes });
    else if (self != holder)
        tw_schedule_receive(schedule, holder, tw_ref(TW_DEST, 0), bytes);
    else
        for (int i = 0; i < layout->node_size; i++)
            if (i != layout->node_rank)
                tw_schedule_send(schedule, tw_layout_neighbour(layout, i), tw_ref(own, 0), bytes);
    tw_schedule_copy(schedule, tw_ref(TW_DEST, 0), tw_ref(own, 0), bytes);
}
