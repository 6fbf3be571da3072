#include "coll/layout.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/list.h"
#include "base/sleep.h"
#include "job/job.h"

#include <stdlib.h>

static struct tw_lock lock;
static struct tw_table layouts;

static struct tw_layout *create(const struct tw_group *group)
{
    size_t size = (size_t)group->size;
    struct tw_layout *layout = tw_calloc(1, sizeof *layout);
    layout->group = *group;
    layout->node_members = tw_calloc(TW_MIN(size, (size_t)tw_job.neighbour_count), sizeof(int));
    layout->leaders = tw_calloc(size, sizeof(int));
    layout->node_of = tw_calloc(size, sizeof(int));
    int *node_numbers = tw_calloc((size_t)tw_job.pes, sizeof(int)); /* from 1, by the node's first PE */
    for (int rank = 0; rank < group->size; rank++) {
        int pe = tw_group_pe(group, rank), *number = &node_numbers[tw_job_leader_of(pe)];
        if (!*number) {
            layout->leaders[layout->nodes] = rank;
            *number = ++layout->nodes;
        }
        layout->node_of[rank] = *number - 1;
        if (rank == group->rank)
            layout->node_rank = layout->node_size;
        if (tw_job_is_neighbour(pe))
            layout->node_members[layout->node_size++] = rank;
    }
    free(node_numbers);
    layout->node = layout->node_of[group->rank];
    layout->leaders = tw_realloc(layout->leaders, (size_t)layout->nodes * sizeof(int));
    return layout;
}

/* One-to-one, since each field is below 2^20 in magnitude. */
static uint64_t key_of(const struct tw_group *group)
{
    _Static_assert(TW_PE_LIMIT < 1 << 20, "a group's fields are packed into 21 bits each");
    uint64_t stride = (uint64_t)(group->stride + (1 << 20));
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
    free(layout->node_members);
    free(layout->leaders);
    free(layout->node_of);
    free(layout);
}
