#include "job/group.h"

#include "job/job.h"

#include <stdint.h>

int tw_group_rank(const struct tw_group *group, int pe)
{
    if (pe < 0 || pe >= tw_job.pes || (group->list && !tw_job_is_neighbour(pe)))
        return -1;
    int distance = (group->list ? tw_job_neighbour_rank(pe) : pe) - group->start;
    int rank = distance / group->stride;
    return distance % group->stride == 0 && rank >= 0 && rank < group->size ? rank : -1;
}

struct tw_group tw_group_world(void)
{
    return (struct tw_group){ .size = tw_job.pes, .stride = 1, .rank = tw_job.pe };
}

struct tw_group tw_group_neighbours(void)
{
    return (struct tw_group){
        .size = tw_job.neighbour_count, .stride = 1, .rank = tw_job.neighbour_rank, .list = tw_job.neighbours
    };
}

bool tw_group_subset(const struct tw_group *parent, int start, int stride, int size, struct tw_group *subset)
{
    int64_t last = start + (int64_t)stride * ((int64_t)size - 1);
    if (size < 1 || start < 0 || start >= parent->size || last < 0 || last >= parent->size ||
        (stride == 0 && size > 1))
        return false;
    *subset = (struct tw_group){ .size = size,
                                 .start = parent->start + start * parent->stride,
                                 .stride = size == 1 ? 1 : stride * parent->stride,
                                 .list = parent->list };
    subset->rank = tw_group_rank(subset, tw_job.pe);
    return true;
}
