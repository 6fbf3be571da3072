#include "core/simulator.h"

#include "base/error.h"
#include "base/hash.h"
#include "coll/combine.h"
#include "coll/slice.h"

#include <stdio.h>
#include <stdlib.h>

enum { WORD = sizeof(uint64_t), LARGEST_NODE = 1024 };

static struct member {
    struct tw_layout layout;
    struct tw_schedule schedule;
    char *buffers[TW_BUFFERS];
    size_t sizes[TW_BUFFERS];
    size_t first, next, unfinished; /* the round that is running */
    bool *done;                     /* by step */
    size_t round_start, clock;      /* in steps */
    size_t messages, bytes;
    struct member *next_ready, *next_planned;
} * members, *ready, *planned;
static int size;
static struct tw_placement placement;
static struct cost cost;

#define FAIL(member, format, ...)                                                                           \
    (fprintf(stderr, "simulator: PE %d of %d on %d nodes: " format "\n", (member)->layout.group.rank, size, \
             placement.nodes, __VA_ARGS__),                                                                 \
     exit(1))

/* The job. */

static struct tw_tree tree_for(int count)
{
    static struct tw_tree trees[LARGEST_NODE + 1];
    if (!trees[count].vertices) {
        struct tw_location locations[LARGEST_NODE];
        setenv("HWLOC_SYNTHETIC", SIMULATED_HOST, 0);
        if (!tw_tree_is_flat(count))
            tw_topology_spread(count, locations);
        tw_tree_build(&trees[count], locations, count);
    }
    return trees[count];
}

void simulate_job(int pes, int (*node_of)(int pe, int nodes_so_far))
{
    if (members) {
        tw_layout_free(&members->layout);
        tw_placement_free(&placement);
        free(members);
    }
    size = pes;
    uint32_t *nodes = tw_calloc((size_t)pes, sizeof *nodes);
    for (int pe = 0, count = 0; pe < pes; pe++) {
        nodes[pe] = (uint32_t)node_of(pe, count);
        count += nodes[pe] == (uint32_t)count;
    }
    tw_placement_build(&placement, nodes, pes);
    members = tw_calloc((size_t)pes, sizeof *members);
    struct tw_layout layout;
    tw_layout_build(&layout, &(struct tw_group){ .size = pes, .stride = 1 }, &placement);
    for (int pe = 0; pe < pes; pe++) {
        tw_layout_set_rank(&layout, pe);
        members[pe].layout = layout;
        if (layout.node_size > LARGEST_NODE || tw_layout_neighbour(&layout, layout.node_rank) != pe ||
            layout.node != tw_placement_node(&placement, pe))
            FAIL(&members[pe], "its layout is wrong, or its node has more than %d PEs", LARGEST_NODE);
        members[pe].layout.tree = tree_for(layout.node_size);
    }
}

const struct tw_layout *simulated_layout(int pe) { return &members[pe].layout; }

static struct member *member_at(int node, int node_rank)
{
    return &members[tw_layout_member(&members->layout, node, node_rank)];
}

/* Buffers. */

static uint64_t seed_of(int rank) { return tw_hash(1, (uint64_t)rank); }

/* Linear in the seed, so the sum of inputs is the input of the sum of their seeds. */
static uint64_t input(uint64_t seed, size_t index) { return seed * (2 * index + 1); }

static void allocate(struct member *member, enum tw_buffer_id id, size_t bytes)
{
    free(member->buffers[id]);
    member->buffers[id] = tw_calloc(1, bytes + 1);
    member->sizes[id] = bytes;
}

/* Makes it one of those that the next run runs. Its source holds its input. */
static void enter(struct member *member, size_t source_bytes, size_t dest_bytes)
{
    allocate(member, TW_SOURCE, source_bytes);
    allocate(member, TW_DEST, dest_bytes);
    uint64_t seed = seed_of(member->layout.group.rank), *words = (uint64_t *)member->buffers[TW_SOURCE];
    for (size_t i = 0; i < source_bytes / WORD; i++)
        words[i] = input(seed, i);
    member->next_planned = planned;
    planned = member;
}

static void leave_all(void)
{
    for (; planned; planned = planned->next_planned) {
        tw_schedule_free(&planned->schedule);
        for (int id = 0; id < TW_BUFFERS; id++) {
            free(planned->buffers[id]);
            planned->buffers[id] = NULL;
            planned->sizes[id] = 0;
        }
    }
}

static void *locate(const struct member *member, struct tw_ref ref, size_t bytes)
{
    const struct member *owner = ref.owner ? &members[ref.owner - 1] : member;
    if (owner->layout.node != member->layout.node || ref.offset + bytes > owner->sizes[ref.buffer])
        FAIL(member, "a step leaves buffer %d of its node", ref.buffer);
    return owner->buffers[ref.buffer] + ref.offset;
}

static void expect_input(const struct member *member, uint64_t seed)
{
    const uint64_t *words = (const uint64_t *)member->buffers[TW_DEST];
    for (size_t i = 0; i < member->sizes[TW_DEST] / WORD; i++)
        if (words[i] != input(seed, i))
            FAIL(member, "word %zu is wrong", i);
}

/* Running. */

static void run_locally(const struct member *member, const struct tw_step *step)
{
    struct tw_blocks blocks = step->blocks;
    void *to = locate(member, step->to, blocks.bytes + (blocks.count - 1) * (size_t)blocks.dest_stride);
    const void *from =
        locate(member, step->from, blocks.bytes + (blocks.count - 1) * (size_t)blocks.source_stride);
    if (step->kind == TW_STEP_COPY)
        tw_copy_blocks(to, from, blocks);
    else
        tw_combiner(TW_UINT64, TW_SUM)(to, from, locate(member, step->with, blocks.bytes),
                                       blocks.bytes / WORD);
}

static void make_ready(struct member *member)
{
    member->next_ready = ready;
    ready = member;
}

static void finish_step(struct member *member, size_t index, size_t clock)
{
    member->done[index] = true;
    member->clock = TW_MAX(member->clock, clock);
    cost.steps = TW_MAX(cost.steps, clock);
    if (--member->unfinished == 0)
        make_ready(member);
}

static void count_send(struct member *sender, const struct tw_step *send)
{
    const struct tw_layout *there = &members[send->rank].layout;
    if (there->node == sender->layout.node)
        return;
    sender->messages++;
    sender->bytes += send->blocks.bytes;
    cost.messages = TW_MAX(cost.messages, sender->messages);
    cost.bytes = TW_MAX(cost.bytes, sender->bytes);
    cost.crosses_node_ranks |= there->node_rank != sender->layout.node_rank;
}

/* The data moves after all of both rounds' copies, so a buffer that is reused too early shows. */
static void deliver(struct member *sender, size_t send_index, struct member *receiver, size_t receive_index)
{
    const struct tw_step *send = &sender->schedule.steps[send_index];
    const struct tw_step *receive = &receiver->schedule.steps[receive_index];
    size_t bytes = send->blocks.bytes, clock = TW_MAX(sender->round_start, receiver->round_start) + 1;
    if (receive->blocks.bytes != bytes)
        FAIL(sender, "%zu bytes meet a receive of %zu", bytes, receive->blocks.bytes);
    if (!send->is_ready)
        memcpy(locate(receiver, receive->to, bytes), locate(sender, send->from, bytes), bytes);
    else if (receive->to.buffer != TW_DEST || receive->to.offset != send->from.offset)
        FAIL(sender, "a ready send at %zu meets a receive of another range", send->from.offset);
    count_send(sender, send);
    finish_step(sender, send_index, clock);
    finish_step(receiver, receive_index, clock);
}

/* Pairs a message with the first that fits in the other side's round, if it has got there. */
static void match(struct member *member, size_t index)
{
    const struct tw_step *step = &member->schedule.steps[index];
    struct member *other = &members[step->rank];
    bool sending = step->kind == TW_STEP_SEND;
    for (size_t i = other->first; i < other->next && !member->done[index]; i++) {
        const struct tw_step *theirs = &other->schedule.steps[i];
        if (other->done[i] || theirs->kind != (sending ? TW_STEP_RECEIVE : TW_STEP_SEND) ||
            &members[theirs->rank] != member)
            continue;
        if (sending)
            deliver(member, index, other, i);
        else
            deliver(other, i, member, index);
    }
}

static void start_round(struct member *member)
{
    member->first = member->next;
    member->round_start = member->clock;
    for (bool ended = false; !ended && member->next < member->schedule.count; member->next++) {
        const struct tw_step *step = &member->schedule.steps[member->next];
        member->done[member->next] = step->kind == TW_STEP_COPY || step->kind == TW_STEP_REDUCE;
        if (member->done[member->next])
            run_locally(member, step);
        else
            member->unfinished++;
        if (step->is_ready) /* as early as it could arrive */
            memcpy(locate(&members[step->rank], step->from, step->blocks.bytes),
                   locate(member, step->from, step->blocks.bytes), step->blocks.bytes);
        ended = step->ends_round;
    }
    if (!member->unfinished && member->first < member->next)
        make_ready(member);
    for (size_t i = member->first; i < member->next; i++)
        if (!member->done[i])
            match(member, i);
}

/* Runs and empties the schedules of the members that have entered. */
static void run(void)
{
    for (struct member *member = planned; member; member = member->next_planned) {
        allocate(member, TW_SCRATCH, member->schedule.scratch_bytes);
        cost.scratch_bytes = TW_MAX(cost.scratch_bytes, member->schedule.scratch_bytes);
        member->done = tw_calloc(member->schedule.count + 1, sizeof *member->done);
        make_ready(member);
    }
    while (ready) {
        struct member *member = ready;
        ready = member->next_ready;
        start_round(member);
    }
    for (struct member *member = planned; member; member = member->next_planned) {
        if (member->first != member->schedule.count || member->schedule.lacks_memory)
            FAIL(member, "it is stuck at step %zu", member->first);
        free(member->done);
        member->first = member->next = 0;
        tw_schedule_reset(&member->schedule);
    }
}

static struct cost finish(bool is_checked)
{
    leave_all();
    for (int rank = 0; rank < size; rank++)
        members[rank].clock = members[rank].messages = members[rank].bytes = 0;
    struct cost result = cost;
    result.is_checked = is_checked;
    cost = (struct cost){ 0 };
    return result;
}

/* The collectives. */

static void expect_sum_everywhere(void)
{
    uint64_t sum = 0;
    for (struct member *member = planned; member; member = member->next_planned)
        sum += seed_of(member->layout.group.rank);
    for (struct member *member = planned; member; member = member->next_planned)
        expect_input(member, sum);
}

struct cost simulate_allreduce(size_t bytes)
{
    for (struct member *member = members; member < members + size; member++) {
        enter(member, bytes, bytes);
        tw_plan_allreduce(&member->schedule, &member->layout, TW_SOURCE, bytes);
    }
    run();
    expect_sum_everywhere();
    return finish(true);
}

struct cost simulate_broadcast(size_t bytes, int root)
{
    for (struct member *member = members; member < members + size; member++) {
        enter(member, member == &members[root] ? bytes : 0, bytes);
        tw_plan_broadcast(&member->schedule, &member->layout, root, TW_SOURCE, bytes);
    }
    run();
    for (int rank = 0; rank < size; rank++)
        expect_input(&members[rank], seed_of(root));
    return finish(true);
}

/* The leaders of one slice share nothing with the others, so they run by themselves, to save memory. */
struct cost simulate_leader_allreduce(size_t bytes)
{
    int leaders = tw_leader_count(&members->layout, bytes, TW_LEADER_BYTES);
    for (int leader = 0; leader < leaders; leader++, leave_all()) {
        size_t slice = tw_slice_bytes(tw_slice_of(bytes, leaders, leader));
        for (int node = 0; node < placement.nodes; node++) {
            struct member *member = member_at(node, leader);
            enter(member, slice, slice);
            tw_plan_leader_allreduce(&member->schedule, &member->layout, TW_SOURCE, slice);
        }
        run();
        expect_sum_everywhere();
    }
    return finish(true);
}

struct cost simulate_leader_broadcast(size_t bytes, int root)
{
    const struct tw_layout *layout = &members[root].layout;
    int leaders = tw_leader_count(layout, bytes, TW_LEADER_BYTES);
    for (int leader = 0; leader < leaders; leader++, leave_all()) {
        size_t slice = tw_slice_bytes(tw_slice_of(bytes, leaders, leader));
        int sender = tw_broadcast_sender(layout, root, leader);
        for (int node = 0; node < placement.nodes; node++) {
            bool sends = node == layout->node;
            struct member *member = sends ? &members[sender] : member_at(node, leader);
            enter(member, sends ? slice : 0, sends ? 0 : slice);
            tw_plan_leader_broadcast(&member->schedule, &member->layout, leader, sender, TW_SOURCE, slice);
        }
        run();
        for (struct member *member = planned; member; member = member->next_planned)
            expect_input(member, seed_of(sender));
    }
    return finish(true);
}

struct cost simulate_scan(size_t bytes)
{
    bool by_leaders = members->layout.form == TW_LAYOUT_BLOCKED;
    int leaders = by_leaders ? tw_leader_count(&members->layout, bytes, TW_SCAN_LEADER_BYTES) : 1;
    int count = by_leaders ? placement.nodes : size;
    for (int leader = 0; leader < leaders; leader++, leave_all()) {
        size_t slice = tw_slice_bytes(tw_slice_of(bytes, leaders, leader));
        for (int i = count - 1; i >= 0; i--) {
            struct member *member = by_leaders ? member_at(i, leader) : &members[i];
            enter(member, slice, slice);
            tw_plan_exscan(&member->schedule, &member->layout, slice);
        }
        run();
        uint64_t earlier = 0;
        for (struct member *member = planned; member; member = member->next_planned) {
            expect_input(member, earlier);
            earlier += seed_of(member->layout.group.rank);
        }
    }
    return finish(true);
}

struct cost simulate_allgather(size_t bytes, bool even)
{
    bool by_node = !even && members->layout.form == TW_LAYOUT_BLOCKED;
    int blocks = by_node ? placement.nodes : size;
    uint64_t *offsets = tw_calloc((size_t)blocks + 1, sizeof *offsets);
    for (int block = 0; block < blocks; block++)
        offsets[block + 1] = offsets[block] + (even ? 1 : seed_of(block + size) % 3) * bytes;
    size_t total = offsets[blocks];
    char *expected = tw_malloc(total + 1);
    for (size_t i = 0; i < total; i++)
        expected[i] = (char)(tw_hash(0, i) | 1);
    for (int node = 0; node < placement.nodes; node++) {
        struct member *member = member_at(node, 0);
        enter(member, 0, total);
        tw_plan_leader_allgather(&member->schedule, &member->layout,
                                 &(struct tw_partition){ even ? NULL : offsets, bytes, by_node });
    }
    for (int block = 0; block < blocks; block++)
        memcpy(member_at(by_node ? block : members[block].layout.node, 0)->buffers[TW_DEST] + offsets[block],
               expected + offsets[block], offsets[block + 1] - offsets[block]);
    run();
    for (struct member *member = planned; member; member = member->next_planned)
        if (memcmp(member->buffers[TW_DEST], expected, total) != 0)
            FAIL(member, "its %zu bytes are wrong", total);
    free(expected);
    free(offsets);
    return finish(true);
}

/* Returns whether another round follows. */
static bool plan_alltoall(struct member *member, enum tw_alltoall_method method, struct tw_blocks each,
                          size_t round)
{
    if (method == TW_ALLTOALL_BY_NODE)
        return tw_plan_alltoall_by_node(&member->schedule, &member->layout, each, round);
    (method == TW_ALLTOALL_BRUCK ? tw_plan_bruck_alltoall : tw_plan_direct_alltoall)(&member->schedule,
                                                                                     &member->layout, each);
    return false;
}

static void expect_block(const struct member *member, struct tw_blocks each, int from)
{
    size_t to = (size_t)member->layout.group.rank;
    const uint64_t *dest = (const uint64_t *)member->buffers[TW_DEST];
    for (size_t i = 0; i < each.count; i++)
        if (dest[((size_t)from * each.count + i) * (size_t)each.dest_stride / WORD] !=
            input(seed_of(from), (to * each.count + i) * (size_t)each.source_stride / WORD))
            FAIL(member, "word %zu from PE %d is wrong", i, from);
}

struct cost simulate_alltoall(enum tw_alltoall_method method, struct tw_blocks each)
{
    size_t words = (size_t)size * each.count;
    for (int rank = 0; rank < size; rank++)
        enter(&members[rank], words * (size_t)each.source_stride, words * (size_t)each.dest_stride);
    bool more = true;
    for (size_t round = 0; more; round++, run())
        for (int rank = 0; rank < size; rank++)
            more = plan_alltoall(&members[rank], method, each, round);
    for (struct member *member = members; member < members + size; member++)
        for (int from = 0; from < size; from++)
            if (method == TW_ALLTOALL_BRUCK || members[from].layout.node != member->layout.node)
                expect_block(member, each, from);
    return finish(true);
}

static void count_schedule(struct member *member)
{
    bool has_message = false;
    for (size_t i = 0; i < member->schedule.count; i++) {
        const struct tw_step *step = &member->schedule.steps[i];
        if (step->kind == TW_STEP_SEND)
            count_send(member, step);
        has_message |= step->kind == TW_STEP_SEND || step->kind == TW_STEP_RECEIVE;
        member->clock += has_message && step->ends_round;
        has_message &= !step->ends_round;
    }
    cost.steps = TW_MAX(cost.steps, member->clock);
    cost.scratch_bytes = TW_MAX(cost.scratch_bytes, member->schedule.scratch_bytes);
}

struct cost count_alltoall(enum tw_alltoall_method method, struct tw_blocks each)
{
    for (int node_rank = 0; node_rank < members->layout.node_size; node_rank++, leave_all()) {
        struct member *member = member_at(0, node_rank);
        enter(member, 0, 0);
        bool more = true;
        for (size_t round = 0; more; round++, tw_schedule_reset(&member->schedule)) {
            more = plan_alltoall(member, method, each, round);
            count_schedule(member);
        }
    }
    return finish(false);
}
