/* Runs every member's schedule in the simulator, for many sizes and placements. It checks the results itself.
 */
#include "base/hash.h"
#include "core/simulator.h"

#include <criterion/criterion.h>

enum { MOST_MEMBERS = 35, WORD = sizeof(uint64_t), KIB = 1 << 10, MIB = 1 << 20 };

static int size, block;

static int in_blocks(int pe, int nodes)
{
    (void)nodes;
    return pe / block;
}

static int in_turn(int pe, int nodes)
{
    (void)nodes;
    return pe % block;
}

static int at_random(int pe, int nodes)
{
    return (int)(tw_hash((uint64_t)size, (uint64_t)pe) % (uint64_t)TW_MIN(nodes + 1, block));
}

static void lay_out(int pes, int (*node_of)(int, int), int parameter)
{
    size = pes;
    block = parameter;
    simulate_job(pes, node_of);
}

static void for_each_layout(int most_members, void (*check)(size_t bytes), size_t bytes)
{
    static const struct {
        int (*node_of)(int, int);
        int parameter;
    } placements[] = { { in_blocks, 1 }, { in_blocks, 3 },  { in_blocks, 19 },
                       { in_turn, 5 },   { at_random, 99 }, { at_random, 3 } };
    for (int pes = 1; pes <= most_members; pes++)
        for (size_t i = 0; i < sizeof placements / sizeof *placements; i++) {
            lay_out(pes, placements[i].node_of, placements[i].parameter);
            check(bytes);
        }
}

static void check_allreduce(size_t bytes)
{
    cr_assert(simulate_allreduce(bytes).is_checked);
    cr_assert_not(simulate_leader_allreduce(bytes).crosses_node_ranks);
}

Test(schedules, short_allreduce) { for_each_layout(MOST_MEMBERS, check_allreduce, 3 * WORD); }
Test(schedules, barrier) { for_each_layout(MOST_MEMBERS, check_allreduce, 0); }
Test(schedules, halving_allreduce) { for_each_layout(13, check_allreduce, 16411 * WORD); }
Test(schedules, halving_on_many_nodes) { for_each_layout(MOST_MEMBERS, check_allreduce, 2051 * WORD); }
Test(schedules, allreduce_in_chunks) { for_each_layout(5, check_allreduce, 140001 * WORD); }

static void check_broadcast(size_t bytes)
{
    for (int root = 0; root<size; root += bytes> KIB ? 7 : 1) {
        simulate_broadcast(bytes, root);
        struct cost cost = simulate_leader_broadcast(bytes, root);
        if (bytes > KIB && cost.bytes > 2 * bytes + 4 * KIB)
            cr_assert_fail("one of %d PEs sends %zu bytes", size, cost.bytes);
    }
}

Test(schedules, broadcast_from_every_root) { for_each_layout(MOST_MEMBERS, check_broadcast, 2 * WORD); }
Test(schedules, scattered_broadcast) { for_each_layout(MOST_MEMBERS, check_broadcast, 4099 * WORD); }
Test(schedules, broadcast_by_several_leaders) { for_each_layout(18, check_broadcast, 25001 * WORD); }

static void check_allgather(size_t bytes)
{
    cr_assert_not(simulate_allgather(bytes, false).crosses_node_ranks);
    cr_assert_not(simulate_allgather(bytes, true).crosses_node_ranks);
}

Test(schedules, packed_allgather) { for_each_layout(MOST_MEMBERS, check_allgather, 3); }
Test(schedules, allgather_of_long_runs) { for_each_layout(12, check_allgather, 40000); }

static struct tw_blocks words(size_t bytes, ptrdiff_t dest_stride, ptrdiff_t source_stride)
{
    return (struct tw_blocks){ WORD, bytes / WORD, dest_stride * WORD, source_stride * WORD };
}

static void check_alltoalls(size_t bytes)
{
    for (enum tw_alltoall_method method = 0; method <= TW_ALLTOALL_DIRECT; method++)
        for (unsigned strides = 0; strides < 4; strides++)
            if (method != TW_ALLTOALL_BY_NODE || simulated_layout(0)->nodes > 1)
                cr_assert(simulate_alltoall(method, words(bytes, strides & 1 ? 2 : 1, strides & 2 ? 3 : 1))
                              .is_checked);
}

Test(schedules, alltoall_with_and_without_strides)
{
    for_each_layout(MOST_MEMBERS, check_alltoalls, 3 * WORD);
}
Test(schedules, alltoall_of_single_elements) { for_each_layout(24, check_alltoalls, WORD); }

Test(schedules, a_long_strided_alltoall_goes_in_parts)
{
    lay_out(2, in_blocks, 1);
    cr_assert_leq(simulate_alltoall(TW_ALLTOALL_DIRECT, words((MIB + 1000) * WORD, 2, 2)).scratch_bytes,
                  16 * MIB);
}

Test(schedules, an_alltoall_by_node_takes_several_rounds_on_uneven_nodes)
{
    lay_out(83, in_blocks, 4);
    cr_assert_gt(simulate_alltoall(TW_ALLTOALL_BY_NODE, words(KIB, 1, 1)).steps, 0);
    lay_out(122, in_blocks, 3);
    cr_assert_gt(simulate_alltoall(TW_ALLTOALL_BY_NODE, words(WORD, 1, 1)).steps, 1);
}

Test(schedules, a_medium_alltoall_sends_one_message_to_each_host)
{
    lay_out(8 * 12, in_blocks, 12);
    struct cost cost =
        simulate_alltoall(tw_alltoall_method(simulated_layout(0), KIB, false), words(KIB, 1, 1));
    cr_expect_leq(cost.messages, 7);
    cr_expect_not(cost.crosses_node_ranks);
}

static void check_scan(size_t bytes)
{
    struct cost cost = simulate_scan(bytes);
    if (bytes > KIB && cost.bytes > 3 * bytes + KIB)
        cr_assert_fail("one of %d PEs sends %zu bytes", size, cost.bytes);
}

Test(schedules, short_scan) { for_each_layout(MOST_MEMBERS, check_scan, 2 * WORD); }
Test(schedules, halving_scan) { for_each_layout(MOST_MEMBERS, check_scan, 515 * WORD); }
Test(schedules, scan_by_several_leaders) { for_each_layout(MOST_MEMBERS, check_scan, 3099 * WORD); }

Test(schedules, leaders_share_long_data_and_send_about_twice_their_slice)
{
    lay_out(32 * 4, in_blocks, 4);
    cr_expect_leq(simulate_leader_allreduce(MIB).bytes, 2 * MIB / 4);
    cr_expect_leq(simulate_leader_broadcast(MIB, 5).bytes, 2 * MIB / 4);
    cr_expect_leq(simulate_scan(MIB).bytes, 2 * MIB / 4);
}

Test(schedules, a_barrier_of_the_largest_job_takes_few_steps)
{
    lay_out(1024 * 128, in_blocks, 128);
    struct cost cost = simulate_allreduce(WORD);
    cr_expect_eq(cost.messages, 10);
    cr_expect_leq(cost.steps, 30);
}

/* Whether some vertex has just the members from `first` on below it. */
static bool has_subtree(const struct tw_tree *tree, int members, int first, int count)
{
    for (int vertex = members; vertex <= tree->root; vertex++) {
        int inside = 0, outside = 0;
        for (int member = 0; member < members; member++)
            for (int above = member; above >= 0; above = tree->vertices[above].parent)
                *(member >= first && member < first + count ? &inside : &outside) += above == vertex;
        if (inside == count && !outside)
            return true;
    }
    return false;
}

Test(trees, members_meet_within_numa_nodes_and_then_packages)
{
    setenv("HWLOC_SYNTHETIC", SIMULATED_HOST, 1);
    lay_out(128, in_blocks, 128);
    const struct tw_tree *tree = &simulated_layout(0)->tree;
    for (int first = 0; first < 128; first += 16)
        cr_expect(has_subtree(tree, 128, first, 16), "the NUMA node of PE %d", first);
    cr_expect(has_subtree(tree, 128, 64, 64));
    cr_expect_eq(tree->height, 4);
    for (int vertex = 0; vertex <= tree->root; vertex++)
        cr_expect_leq(tree->vertices[vertex].children, TW_TREE_RADIX);
}

Test(trees, members_dealt_to_packages_in_turn_still_meet_within_them)
{
    struct tw_location locations[12];
    for (int i = 0; i < 12; i++)
        locations[i] = (struct tw_location){ { i % 2, -1, -1, -1 } };
    struct tw_tree tree;
    tw_tree_build(&tree, locations, 12);
    cr_expect_neq(tree.vertices[0].parent, tree.vertices[1].parent);
    for (int i = 2; i < 12; i++)
        cr_expect_eq(tree.vertices[i].parent, tree.vertices[i % 2].parent);
    tw_tree_free(&tree);
}
