/* Each PE's bells, in memory that its neighbours share. */
#pragma once

#include "base/sleep.h"

struct tw_door {
    /* Program threads sleep on this. It rings whenever the fabric has done something for this PE. */
    _Alignas(TW_CACHE_LINE) struct tw_event bell;
    struct tw_event service_bell;
};
extern struct tw_door *tw_own_door TW_HIDDEN;

void tw_doors_start(void);

/* NULL unless the PE is a neighbour. */
struct tw_door *tw_door_of(int pe);
