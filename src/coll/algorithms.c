#include "coll/algorithms.h"

enum {
    DOUBLING_BYTES = 128 << 10, /* above this, halving sends less */
    CHUNK_BYTES = 512 << 10,    /* is received and reduced while it stays in the cache */
    UNPACKED_BYTES = 32 << 10,  /* a run this long is worth a message of its own */
    WINDOW = 32,                /* members that a direct exchange deals with at once */
    PART_BYTES = 8 << 20,       /* the most that it sends to one at once, or packs for all of them */
};

struct span {
    size_t start, end; /* in bytes */
};

static int floor_log2(int number) { return 31 - __builtin_clz((unsigned)number); }
static size_t length(struct span span) { return span.end - span.start; }

/* The part of a span that starts `done` bytes into it, and fits a chunk. */
static struct span chunk_of(struct span span, size_t done)
{
    size_t start = TW_MIN(span.start + done, span.end);
    return (struct span){ start, TW_MIN(start + CHUNK_BYTES, span.end) };
}

/* Sends one span of `own` to a member, and reduces its data for another into dest, a chunk a round. Either
 * may be NULL. The lower rank's operand comes first. An empty span is still one message. */
static void exchange_and_reduce(struct tw_schedule *schedule, int rank, bool theirs_first,
                                enum tw_buffer_id own, const struct span *give, const struct span *keep)
{
    size_t longest = TW_MAX(give ? length(*give) : 0, keep ? length(*keep) : 0), done = 0;
    do {
        if (give) {
            struct span chunk = chunk_of(*give, done);
            tw_schedule_send(schedule, rank, tw_ref(own, chunk.start), length(chunk));
        }
        struct span chunk = keep ? chunk_of(*keep, done) : (struct span){ 0 };
        struct tw_ref mine = tw_ref(own, chunk.start), result = tw_ref(TW_DEST, chunk.start);
        struct tw_ref theirs = own == TW_DEST ? tw_schedule_scratch(schedule, 0, length(chunk)) : result;
        if (keep)
            tw_schedule_receive(schedule, rank, theirs, length(chunk));
        tw_schedule_end_round(schedule);
        tw_schedule_reduce(schedule, result, theirs_first ? theirs : mine, theirs_first ? mine : theirs,
                           length(chunk));
    } while ((done += CHUNK_BYTES) < longest);
}

/* Hands all of `own` to a member that reduces it, and receives the final result from that member. */
static void delegate(struct tw_schedule *schedule, int rank, enum tw_buffer_id own, size_t bytes)
{
    exchange_and_reduce(schedule, rank, false, own, &(struct span){ 0, bytes }, NULL);
    tw_schedule_receive(schedule, rank, tw_ref(TW_DEST, 0), bytes);
    tw_schedule_end_round(schedule);
}

/* Each element is reduced by one leader, and crosses the fabric about twice. */
static void halve_and_double(struct tw_schedule *schedule, const struct tw_layout *layout, int levels,
                             enum tw_buffer_id own, size_t bytes)
{
    struct span kept[32], given[32], whole = { 0, bytes };
    for (int level = 0; level < levels; whole = kept[level++], own = TW_DEST) {
        size_t middle = whole.start + length(whole) / 128 * 64;
        bool upper = layout->node >> level & 1;
        struct span low = { whole.start, middle }, high = { middle, whole.end };
        kept[level] = upper ? high : low;
        given[level] = upper ? low : high;
        exchange_and_reduce(schedule, layout->leaders[layout->node ^ 1 << level], upper, own, &given[level],
                            &kept[level]);
    }
    for (int level = levels - 1; level >= 0; level--) {
        int partner = layout->leaders[layout->node ^ 1 << level];
        tw_schedule_send(schedule, partner, tw_ref(TW_DEST, kept[level].start), length(kept[level]));
        tw_schedule_receive(schedule, partner, tw_ref(TW_DEST, given[level].start), length(given[level]));
        tw_schedule_end_round(schedule);
    }
}

/* Nodes beyond the largest power of two delegate to a partner within it. */
void tw_plan_leader_allreduce(struct tw_schedule *schedule, const struct tw_layout *layout,
                              enum tw_buffer_id own, size_t bytes)
{
    int node = layout->node, levels = floor_log2(layout->nodes), core = 1 << levels;
    struct span all = { 0, bytes };
    if (node >= core) {
        delegate(schedule, layout->leaders[node - core], own, bytes);
        return;
    }
    bool has_extra = node + core < layout->nodes;
    if (has_extra) {
        exchange_and_reduce(schedule, layout->leaders[node + core], false, own, NULL, &all);
        own = TW_DEST;
    }
    if (levels == 0)
        tw_schedule_copy(schedule, tw_ref(TW_DEST, 0), tw_ref(own, 0), bytes);
    else if (bytes > DOUBLING_BYTES)
        halve_and_double(schedule, layout, levels, own, bytes);
    else
        for (int bit = 1; bit < core; bit *= 2, own = TW_DEST)
            exchange_and_reduce(schedule, layout->leaders[node ^ bit], node & bit, own, &all, &all);
    if (has_extra)
        tw_schedule_send(schedule, layout->leaders[node + core], tw_ref(TW_DEST, 0), bytes);
}

void tw_plan_allreduce(struct tw_schedule *schedule, const struct tw_layout *layout, enum tw_buffer_id own,
                       size_t bytes)
{
    if (layout->node_rank != 0) {
        delegate(schedule, layout->node_members[0], own, bytes);
        return;
    }
    for (int i = 1; i < layout->node_size; i++, own = TW_DEST)
        exchange_and_reduce(schedule, layout->node_members[i], false, own, NULL, &(struct span){ 0, bytes });
    tw_plan_leader_allreduce(schedule, layout, own, bytes);
    for (int i = 1; i < layout->node_size; i++)
        tw_schedule_send(schedule, layout->node_members[i], tw_ref(TW_DEST, 0), bytes);
}

/* Nodes are numbered from the root's. Children are served one at a time, the largest subtree first. */
void tw_plan_leader_broadcast(struct tw_schedule *schedule, const struct tw_layout *layout, int root,
                              enum tw_buffer_id own, size_t bytes)
{
    int nodes = layout->nodes, first = layout->node_of[root],
        position = (layout->node - first + nodes) % nodes;
    int reach = position ? position & -position : 2 << floor_log2(nodes);
    if (position) {
        int parent = position - reach;
        tw_schedule_receive(schedule, parent ? layout->leaders[(first + parent) % nodes] : root,
                            tw_ref(TW_DEST, 0), bytes);
        own = TW_DEST;
    }
    while (reach /= 2) {
        if (position + reach >= nodes)
            continue;
        tw_schedule_end_round(schedule);
        tw_schedule_send(schedule, layout->leaders[(first + position + reach) % nodes], tw_ref(own, 0),
                         bytes);
    }
}

void tw_plan_broadcast(struct tw_schedule *schedule, const struct tw_layout *layout, int root,
                       enum tw_buffer_id own, size_t bytes)
{
    int self = layout->group.rank,
        holder = layout->node == layout->node_of[root] ? root : layout->node_members[0];
    if (self != holder) {
        tw_schedule_receive(schedule, holder, tw_ref(TW_DEST, 0), bytes);
        return;
    }
    tw_plan_leader_broadcast(schedule, layout, root, own, bytes);
    if (self != root) {
        tw_schedule_end_round(schedule);
        own = TW_DEST;
    }
    for (int i = 0; i < layout->node_size; i++)
        if (layout->node_members[i] != self)
            tw_schedule_send(schedule, layout->node_members[i], tw_ref(own, 0), bytes);
    tw_schedule_copy(schedule, tw_ref(TW_DEST, 0), tw_ref(own, 0), bytes);
}

/* The blocks of `nodes` nodes from `first` on, cyclically, as runs of consecutive ranks. */
struct runs {
    const struct tw_layout *layout;
    const struct tw_partition *partition;
    int first, nodes, rank;
};

static bool covers(const struct runs *runs, int rank)
{
    int nodes = runs->layout->nodes;
    return (runs->layout->node_of[rank] - runs->first + nodes) % nodes < runs->nodes;
}

static bool next_run(struct runs *runs, struct span *run)
{
    int size = runs->layout->group.size;
    while (runs->rank < size && !(covers(runs, runs->rank) && tw_partition_size(runs->partition, runs->rank)))
        runs->rank++;
    run->start = tw_partition_start(runs->partition, runs->rank);
    while (runs->rank < size && covers(runs, runs->rank))
        runs->rank++;
    run->end = tw_partition_start(runs->partition, runs->rank);
    return length(*run) > 0;
}

/* Short runs travel packed, in one message. Sender and receiver come to the same answer. */
static bool should_pack(struct runs runs, size_t *bytes)
{
    size_t count = 0;
    *bytes = 0;
    for (struct span run; next_run(&runs, &run); count++)
        *bytes += length(run);
    return count != 1 && (count == 0 || *bytes / count < UNPACKED_BYTES);
}

/* Returns how much of the scratch buffer it uses. */
static size_t send_runs(struct tw_schedule *schedule, int rank, struct runs runs)
{
    size_t bytes, at = 0;
    bool packs = should_pack(runs, &bytes);
    for (struct span run; next_run(&runs, &run); at += length(run)) {
        if (packs)
            tw_schedule_copy(schedule, tw_ref(TW_SCRATCH, at), tw_ref(TW_DEST, run.start), length(run));
        else
            tw_schedule_send(schedule, rank, tw_ref(TW_DEST, run.start), length(run));
    }
    if (packs)
        tw_schedule_send(schedule, rank, tw_schedule_scratch(schedule, 0, bytes), bytes);
    return packs ? bytes : 0;
}

/* Ends the round. */
static void receive_runs(struct tw_schedule *schedule, int rank, struct runs runs, size_t scratch_offset)
{
    size_t bytes;
    struct span run;
    if (!should_pack(runs, &bytes)) {
        while (next_run(&runs, &run))
            tw_schedule_receive(schedule, rank, tw_ref(TW_DEST, run.start), length(run));
        tw_schedule_end_round(schedule);
        return;
    }
    tw_schedule_receive(schedule, rank, tw_schedule_scratch(schedule, scratch_offset, bytes), bytes);
    tw_schedule_end_round(schedule);
    for (size_t at = scratch_offset; next_run(&runs, &run); at += length(run))
        tw_schedule_copy(schedule, tw_ref(TW_DEST, run.start), tw_ref(TW_SCRATCH, at), length(run));
}

/* Each round doubles the run of nodes whose blocks a leader holds. */
void tw_plan_leader_allgather(struct tw_schedule *schedule, const struct tw_layout *layout,
                              const struct tw_partition *partition)
{
    int nodes = layout->nodes, node = layout->node;
    for (int held = 1; held < nodes; held *= 2) {
        int giver = (node + held) % nodes, moving = TW_MIN(held, nodes - held);
        size_t packed = send_runs(schedule, layout->leaders[(node - held + nodes) % nodes],
                                  (struct runs){ layout, partition, node, moving, 0 });
        receive_runs(schedule, layout->leaders[giver], (struct runs){ layout, partition, giver, moving, 0 },
                     packed);
    }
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
        if (layout->node_of[to] != layout->node && each.source_stride != dense) {
            struct tw_ref packed = tw_schedule_scratch(schedule, 2 * (size_t)i * bytes, bytes);
            tw_schedule_copy_blocks(schedule, packed, source,
                                    (struct tw_blocks){ each.bytes, blocks, dense, each.source_stride });
            source = packed;
        }
        if (layout->node_of[to] != layout->node)
            tw_schedule_send(schedule, to, source, bytes);
        if (layout->node_of[from] != layout->node)
            tw_schedule_receive(schedule, from,
                                each.dest_stride == dense
                                    ? moved_by(dest_for(each, from), skip, dense)
                                    : tw_schedule_scratch(schedule, (2 * (size_t)i + 1) * bytes, bytes),
                                bytes);
    }
    tw_schedule_end_round(schedule);
    for (int i = 0; each.dest_stride != dense && i < count; i++) {
        int from = rank_after(layout, -distance - i);
        if (layout->node_of[from] != layout->node)
            tw_schedule_copy_blocks(schedule, moved_by(dest_for(each, from), skip, each.dest_stride),
                                    tw_ref(TW_SCRATCH, (2 * (size_t)i + 1) * bytes),
                                    (struct tw_blocks){ each.bytes, blocks, each.dest_stride, dense });
    }
}

/* Starting from one's own rank spreads the load. Long data is cut by its size alone, so all members agree. */
void tw_plan_direct_alltoall(struct tw_schedule *schedule, const struct tw_layout *layout,
                             struct tw_blocks each)
{
    bool strided = each.source_stride != (ptrdiff_t)each.bytes || each.dest_stride != (ptrdiff_t)each.bytes;
    size_t most = TW_MIN(each.count, PART_BYTES / each.bytes);
    int size = layout->group.size;
    int window = strided ? (int)TW_MIN(PART_BYTES / (most * each.bytes), (size_t)WINDOW) : WINDOW;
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

void tw_plan_scan(struct tw_schedule *schedule, const struct tw_layout *layout, size_t bytes, bool inclusive)
{
    int size = layout->group.size, self = layout->group.rank;
    struct tw_ref dest = tw_ref(TW_DEST, 0), earlier = tw_schedule_scratch(schedule, 0, bytes);
    struct tw_ref window = inclusive ? dest : tw_schedule_scratch(schedule, bytes, bytes);
    tw_schedule_copy(schedule, window, tw_ref(TW_SOURCE, 0), bytes);
    for (int distance = 1; distance < size; distance *= 2) {
        if (distance < size - self)
            tw_schedule_send(schedule, self + distance, window, bytes);
        if (distance <= self)
            tw_schedule_receive(schedule, self - distance, earlier, bytes);
        tw_schedule_end_round(schedule);
        if (distance > self)
            continue;
        tw_schedule_reduce(schedule, window, earlier, window, bytes);
        if (!inclusive && distance == 1)
            tw_schedule_copy(schedule, dest, earlier, bytes);
        else if (!inclusive)
            tw_schedule_reduce(schedule, dest, earlier, dest, bytes);
    }
}
