/* How a PE's threads are woken, by each other and by its neighbours. Doorbells lie in the node segment.
 * Thread-safe. */
#pragma once

#include "base/sleep.h"

struct tw_doorbell {
    /* Program threads sleep on this. It is signalled whenever progress has done something for this PE. */
    _Alignas(TW_CACHE_LINE) struct tw_event waiters;
    struct tw_event watchdog;
    atomic_uint pollers; /* program threads that have undertaken to poll: see tw_progress_join */
};
extern struct tw_doorbell *tw_own_doorbell TW_HIDDEN;

void tw_doorbells_start(void);

/* The PE is a neighbour, or this one. */
struct tw_doorbell *tw_doorbell_of(int pe);

/* Makes some thread of the doorbell's PE poll: a waiting one, or else its watchdog. */
void tw_doorbell_ring(struct tw_doorbell *doorbell);
