#include "coll/algorithms.h"

enum {
    BRUCK_BLOCK_BYTES = 512,
    BRUCK_FROM_NODES = 5,
    BY_NODE_BLOCK_BYTES = 16 << 10, /* a longer block is worth a message of its own */
    WINDOW = 32,                    /* members that a direct exchange deals with at once */
    PART_BYTES = 8 << 20,           /* the most that it sends to one at once, or packs for all of them */
    NODE_MESSAGE_BYTES = 128 << 10, /* what the exchange by node aims for */
    NODE_WINDOW = 8,                /* how many of those a member sends at once */
    NODE_WINDOW_BYTES = 2 << 20,
};

/* By node, a member sends nodes / largest_node messages, with largest_node squared blocks in each. Bruck's
 * algorithm pays where those would be many and short. */
enum tw_alltoall_method tw_alltoall_method(const struct tw_layout *layout, size_t block_bytes, bool in_place)
{
    int largest = layout->largest_node;
    if (in_place ||
        (block_bytes <= BRUCK_BLOCK_BYTES && layout->nodes / BRUCK_FROM_NODES >= largest * largest))
        return TW_ALLTOALL_BRUCK;
    return layout->nodes > 1 && largest > 1 && block_bytes <= BY_NODE_BLOCK_BYTES ? TW_ALLTOALL_BY_NODE
                                                                                  : TW_ALLTOALL_DIRECT;
}

static int rank_after(const struct tw_layout *layout, int distance)
{
    return (layout->group.rank + distance + layout->group.size) % layout->group.size;
}

static struct tw_ref source_for(struct tw_blocks each, int rank)
{
    return tw_ref(TW_SOURCE, (size_t)rank * each.count * (size_t)each.source_stride);
}

static struct tw_ref dest_for(struct tw_blocks each, int rank)
{
    return tw_ref(TW_DEST, (size_t)rank * each.count * (size_t)each.dest_stride);
}

/* The parts for `members` members from `rank` on. */
static void pack(struct tw_schedule *schedule, struct tw_ref to, struct tw_blocks each, int rank, int members)
{
    tw_schedule_copy_blocks(schedule, to, source_for(each, rank),
                            (struct tw_blocks){ each.bytes, each.count * (size_t)members,
                                                (ptrdiff_t)each.bytes, each.source_stride });
}

static void unpack(struct tw_schedule *schedule, struct tw_blocks each, int rank, struct tw_ref from)
{
    tw_schedule_copy_blocks(
        schedule, dest_for(each, rank), from,
        (struct tw_blocks){ each.bytes, each.count, each.dest_stride, (ptrdiff_t)each.bytes });
}

static struct tw_ref moved_by(struct tw_ref ref, size_t blocks, ptrdiff_t stride)
{
    return tw_ref(ref.buffer, ref.offset + blocks * (size_t)stride);
}

/* Exchanges `blocks` blocks, after the first `skip`, with `count` members from `distance` on.
 * A strided side passes through the scratch buffer. */
static void exchange_parts(struct tw_schedule *schedule, const struct tw_layout *layout,
                           struct tw_blocks each, size_t skip, size_t blocks, int distance, int count)
{
    ptrdiff_t dense = (ptrdiff_t)each.bytes;
    size_t bytes = each.bytes * blocks;
    for (int i = 0; i < count; i++) {
        int to = rank_after(layout, distance + i), from = rank_after(layout, -distance - i);
        struct tw_ref source = moved_by(source_for(each, to), skip, each.source_stride);
        if (tw_layout_node_of(layout, to) != layout->node && each.source_stride != dense) {
            struct tw_ref packed = tw_schedule_scratch(schedule, 2 * (size_t)i * bytes, bytes);
            tw_schedule_copy_blocks(schedule, packed, source,
                                    (struct tw_blocks){ each.bytes, blocks, dense, each.source_stride });
            source = packed;
        }
        if (tw_layout_node_of(layout, to) != layout->node)
            tw_schedule_send(schedule, to, source, bytes);
        if (tw_layout_node_of(layout, from) != layout->node)
            tw_schedule_receive(schedule, from,
                                each.dest_stride == dense
                                    ? moved_by(dest_for(each, from), skip, dense)
                                    : tw_schedule_scratch(schedule, (2 * (size_t)i + 1) * bytes, bytes),
                                bytes);
    }
    tw_schedule_end_round(schedule);
    for (int i = 0; each.dest_stride != dense && i < count; i++) {
        int from = rank_after(layout, -distance - i);
        if (tw_layout_node_of(layout, from) != layout->node)
            tw_schedule_copy_blocks(schedule, moved_by(dest_for(each, from), skip, each.dest_stride),
                                    tw_ref(TW_SCRATCH, (2 * (size_t)i + 1) * bytes),
                                    (struct tw_blocks){ each.bytes, blocks, each.dest_stride, dense });
    }
}

/* The message with which the exchange by node begins (see algorithms.h). With one member on each node, the
 * other two methods begin with it anyway. */
static void meet_next_node(struct tw_schedule *schedule, const struct tw_layout *layout)
{
    int nodes = layout->nodes;
    if (nodes == 1 || layout->largest_node == 1 || layout->node_rank != 0)
        return;
    tw_schedule_send(schedule, tw_layout_member(layout, (layout->node + 1) % nodes, 0), tw_ref(TW_SCRATCH, 0),
                     0);
    tw_schedule_receive(schedule, tw_layout_member(layout, (layout->node + nodes - 1) % nodes, 0),
                        tw_ref(TW_SCRATCH, 0), 0);
}

/* Starting from one's own rank spreads the load. Long data is cut by its size alone, so all members agree. */
void tw_plan_direct_alltoall(struct tw_schedule *schedule, const struct tw_layout *layout,
                             struct tw_blocks each)
{
    bool strided = each.source_stride != (ptrdiff_t)each.bytes || each.dest_stride != (ptrdiff_t)each.bytes;
    size_t most = TW_MIN(each.count, PART_BYTES / each.bytes);
    int size = layout->group.size;
    int window = strided ? (int)TW_MIN(PART_BYTES / (most * each.bytes), (size_t)WINDOW) : WINDOW;
    meet_next_node(schedule, layout);
    for (int distance = 1; distance < size; distance += window)
        for (size_t skip = 0; skip < each.count; skip += most)
            exchange_parts(schedule, layout, each, skip, TW_MIN(most, each.count - skip), distance,
                           TW_MIN(window, size - distance));
}

/* Copies between the slots whose numbers have the bit `hop`, and a packed buffer. Returns their size. */
static size_t move_slots(struct tw_schedule *schedule, size_t slots, size_t bytes, size_t hop, size_t packed,
                         bool packing)
{
    size_t groups = slots / (2 * hop), group_bytes = hop * bytes, rest = slots % (2 * hop);
    size_t tail_bytes = rest > hop ? (rest - hop) * bytes : 0;
    struct tw_ref spread = tw_ref(TW_SCRATCH, group_bytes), dense = tw_ref(TW_SCRATCH, packed);
    ptrdiff_t near = (ptrdiff_t)group_bytes, far = 2 * near;
    tw_schedule_copy_blocks(
        schedule, packing ? dense : spread, packing ? spread : dense,
        (struct tw_blocks){ group_bytes, groups, packing ? near : far, packing ? far : near });
    spread.offset += 2 * groups * group_bytes;
    dense.offset += groups * group_bytes;
    tw_schedule_copy(schedule, packing ? dense : spread, packing ? spread : dense, tail_bytes);
    return groups * group_bytes + tail_bytes;
}

/* The block in slot i has i ranks to go, and makes one hop for each bit of i. The scratch buffer holds the
 * slots, then a hop's outgoing blocks, then its incoming ones. */
void tw_plan_bruck_alltoall(struct tw_schedule *schedule, const struct tw_layout *layout,
                            struct tw_blocks each)
{
    int size = layout->group.size, self = layout->group.rank;
    size_t slots = (size_t)size, bytes = each.bytes * each.count;
    size_t outgoing = slots * bytes, incoming = outgoing + slots / 2 * bytes;
    meet_next_node(schedule, layout);
    pack(schedule, tw_schedule_scratch(schedule, 0, 2 * slots * bytes), each, self, size - self);
    pack(schedule, tw_ref(TW_SCRATCH, (size_t)(size - self) * bytes), each, 0, self);
    for (int hop = 1; hop < size; hop *= 2) {
        size_t moving = move_slots(schedule, slots, bytes, (size_t)hop, outgoing, true);
        tw_schedule_send(schedule, rank_after(layout, hop), tw_ref(TW_SCRATCH, outgoing), moving);
        tw_schedule_receive(schedule, rank_after(layout, -hop), tw_ref(TW_SCRATCH, incoming), moving);
        tw_schedule_end_round(schedule);
        move_slots(schedule, slots, bytes, (size_t)hop, incoming, false);
    }
    for (int i = 0; i < size; i++)
        unpack(schedule, each, rank_after(layout, -i), tw_ref(TW_SCRATCH, (size_t)i * bytes));
}

/* The exchange by node. A node sends each other node up to `parts` messages. Each has the blocks from all its
 * members to `targets` members there, by source and then target. Every node numbers its messages in one way,
 * by distance and then part, and its members take turns to send and to receive them. So between nodes of one
 * size, a member deals only with those of its own node rank. */
struct node_exchange {
    const struct tw_layout *layout;
    struct tw_blocks each;
    size_t block_bytes;
    int targets, parts;
};

/* How many members of a node, from `first` on and before `end`, have evenly spaced blocks. */
static int even_run(const struct node_exchange *exchange, ptrdiff_t stride, int first, int end)
{
    bool is_dense = exchange->each.count == 1 || stride == (ptrdiff_t)exchange->each.bytes;
    return is_dense && exchange->layout->form != TW_LAYOUT_IRREGULAR ? end - first : 1;
}

static ptrdiff_t run_stride(const struct node_exchange *exchange, ptrdiff_t stride)
{
    ptrdiff_t ranks = exchange->layout->form == TW_LAYOUT_CYCLIC ? exchange->layout->nodes : 1;
    return ranks * (ptrdiff_t)exchange->each.count * stride;
}

static void pack_for_node(struct tw_schedule *schedule, const struct node_exchange *exchange,
                          struct tw_ref to, int node, int first, int end)
{
    const struct tw_layout *layout = exchange->layout;
    struct tw_blocks each = exchange->each;
    size_t bytes = exchange->block_bytes;
    for (int source = 0; source < layout->node_size; source++) {
        for (int target = first, run; target < end; target += run, to.offset += (size_t)run * bytes) {
            run = even_run(exchange, each.source_stride, target, end);
            struct tw_blocks blocks = { each.bytes, each.count, (ptrdiff_t)each.bytes, each.source_stride };
            if (run > 1)
                blocks = (struct tw_blocks){ bytes, (size_t)run, (ptrdiff_t)bytes,
                                             run_stride(exchange, each.source_stride) };
            struct tw_ref from = source_for(each, tw_layout_member(layout, node, target));
            tw_schedule_copy_blocks(schedule, to, tw_ref_at(from, tw_layout_neighbour(layout, source)),
                                    blocks);
        }
    }
}

static void unpack_from_node(struct tw_schedule *schedule, const struct node_exchange *exchange,
                             struct tw_ref from, int node, int first, int end)
{
    const struct tw_layout *layout = exchange->layout;
    struct tw_blocks each = exchange->each;
    size_t bytes = exchange->block_bytes;
    ptrdiff_t row = (end - first) * (ptrdiff_t)bytes;
    int sources = tw_layout_node_size(layout, node);
    for (int target = first; target < end; target++, from.offset += bytes) {
        for (int source = 0, run; source < sources; source += run) {
            run = even_run(exchange, each.dest_stride, source, sources);
            struct tw_blocks blocks = { each.bytes, each.count, each.dest_stride, (ptrdiff_t)each.bytes };
            if (run > 1)
                blocks =
                    (struct tw_blocks){ bytes, (size_t)run, run_stride(exchange, each.dest_stride), row };
            struct tw_ref to = dest_for(each, tw_layout_member(layout, node, source));
            tw_schedule_copy_blocks(schedule, tw_ref_at(to, tw_layout_neighbour(layout, target)),
                                    moved_by(from, (size_t)source, row), blocks);
        }
    }
}

enum node_step { RECEIVE, PACK_AND_SEND, UNPACK };

/* Does one step for each of this member's messages in a range of numbers. They lie one after another in the
 * scratch buffer. Returns where they end. */
static size_t for_own_messages(struct tw_schedule *schedule, const struct node_exchange *exchange,
                               enum node_step step, size_t number, size_t end_number, size_t at)
{
    const struct tw_layout *layout = exchange->layout;
    size_t members = (size_t)layout->node_size;
    number += ((size_t)layout->node_rank + members - number % members) % members;
    for (; number < end_number; number += members) {
        bool sending = step == PACK_AND_SEND;
        int distance = (int)(number / (size_t)exchange->parts) + 1;
        int node = (layout->node + (sending ? distance : layout->nodes - distance)) % layout->nodes;
        int others = tw_layout_node_size(layout, node);
        int first = (int)(number % (size_t)exchange->parts) * exchange->targets;
        int end = TW_MIN(first + exchange->targets, sending ? others : layout->node_size);
        if (first >= end)
            continue;
        size_t bytes =
            (size_t)(end - first) * (size_t)(sending ? layout->node_size : others) * exchange->block_bytes;
        struct tw_ref message = tw_schedule_scratch(schedule, at, bytes);
        int rank = tw_layout_member(layout, node, (int)(number % (size_t)others));
        at += bytes;
        if (step == RECEIVE) {
            tw_schedule_receive(schedule, rank, message, bytes);
        } else if (step == UNPACK) {
            unpack_from_node(schedule, exchange, message, node, first, end);
        } else {
            pack_for_node(schedule, exchange, message, node, first, end);
            tw_schedule_send(schedule, rank, message, bytes);
        }
    }
    return at;
}

/* With few nodes the messages are made smaller, until every member has one. */
bool tw_plan_alltoall_by_node(struct tw_schedule *schedule, const struct tw_layout *layout,
                              struct tw_blocks each, size_t round)
{
    size_t largest = (size_t)layout->largest_node, block_bytes = each.bytes * each.count;
    size_t most_targets = TW_MIN(largest, (size_t)layout->nodes - 1);
    size_t targets = TW_MAX(TW_MIN(NODE_MESSAGE_BYTES / (largest * block_bytes), most_targets), (size_t)1);
    size_t parts = (largest + targets - 1) / targets, messages = parts * (size_t)(layout->nodes - 1);
    size_t window = TW_MIN(NODE_WINDOW_BYTES / (targets * largest * block_bytes), (size_t)NODE_WINDOW);
    bool strided = each.source_stride != (ptrdiff_t)each.bytes || each.dest_stride != (ptrdiff_t)each.bytes;
    if (layout->form == TW_LAYOUT_IRREGULAR || (strided && each.count > 1)) /* each block takes a step */
        window = TW_MIN(window, NODE_WINDOW_BYTES / (2 * targets * largest * sizeof(struct tw_step)));
    size_t in_round = TW_MAX(window, (size_t)1) * largest;
    size_t first = round * in_round, end = TW_MIN(first + in_round, messages);
    struct node_exchange exchange = { layout, each, block_bytes, (int)targets, (int)parts };
    size_t incoming_bytes = for_own_messages(schedule, &exchange, RECEIVE, first, end, 0);
    for_own_messages(schedule, &exchange, PACK_AND_SEND, first, end, incoming_bytes);
    tw_schedule_end_round(schedule);
    for_own_messages(schedule, &exchange, UNPACK, first, end, 0);
    return end < messages;
}
