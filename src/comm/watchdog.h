/* The watchdog thread runs periodic tasks, such as timing peers out. It also polls when the PE's doorbell
 * rings and no program thread does. The progress thread cannot do that: it sleeps on the provider, and a
 * neighbour can wake only a thread that sleeps on a futex. */
#pragma once

#include "base/sleep.h"

#define TW_WATCHDOG_PERIOD_NS (250 * TW_MILLISECOND)

/* A task runs without the progress lock, and returns how long it can be left, in nanoseconds. */
typedef uint64_t tw_watchdog_task(void);

/* Between tw_comm_prepare and tw_comm_start. Stopping forgets the tasks. */
void tw_watchdog_add(tw_watchdog_task *task);

/* Has every task run soon. From any thread or signal handler. */
void tw_watchdog_wake(void);

void tw_watchdog_start(void);
void tw_watchdog_stop(void);
