#include "coll/layout.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/list.h"
#include "base/sleep.h"
#include "job/job.h"

#include <stdlib.h>
#include <string.h>

static struct tw_lock lock;
static struct tw_table layouts;

/* Numbers the nodes, and counts their members. */
static void find_nodes(struct tw_layout *layout)
{
    const struct tw_group *group = &layout->group;
    int *numbers = layout->node_numbers = tw_malloc((size_t)layout->placement->nodes * sizeof(int));
    memset(numbers, 0xff, (size_t)layout->placement->nodes * sizeof(int));
    layout->starts = tw_calloc((size_t)TW_MIN(group->size, layout->placement->nodes) + 1, sizeof(int));
    for (int rank = 0; rank < group->size; rank++) {
        int *number = &numbers[tw_placement_node(layout->placement, tw_group_pe(group, rank))];
        if (*number < 0)
            *number = layout->nodes++;
        layout->starts[*number + 1]++;
    }
    layout->smallest_node = group->size;
    for (int node = 0; node < layout->nodes; node++) {
        layout->smallest_node = TW_MIN(layout->smallest_node, layout->starts[node + 1]);
        layout->largest_node = TW_MAX(layout->largest_node, layout->starts[node + 1]);
        layout->starts[node + 1] += layout->starts[node];
    }
    if (layout->nodes == 1) {
        free(layout->node_numbers);
        layout->node_numbers = NULL;
    }
}

static enum tw_layout_form form_of(const struct tw_layout *layout)
{
    bool blocked = true, cyclic = true;
    for (int rank = 0; rank < layout->group.size && (blocked || cyclic); rank++) {
        int node = tw_layout_node_of(layout, rank);
        blocked = blocked && rank >= layout->starts[node] && rank < layout->starts[node + 1];
        cyclic = cyclic && node == rank % layout->nodes;
    }
    if (blocked)
        return TW_LAYOUT_BLOCKED;
    return cyclic ? TW_LAYOUT_CYCLIC : TW_LAYOUT_IRREGULAR;
}

static void list_members(struct tw_layout *layout)
{
    int *listed = tw_calloc((size_t)layout->nodes, sizeof(int));
    layout->members = tw_calloc((size_t)layout->group.size, sizeof(int));
    for (int rank = 0; rank < layout->group.size; rank++) {
        int node = tw_layout_node_of(layout, rank);
        layout->members[layout->starts[node] + listed[node]++] = rank;
    }
    free(listed);
}

void tw_layout_build(struct tw_layout *layout, const struct tw_group *group,
                     const struct tw_placement *placement)
{
    *layout = (struct tw_layout){ .group = *group, .placement = placement };
    find_nodes(layout);
    layout->form = form_of(layout);
    if (layout->form == TW_LAYOUT_IRREGULAR)
        list_members(layout);
    tw_layout_set_rank(layout, group->rank);
}

void tw_layout_set_rank(struct tw_layout *layout, int rank)
{
    layout->group.rank = rank;
    layout->node = tw_layout_node_of(layout, rank);
    layout->node_size = tw_layout_node_size(layout, layout->node);
    layout->node_rank = tw_layout_node_rank_of(layout, rank);
}

void tw_layout_free(struct tw_layout *layout)
{
    free(layout->starts);
    free(layout->members);
    free(layout->node_numbers);
}

int tw_layout_node_rank_of(const struct tw_layout *layout, int rank)
{
    int node = tw_layout_node_of(layout, rank), low = 0, high = tw_layout_node_size(layout, node) - 1;
    if (layout->form == TW_LAYOUT_BLOCKED)
        return rank - layout->starts[node];
    while (low < high) {
        int middle = (low + high) / 2;
        if (tw_layout_member(layout, node, middle) < rank)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static struct tw_layout *create(const struct tw_group *group)
{
    struct tw_layout *layout = tw_malloc(sizeof *layout);
    tw_layout_build(layout, group, &tw_job.placement);
    struct tw_location *locations = tw_calloc((size_t)layout->node_size, sizeof *locations);
    for (int i = 0; i < layout->node_size && !tw_tree_is_flat(layout->node_size); i++)
        locations[i] =
            tw_topology_location(tw_job_neighbour_rank(tw_group_pe(group, tw_layout_neighbour(layout, i))));
    tw_tree_build(&layout->tree, locations, layout->node_size);
    free(locations);
    TW_TRACE("a group of %d on %d nodes; its %d members here form a tree of height %d", group->size,
             layout->nodes, layout->node_size, layout->tree.height);
    return layout;
}

/* One-to-one, since each field is below 2^20 in magnitude. */
static uint64_t key_of(const struct tw_group *group)
{
    _Static_assert(TW_PE_LIMIT < 1 << 20, "a group's fields are packed into 21 bits each");
    uint64_t stride = (uint64_t)group->stride + (1 << 20);
    return tw_hash(0, (uint64_t)(group->list != NULL) << 63 | stride << 42 | (uint64_t)group->start << 21 |
                          (uint64_t)group->size);
}

const struct tw_layout *tw_layout_acquire(const struct tw_group *group)
{
    TW_ASSERT(group->rank >= 0);
    tw_lock(&lock);
    struct tw_table_entry *entry = tw_table_find(&layouts, key_of(group));
    struct tw_layout *layout = entry ? TW_CONTAINER(entry, struct tw_layout, entry) : create(group);
    if (layout->users++ == 0)
        tw_table_add(&layouts, &layout->entry, key_of(group));
    tw_unlock(&lock);
    return layout;
}

void tw_layout_release(const struct tw_layout *shared)
{
    struct tw_layout *layout = (struct tw_layout *)shared;
    tw_lock(&lock);
    bool last = --layout->users == 0;
    if (last)
        tw_table_remove(&layouts, &layout->entry);
    if (!layouts.key_count)
        tw_table_clear(&layouts);
    tw_unlock(&lock);
    if (!last)
        return;
    tw_tree_free(&layout->tree);
    tw_layout_free(layout);
    free(layout);
}
