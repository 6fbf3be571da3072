/* An ordered set of PEs, as a small value: the members of a team or of an active set. */
#pragma once

#include "base/compiler.h"

#include <stdbool.h>

/* Member i is PE start + i * stride or, with a list, that entry of the list. */
struct tw_group {
    int size, start, stride;
    int rank;        /* of this PE, or -1 */
    const int *list; /* NULL, or tw_job.neighbours */
};

TW_INLINE int tw_group_pe(const struct tw_group *group, int rank)
{
    int index = group->start + rank * group->stride;
    return tw_unlikely(group->list) ? group->list[index] : index;
}

/* The rank of a world PE, or -1 if it is no member. */
int tw_group_rank(const struct tw_group *group, int pe);

struct tw_group tw_group_world(void);
struct tw_group tw_group_neighbours(void);

/* The parent's members start, start + stride and so on. False unless they all exist and differ. */
bool tw_group_subset(const struct tw_group *parent, int start, int stride, int size, struct tw_group *subset);
