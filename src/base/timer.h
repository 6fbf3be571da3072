/* A timerfd on which one thread sleeps. Any thread may postpone the expiry without waking the sleeper, which
 * a futex timeout does not allow. Thread-safe between open and close. */
#pragma once

#include <stdint.h>

struct tw_timer {
    int fd;
};

struct tw_timer tw_timer_open(void);
void tw_timer_close(struct tw_timer timer);

/* Sets the expiry to a time of tw_now_ns, which may have passed. It replaces any earlier setting, even one
 * that has expired. */
void tw_timer_set(struct tw_timer timer, uint64_t when_ns);

void tw_timer_wait(struct tw_timer timer);
