/* The service thread, which does the upper layers' duties while the program computes. It sleeps until its
 * PE's service bell rings or a duty falls due. It is not the progress thread, since a neighbour could not
 * wake a thread that sleeps inside libfabric. */
#pragma once

#include "base/sleep.h"

#define TW_SERVICE_REST_NS (250 * TW_MILLISECOND)

/* A duty runs at every wake-up, and returns how long it can be left, in nanoseconds. */
typedef uint64_t tw_duty(void);

/* Between stop and start only. Stop forgets the duties. */
void tw_service_add(tw_duty *duty);

void tw_service_start(void);
void tw_service_stop(void);
