#include "coll/algorithms.h"
#include "coll/slice.h"

/* A run this long is worth a message of its own. */
enum { UNPACKED_BYTES = 32 << 10 };

/* The blocks of `nodes` nodes from `first` on, cyclically, as runs of bytes. */
struct runs {
    const struct tw_layout *layout;
    const struct tw_partition *partition;
    int first, nodes;
    int next; /* the rank to go on from; or, if each node's blocks are together, how many nodes are done */
};

static size_t start_of_node(const struct runs *runs, int node)
{
    return tw_partition_start(runs->partition, runs->partition->by_node ? node : runs->layout->starts[node]);
}

static struct tw_slice next_nodes(struct runs *runs)
{
    int first = (runs->first + runs->next) % runs->layout->nodes;
    int count = TW_MIN(runs->nodes - runs->next, runs->layout->nodes - first);
    runs->next += count;
    return (struct tw_slice){ start_of_node(runs, first), start_of_node(runs, first + count) };
}

static bool covers(const struct runs *runs, int rank)
{
    int nodes = runs->layout->nodes;
    return (tw_layout_node_of(runs->layout, rank) - runs->first + nodes) % nodes < runs->nodes;
}

static struct tw_slice next_ranks(struct runs *runs)
{
    int size = runs->layout->group.size;
    while (runs->next < size && !covers(runs, runs->next))
        runs->next++;
    size_t start = tw_partition_start(runs->partition, runs->next);
    while (runs->next < size && covers(runs, runs->next))
        runs->next++;
    return (struct tw_slice){ start, tw_partition_start(runs->partition, runs->next) };
}

/* With ranks placed in turn, the runs recur every so many ranks, and need no search. */
static struct tw_slice next_ranks_in_turn(struct runs *runs)
{
    int size = runs->layout->group.size, nodes = runs->layout->nodes;
    int past = (runs->next - runs->first + nodes) % nodes;
    bool inside = past < runs->nodes;
    int first = inside ? runs->next : TW_MIN(runs->next + nodes - past, size);
    runs->next = TW_MIN(first + runs->nodes - (inside ? past : 0), size);
    return (struct tw_slice){ tw_partition_start(runs->partition, first),
                              tw_partition_start(runs->partition, runs->next) };
}

/* It skips the empty ones. */
static bool next_run(struct runs *runs, struct tw_slice *run)
{
    bool together = runs->partition->by_node || runs->layout->form == TW_LAYOUT_BLOCKED;
    while (runs->next < (together ? runs->nodes : runs->layout->group.size)) {
        *run = together                                 ? next_nodes(runs)
               : runs->layout->form == TW_LAYOUT_CYCLIC ? next_ranks_in_turn(runs)
                                                        : next_ranks(runs);
        if (tw_slice_bytes(*run))
            return true;
    }
    return false;
}

/* Short runs travel packed, in one message. Sender and receiver come to the same answer. */
static bool should_pack(struct runs runs, size_t *bytes)
{
    size_t count = 0;
    *bytes = 0;
    for (struct tw_slice run; next_run(&runs, &run); count++)
        *bytes += tw_slice_bytes(run);
    return count != 1 && (count == 0 || *bytes / count < UNPACKED_BYTES);
}

/* Returns how much of the scratch buffer it uses. */
static size_t send_runs(struct tw_schedule *schedule, int rank, struct runs runs)
{
    size_t bytes, at = 0;
    bool packs = should_pack(runs, &bytes);
    for (struct tw_slice run; next_run(&runs, &run); at += tw_slice_bytes(run)) {
        if (packs)
            tw_schedule_copy(schedule, tw_ref(TW_SCRATCH, at), tw_ref(TW_DEST, run.start),
                             tw_slice_bytes(run));
        else
            tw_schedule_send(schedule, rank, tw_ref(TW_DEST, run.start), tw_slice_bytes(run));
    }
    if (packs)
        tw_schedule_send(schedule, rank, tw_schedule_scratch(schedule, 0, bytes), bytes);
    return packs ? bytes : 0;
}

/* Ends the round. */
static void receive_runs(struct tw_schedule *schedule, int rank, struct runs runs, size_t scratch_offset)
{
    size_t bytes;
    struct tw_slice run;
    if (!should_pack(runs, &bytes)) {
        while (next_run(&runs, &run))
            tw_schedule_receive(schedule, rank, tw_ref(TW_DEST, run.start), tw_slice_bytes(run));
        tw_schedule_end_round(schedule);
        return;
    }
    tw_schedule_receive(schedule, rank, tw_schedule_scratch(schedule, scratch_offset, bytes), bytes);
    tw_schedule_end_round(schedule);
    for (size_t at = scratch_offset; next_run(&runs, &run); at += tw_slice_bytes(run))
        tw_schedule_copy(schedule, tw_ref(TW_DEST, run.start), tw_ref(TW_SCRATCH, at), tw_slice_bytes(run));
}

/* Each round doubles the run of nodes whose blocks a leader holds. */
void tw_plan_leader_allgather(struct tw_schedule *schedule, const struct tw_layout *layout,
                              const struct tw_partition *partition)
{
    int nodes = layout->nodes, node = layout->node;
    for (int held = 1; held < nodes; held *= 2) {
        int giver = (node + held) % nodes, moving = TW_MIN(held, nodes - held);
        size_t packed = send_runs(schedule, tw_layout_member(layout, (node - held + nodes) % nodes, 0),
                                  (struct runs){ layout, partition, node, moving, 0 });
        receive_runs(schedule, tw_layout_member(layout, giver, 0),
                     (struct runs){ layout, partition, giver, moving, 0 }, packed);
    }
}
