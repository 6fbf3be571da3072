#include "comm/door.h"

#include "job/job.h"
#include "memory/node_segment.h"

struct tw_door *tw_own_door;
static struct tw_door *doors;

void tw_doors_start(void)
{
    doors = tw_node_segment_claim((size_t)tw_job.neighbour_count * sizeof *doors);
    tw_own_door = &doors[tw_job.neighbour_rank];
}

struct tw_door *tw_door_of(int pe)
{
    return tw_job_is_neighbour(pe) ? &doors[tw_job_neighbour_rank(pe)] : NULL;
}
