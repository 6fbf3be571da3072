/* Runs every member's schedule in one process, for many sizes and placements. A send finishes only when its
 * receive is posted, so a schedule that depends on buffering deadlocks here. */
#include "base/hash.h"
#include "coll/algorithms.h"

#include <criterion/criterion.h>

enum { MOST_MEMBERS = 35, WORD = sizeof(uint64_t) };
enum placement { ONE_EACH, BLOCKS_OF_THREE, CYCLIC_OVER_FIVE, RANDOM, PLACEMENTS };

static struct member {
    struct tw_layout layout;
    int node_members[MOST_MEMBERS];
    struct tw_schedule schedule;
    uint64_t *buffers[TW_BUFFERS];
    size_t sizes[TW_BUFFERS];
    size_t first, next; /* the round that is running */
    bool *done;         /* by step */
} members[MOST_MEMBERS];
static int size, leaders[MOST_MEMBERS], node_of[MOST_MEMBERS];

static uint64_t input(int rank, size_t index) { return tw_hash((uint64_t)rank, index); }

static int place(enum placement placement, int rank, int nodes)
{
    switch (placement) {
    case ONE_EACH: return rank;
    case BLOCKS_OF_THREE: return rank / 3;
    case CYCLIC_OVER_FIVE: return rank % 5;
    default: return (int)(input(size, (size_t)rank) % (uint64_t)(nodes + 1));
    }
}

static void lay_out(int count, enum placement placement)
{
    int nodes = 0;
    size = count;
    for (int rank = 0; rank < size; rank++)
        if ((node_of[rank] = place(placement, rank, nodes)) == nodes)
            leaders[nodes++] = rank;
    for (int rank = 0; rank < size; rank++) {
        struct tw_layout *layout = &members[rank].layout;
        *layout = (struct tw_layout){ .group = { size, 0, 1, rank, NULL },
                                      .nodes = nodes,
                                      .node = node_of[rank],
                                      .node_members = members[rank].node_members,
                                      .leaders = leaders,
                                      .node_of = node_of };
        for (int other = 0; other < size; other++) {
            if (other == rank)
                layout->node_rank = layout->node_size;
            if (node_of[other] == layout->node)
                layout->node_members[layout->node_size++] = other;
        }
    }
}

static void allocate(struct member *member, enum tw_buffer_id id, size_t bytes)
{
    free(member->buffers[id]);
    member->buffers[id] = calloc(1, bytes + WORD);
    member->sizes[id] = bytes;
}

/* Fills each source with its member's input. */
static void prepare(size_t source_words, size_t dest_words)
{
    for (int rank = 0; rank < size; rank++) {
        tw_schedule_reset(&members[rank].schedule);
        allocate(&members[rank], TW_SOURCE, source_words * WORD);
        allocate(&members[rank], TW_DEST, dest_words * WORD);
        for (size_t i = 0; i < source_words; i++)
            members[rank].buffers[TW_SOURCE][i] = input(rank, i);
    }
}

static void *locate(const struct member *member, struct tw_ref ref, size_t bytes)
{
    if (ref.offset + bytes > member->sizes[ref.buffer])
        cr_assert_fail("rank %d of %d leaves buffer %d", member->layout.group.rank, size, ref.buffer);
    return (char *)member->buffers[ref.buffer] + ref.offset;
}

static void run_locally(const struct member *member, const struct tw_step *step)
{
    struct tw_blocks blocks = step->blocks;
    uint64_t *to = locate(member, step->to, blocks.bytes + (blocks.count - 1) * (size_t)blocks.dest_stride);
    const uint64_t *from =
        locate(member, step->from, blocks.bytes + (blocks.count - 1) * (size_t)blocks.source_stride);
    if (step->kind == TW_STEP_COPY) {
        tw_copy_blocks(to, from, blocks);
        return;
    }
    const uint64_t *with = locate(member, step->with, blocks.bytes);
    for (size_t i = 0; i < blocks.bytes / WORD; i++)
        to[i] = from[i] + with[i];
}

static bool start_round(struct member *member)
{
    for (size_t i = member->first; i < member->next; i++)
        if (!member->done[i])
            return false;
    member->first = member->next;
    while (member->next < member->schedule.count) {
        const struct tw_step *step = &member->schedule.steps[member->next];
        if (step->kind == TW_STEP_COPY || step->kind == TW_STEP_REDUCE) {
            run_locally(member, step);
            member->done[member->next] = true;
        }
        member->next++;
        if (step->ends_round)
            break;
    }
    return member->next > member->first;
}

/* The data moves as late as it may, so a buffer that is reused too early shows. */
static bool deliver(const struct member *sender, const struct tw_step *send)
{
    struct member *receiver = &members[send->rank];
    for (size_t i = receiver->first; i < receiver->next; i++) {
        const struct tw_step *receive = &receiver->schedule.steps[i];
        if (receiver->done[i] || receive->kind != TW_STEP_RECEIVE || receive->rank != sender - members)
            continue;
        size_t bytes = send->blocks.bytes;
        if (receive->blocks.bytes != bytes)
            cr_assert_fail("%zu bytes meet a receive of %zu", bytes, receive->blocks.bytes);
        memcpy(locate(receiver, receive->to, bytes), locate(sender, send->from, bytes), bytes);
        return receiver->done[i] = true;
    }
    return false;
}

static void run(void)
{
    for (struct member *member = members; member < members + size; member++) {
        allocate(member, TW_SCRATCH, member->schedule.scratch_bytes);
        member->first = member->next = 0;
        member->done = calloc(member->schedule.count + 1, sizeof *member->done);
    }
    for (bool moved = true; moved;) {
        moved = false;
        for (struct member *member = members; member < members + size; member++) {
            moved |= start_round(member);
            for (size_t i = member->first; i < member->next; i++)
                if (!member->done[i] && member->schedule.steps[i].kind == TW_STEP_SEND)
                    moved |= member->done[i] = deliver(member, &member->schedule.steps[i]);
        }
    }
    for (struct member *member = members; member < members + size; member++) {
        if (member->first != member->schedule.count)
            cr_assert_fail("rank %d of %d is stuck at step %zu", (int)(member - members), size,
                           member->first);
        free(member->done);
    }
}

static void expect_word(int rank, size_t index, uint64_t expected)
{
    if (members[rank].buffers[TW_DEST][index] != expected)
        cr_assert_fail("rank %d of %d, on %d nodes: word %zu is wrong", rank, size, members->layout.nodes,
                       index);
}

static void for_each_layout(int most_members, void (*check)(size_t words), size_t words)
{
    for (int count = 1; count <= most_members; count++)
        for (enum placement placement = 0; placement < PLACEMENTS; placement++) {
            lay_out(count, placement);
            check(words);
        }
}

static void check_allreduce(size_t words)
{
    prepare(words, words);
    for (int rank = 0; rank < size; rank++)
        tw_plan_allreduce(&members[rank].schedule, &members[rank].layout, TW_SOURCE, words * WORD);
    run();
    for (size_t i = 0; i < words; i++) {
        uint64_t sum = 0;
        for (int rank = 0; rank < size; rank++)
            sum += input(rank, i);
        for (int rank = 0; rank < size; rank++)
            expect_word(rank, i, sum);
    }
}

Test(schedules, short_allreduce) { for_each_layout(MOST_MEMBERS, check_allreduce, 3); }
Test(schedules, barrier) { for_each_layout(MOST_MEMBERS, check_allreduce, 0); }
Test(schedules, halving_allreduce) { for_each_layout(13, check_allreduce, 16411); }
Test(schedules, allreduce_in_chunks) { for_each_layout(5, check_allreduce, 140001); }

static void check_broadcast(size_t words)
{
    for (int root = 0; root < size; root++) {
        prepare(words, words);
        for (int rank = 0; rank < size; rank++)
            tw_plan_broadcast(&members[rank].schedule, &members[rank].layout, root, TW_SOURCE, words * WORD);
        run();
        for (int rank = 0; rank < size; rank++)
            for (size_t i = 0; i < words; i++)
                expect_word(rank, i, input(root, i));
    }
}

Test(schedules, broadcast_from_every_root) { for_each_layout(MOST_MEMBERS, check_broadcast, 2); }

/* Blocks have 0, 1 or 2 times `words`. */
static void check_allgather(size_t words)
{
    uint64_t offsets[MOST_MEMBERS + 1] = { 0 };
    for (int rank = 0; rank < size; rank++)
        offsets[rank + 1] = offsets[rank] + input(rank, (size_t)size) % 3 * words * WORD;
    prepare(0, offsets[size] / WORD);
    for (int rank = 0; rank < size; rank++) {
        for (size_t i = offsets[rank] / WORD; i < offsets[rank + 1] / WORD; i++)
            members[leaders[node_of[rank]]].buffers[TW_DEST][i] = input(0, i);
        if (members[rank].layout.node_rank == 0)
            tw_plan_leader_allgather(&members[rank].schedule, &members[rank].layout,
                                     &(struct tw_partition){ offsets, 0 });
    }
    run();
    for (int node = 0; node < members->layout.nodes; node++)
        for (size_t i = 0; i < offsets[size] / WORD; i++)
            expect_word(leaders[node], i, input(0, i));
}

Test(schedules, packed_allgather) { for_each_layout(MOST_MEMBERS, check_allgather, 1); }
Test(schedules, allgather_of_long_runs) { for_each_layout(12, check_allgather, 5000); }

static void check_alltoall(size_t words, bool bruck, size_t dest_stride, size_t source_stride)
{
    struct tw_blocks each = { WORD, words, (ptrdiff_t)(dest_stride * WORD),
                              (ptrdiff_t)(source_stride * WORD) };
    prepare((size_t)size * words * source_stride, (size_t)size * words * dest_stride);
    for (int rank = 0; rank < size; rank++)
        (bruck ? tw_plan_bruck_alltoall : tw_plan_direct_alltoall)(&members[rank].schedule,
                                                                   &members[rank].layout, each);
    run();
    for (int to = 0; to < size; to++)
        for (int from = 0; from < size; from++)
            for (size_t i = 0; i < words && (bruck || node_of[from] != node_of[to]); i++)
                expect_word(to, ((size_t)from * words + i) * dest_stride,
                            input(from, ((size_t)to * words + i) * source_stride));
}

static void check_alltoalls(size_t words)
{
    for (unsigned variant = 0; variant < 8; variant++)
        check_alltoall(words, variant & 1, variant & 2 ? 2 : 1, variant & 4 ? 3 : 1);
}

Test(schedules, alltoall_with_and_without_strides) { for_each_layout(MOST_MEMBERS, check_alltoalls, 3); }

static void check_long_alltoall(size_t words)
{
    check_alltoall(words, false, 2, 2);
    cr_assert_leq(members->schedule.scratch_bytes, 16 << 20);
}

Test(schedules, a_long_strided_alltoall_goes_in_parts)
{
    lay_out(2, ONE_EACH);
    check_long_alltoall((1 << 20) + 1000);
}

static void check_scans(size_t words)
{
    for (int inclusive = 0; inclusive < 2; inclusive++) {
        prepare(words, words);
        for (int rank = 0; rank < size; rank++)
            tw_plan_scan(&members[rank].schedule, &members[rank].layout, words * WORD, inclusive);
        run();
        for (size_t i = 0; i < words; i++) {
            uint64_t earlier = 0;
            for (int rank = 0; rank < size; earlier += input(rank++, i))
                expect_word(rank, i, earlier + (inclusive ? input(rank, i) : 0));
        }
    }
}

Test(schedules, scans) { for_each_layout(MOST_MEMBERS, check_scans, 2); }
