#include "base/sleep.h"

#include "base/cancel.h"

#include <errno.h>
#include <limits.h>
#include <linux/futex.h>
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

struct timespec tw_timespec(uint64_t ns)
{
    return (struct timespec){ .tv_sec = (time_t)(ns / TW_SECOND), .tv_nsec = (long)(ns % TW_SECOND) };
}

uint64_t tw_now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * TW_SECOND + (uint64_t)now.tv_nsec;
}

void tw_sleep_ns(uint64_t ns)
{
    struct timespec left = tw_timespec(ns);
    tw_cancel_disable();
    while (nanosleep(&left, &left) != 0 && errno == EINTR)
        ;
    tw_cancel_restore();
}

void tw_lock_contended(struct tw_lock *lock)
{
    for (unsigned tries = 0; atomic_load_explicit(&lock->held, memory_order_relaxed) || !tw_try_lock(lock);
         tries++) {
        if (tries < 64)
            tw_cpu_relax();
        else if (tries < 256)
            sched_yield();
        else
            tw_sleep_ns(50 * TW_MICROSECOND);
    }
}

unsigned tw_event_prepare(struct tw_event *event)
{
    unsigned key = atomic_fetch_or_explicit(&event->state, 1, memory_order_relaxed) | 1;
    TW_FULL_FENCE(); /* pairs with tw_event_signal */
    return key;
}

void tw_event_wait(struct tw_event *event, unsigned key, uint64_t timeout_ns)
{
    struct timespec timeout = tw_timespec(timeout_ns);
    syscall(SYS_futex, &event->state, FUTEX_WAIT, key, &timeout, NULL, 0);
}

void tw_event_wake(struct tw_event *event)
{
    unsigned state = atomic_load_explicit(&event->state, memory_order_relaxed);
    /* If the exchange fails, another signaller has won and wakes the waiters. */
    if ((state & 1) && atomic_compare_exchange_strong(&event->state, &state, state + 1))
        syscall(SYS_futex, &event->state, FUTEX_WAKE, INT_MAX, NULL, NULL, 0);
}
