#include "coll/algorithms.h"
#include "coll/participants.h"
#include "coll/slice.h"

enum {
    HALVING_BYTES = 16 << 10, /* from here, doubling must not send the data more than twice */
    DOUBLING_BYTES =
        128 << 10,           /* above this, halving pays even on few nodes, since it shares the arithmetic */
    CHUNK_BYTES = 512 << 10, /* is received and reduced while it stays in the cache */
};

/* The part of a slice that starts `done` bytes into it, and fits a chunk. */
static struct tw_slice chunk_of(struct tw_slice slice, size_t done)
{
    size_t start = TW_MIN(slice.start + done, slice.end);
    return (struct tw_slice){ start, TW_MIN(start + CHUNK_BYTES, slice.end) };
}

/* Sends one slice of `own` to a member, and reduces its data for another into dest, a chunk a round. Either
 * may be NULL. The lower rank's operand comes first. An empty slice is still one message. */
static void exchange_and_reduce(struct tw_schedule *schedule, int rank, bool theirs_first,
                                enum tw_buffer_id own, const struct tw_slice *give,
                                const struct tw_slice *keep)
{
    size_t longest = TW_MAX(give ? tw_slice_bytes(*give) : 0, keep ? tw_slice_bytes(*keep) : 0), done = 0;
    do {
        if (give) {
            struct tw_slice chunk = chunk_of(*give, done);
            tw_schedule_send(schedule, rank, tw_ref(own, chunk.start), tw_slice_bytes(chunk));
        }
        struct tw_slice chunk = keep ? chunk_of(*keep, done) : (struct tw_slice){ 0 };
        struct tw_ref mine = tw_ref(own, chunk.start), result = tw_ref(TW_DEST, chunk.start);
        struct tw_ref theirs =
            own == TW_DEST ? tw_schedule_scratch(schedule, 0, tw_slice_bytes(chunk)) : result;
        if (keep)
            tw_schedule_receive(schedule, rank, theirs, tw_slice_bytes(chunk));
        tw_schedule_end_round(schedule);
        tw_schedule_reduce(schedule, result, theirs_first ? theirs : mine, theirs_first ? mine : theirs,
                           tw_slice_bytes(chunk));
    } while ((done += CHUNK_BYTES) < longest);
}

/* Hands all of `own` to a member that reduces it, and receives the final result from that member. */
static void delegate(struct tw_schedule *schedule, int rank, enum tw_buffer_id own, size_t bytes)
{
    exchange_and_reduce(schedule, rank, false, own, &(struct tw_slice){ 0, bytes }, NULL);
    tw_schedule_receive(schedule, rank, tw_ref(TW_DEST, 0), bytes);
    tw_schedule_end_round(schedule);
}

/* Each element is reduced by one leader, and crosses the fabric about twice. A partner has no more use for
 * a slice that it has given, so the result can go straight there. */
static void halve_and_double(struct tw_schedule *schedule, const struct tw_participants *leaders, int levels,
                             enum tw_buffer_id own, size_t bytes)
{
    struct tw_slice kept[32], given[32], whole = { 0, bytes };
    for (int level = 0; level < levels; whole = kept[level++], own = TW_DEST) {
        bool upper = leaders->self >> level & 1;
        kept[level] = tw_slice_half(whole, upper);
        given[level] = tw_slice_half(whole, !upper);
        exchange_and_reduce(schedule, tw_participant(leaders, leaders->self ^ 1 << level), upper, own,
                            &given[level], &kept[level]);
    }
    for (int level = levels - 1; level >= 0; level--) {
        int partner = tw_participant(leaders, leaders->self ^ 1 << level);
        tw_schedule_ready_send(schedule, partner, kept[level].start, tw_slice_bytes(kept[level]));
        tw_schedule_receive(schedule, partner, tw_ref(TW_DEST, given[level].start),
                            tw_slice_bytes(given[level]));
        tw_schedule_end_round(schedule);
    }
}

/* Nodes beyond the largest power of two delegate to a partner within it. */
void tw_plan_leader_allreduce(struct tw_schedule *schedule, const struct tw_layout *layout,
                              enum tw_buffer_id own, size_t bytes)
{
    struct tw_participants leaders = tw_leaders(layout, layout->node_rank);
    int node = layout->node, levels = tw_floor_log2(layout->nodes), core = 1 << levels;
    struct tw_slice all = { 0, bytes };
    if (node >= core) {
        delegate(schedule, tw_participant(&leaders, node - core), own, bytes);
        return;
    }
    bool has_extra = node + core < layout->nodes;
    if (has_extra) {
        exchange_and_reduce(schedule, tw_participant(&leaders, node + core), false, own, NULL, &all);
        own = TW_DEST;
    }
    if (levels == 0)
        tw_schedule_copy(schedule, tw_ref(TW_DEST, 0), tw_ref(own, 0), bytes);
    else if (bytes > DOUBLING_BYTES || (levels > 2 && bytes >= HALVING_BYTES))
        halve_and_double(schedule, &leaders, levels, own, bytes);
    else
        for (int bit = 1; bit < core; bit *= 2, own = TW_DEST)
            exchange_and_reduce(schedule, tw_participant(&leaders, node ^ bit), node & bit, own, &all, &all);
    if (has_extra)
        tw_schedule_ready_send(schedule, tw_participant(&leaders, node + core), 0, bytes);
}

/* A vertex's work is done by its first member. */
static int rank_at(const struct tw_layout *layout, int vertex)
{
    return tw_layout_neighbour(layout, layout->tree.vertices[vertex].first_member);
}

void tw_plan_allreduce(struct tw_schedule *schedule, const struct tw_layout *layout, enum tw_buffer_id own,
                       size_t bytes)
{
    const struct tw_vertex *vertices = layout->tree.vertices;
    int top = layout->node_rank;
    for (; vertices[top].parent >= 0 && vertices[vertices[top].parent].first_child == top;
         top = vertices[top].parent)
        for (int child = vertices[top].next_sibling; child >= 0;
             child = vertices[child].next_sibling, own = TW_DEST)
            exchange_and_reduce(schedule, rank_at(layout, child), false, own, NULL,
                                &(struct tw_slice){ 0, bytes });
    if (top == layout->tree.root)
        tw_plan_leader_allreduce(schedule, layout, own, bytes);
    else
        delegate(schedule, rank_at(layout, vertices[top].parent), own, bytes);
    for (int first = vertices[top].first_child; first >= 0; first = vertices[first].first_child)
        for (int child = vertices[first].next_sibling; child >= 0; child = vertices[child].next_sibling)
            tw_schedule_send(schedule, rank_at(layout, child), tw_ref(TW_DEST, 0), bytes);
}
