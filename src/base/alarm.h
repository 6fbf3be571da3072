/* An alarm clock for one sleeping thread. Any thread may set it, and setting it later does not wake the
 * sleeper, which a timeout on a futex cannot offer. Thread-safe between open and close. */
#pragma once

#include <stdint.h>

struct tw_alarm {
    int timer;
};

struct tw_alarm tw_alarm_open(void);
void tw_alarm_close(struct tw_alarm alarm);

/* To a time of tw_now_ns, which may have passed. It replaces any earlier setting, even one that has rung. */
void tw_alarm_set(struct tw_alarm alarm, uint64_t when_ns);

void tw_alarm_await(struct tw_alarm alarm);
