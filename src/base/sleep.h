/* Time, locks and events. Locks and events start as zero bytes, and also work in memory shared between
 * processes. */
#pragma once

#include "base/compiler.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <time.h>

#define TW_MICROSECOND UINT64_C(1000)
#define TW_MILLISECOND UINT64_C(1000000)
#define TW_SECOND UINT64_C(1000000000)

struct timespec tw_timespec(uint64_t ns);
uint64_t tw_now_ns(void);
void tw_sleep_ns(uint64_t ns);

TW_INLINE void tw_cpu_relax(void)
{
#if defined(__x86_64__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    __asm__ volatile("isb");
#endif
}

/* Whether a spin should relax from its first turn. On AMD's CPUs that sees a store sooner than a bare loop
 * does. Intel's pause can take 140 cycles, which is much of a short wait. */
TW_INLINE bool tw_cpu_relax_is_cheap(void)
{
#if defined(__x86_64__)
    return __builtin_cpu_is("amd");
#else
    return false;
#endif
}

/* For short sections. A waiter spins, then gives its core to the holder. */
struct tw_lock {
    atomic_uint held;
};

void tw_lock_contended(struct tw_lock *lock);

/* The acquire here pairs with the release in tw_unlock. */
TW_INLINE bool tw_try_lock(struct tw_lock *lock)
{
    return !atomic_exchange_explicit(&lock->held, 1, memory_order_acquire);
}

TW_INLINE void tw_lock(struct tw_lock *lock)
{
    if (tw_unlikely(!tw_try_lock(lock)))
        tw_lock_contended(lock);
}

TW_INLINE void tw_unlock(struct tw_lock *lock)
{
    atomic_store_explicit(&lock->held, 0, memory_order_release);
}

/* An event count on a futex. A waiter calls tw_event_prepare, tests its condition once more, then calls
 * tw_event_wait with the key. Whoever makes the condition true calls tw_event_signal afterwards, which makes
 * no system call unless a waiter has prepared. */
struct tw_event {
    atomic_uint state; /* twice the number of wake-ups, plus 1 if a waiter has prepared */
};

unsigned tw_event_prepare(struct tw_event *event);
void tw_event_wait(struct tw_event *event, unsigned key, uint64_t timeout_ns);
void tw_event_wake(struct tw_event *event);

/* For a caller that has made a full fence since its stores. */
TW_INLINE void tw_event_signal_fenced(struct tw_event *event)
{
    if (tw_unlikely(atomic_load_explicit(&event->state, memory_order_relaxed) & 1))
        tw_event_wake(event);
}

TW_INLINE void tw_event_signal(struct tw_event *event)
{
    TW_FULL_FENCE(); /* pairs with the fence in tw_event_prepare: we see the waiter, or it sees our stores */
    tw_event_signal_fenced(event);
}
