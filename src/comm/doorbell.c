#include "comm/doorbell.h"

#include "job/job.h"
#include "memory/node_segment.h"

struct tw_doorbell *tw_own_doorbell;
static struct tw_doorbell *doorbells;

void tw_doorbells_start(void)
{
    doorbells = tw_node_segment_claim((size_t)tw_job.neighbour_count * sizeof *doorbells);
    tw_own_doorbell = &doorbells[tw_job.neighbour_rank];
}

struct tw_doorbell *tw_doorbell_of(int pe) { return &doorbells[tw_job_neighbour_rank(pe)]; }

void tw_doorbell_ring(struct tw_doorbell *doorbell)
{
    /* The signal's fence pairs with tw_progress_leave: we see that the poller has left, or it sees the work.
     */
    tw_event_signal(&doorbell->waiters);
    if (!atomic_load_explicit(&doorbell->pollers, memory_order_relaxed))
        tw_event_wake(&doorbell->watchdog);
}
