#include "comm/wait.h"

#include "comm/fabric.h"
#include "comm/lane.h"
#include "comm/progress.h"
#include "job/job.h"

#include <sched.h>

/* With a core of its own, a waiter spins for about as long as a sleep and a wake-up would cost, and yields
 * for long enough to ride out a peer's hiccup. On a crowded machine the peer needs the core at once. */
enum { EAGER_SPINS = 128, BLIND_SPINS = 256, CROWDED_YIELDS = 48 };
#define SPIN_NS (30 * TW_MICROSECOND)
#define YIELD_NS (2 * TW_MILLISECOND)
#define SERVICE_NS (3 * TW_MICROSECOND / 2)
#define STEP_NS TW_MILLISECOND
#define BELL_STEP_NS (100 * TW_MILLISECOND)

void (*_Atomic tw_wait_observer)(const struct tw_waiter *waiter);

/* Listening and sleeping take a pause each, so that the caller checks its condition in between. */
static void sleep_in_steps(struct tw_waiter *waiter, uint64_t idle_ns)
{
    struct tw_event *bell = waiter->bell ? waiter->bell : &tw_own_door->bell;
    if (!waiter->heard) {
        waiter->heard = tw_event_prepare(bell);
        return;
    }
    if (tw_fabric.traits)
        tw_progress_hand_over();
    uint64_t step = waiter->bell ? TW_MIN(idle_ns + STEP_NS, BELL_STEP_NS) : TW_MIN(idle_ns / 8 + 1, STEP_NS);
    tw_event_wait(bell, waiter->heard, step);
    waiter->heard = 0;
}

static void stir(struct tw_waiter *waiter, uint64_t now)
{
    waiter->stirred_ns = now;
    waiter->spin_end_ns = now + SPIN_NS;
    waiter->yields = 0;
}

/* Traffic tends to come in runs, and is served faster by a thread that polls. */
static void stay_up_for_traffic(struct tw_waiter *waiter, uint64_t now)
{
    uint64_t events = atomic_load_explicit(&tw_progress_events, memory_order_relaxed);
    if (events == waiter->traffic)
        return;
    waiter->traffic = events;
    stir(waiter, now);
}

/* A peer's put or get completes nothing here, so the only sign of one being served is the time that it takes.
 * An interrupt looks the same, but does not add up to much. The time may include the caller's condition, so
 * it is judged against the quickest such turn. */
static enum tw_net_polled poll_fabric(struct tw_waiter *waiter, uint64_t now, bool continued)
{
    uint64_t after = now;
    enum tw_net_polled polled = tw_progress_poll(&after);
    if (polled != TW_NET_IDLE)
        return polled;
    uint64_t took = after - now;
    if (continued && (!waiter->quickest_ns || took < waiter->quickest_ns))
        waiter->quickest_ns = took;
    if (waiter->quickest_ns && took > 2 * waiter->quickest_ns + SERVICE_NS && !tw_job.oversubscribed) {
        waiter->served_ns += took;
        waiter->spin_end_ns = after + SPIN_NS;
    }
    if (waiter->served_ns > YIELD_NS / 16) {
        waiter->stirred_ns = after;
        waiter->served_ns = 0;
    }
    waiter->polled_ns = after;
    return polled;
}

static void pause_once(struct tw_waiter *waiter)
{
    if (waiter->pauses++ < BLIND_SPINS && !tw_fabric.traits && !tw_job.oversubscribed) {
        if (waiter->pauses > EAGER_SPINS)
            tw_cpu_relax();
        return;
    }
    if (tw_fabric.traits && !waiter->began_ns && !waiter->keeps_batches)
        tw_lanes_flush(true);
    bool continued = waiter->polled_ns;
    uint64_t now = continued ? waiter->polled_ns : tw_now_ns();
    waiter->polled_ns = 0;
    if (!waiter->began_ns) {
        waiter->began_ns = now;
        stir(waiter, now);
    }
    waiter->waited_ns = now - waiter->began_ns;
    if (tw_fabric.traits)
        stay_up_for_traffic(waiter, now);

    uint64_t idle_ns = now - waiter->stirred_ns;
    if (tw_job.oversubscribed ? waiter->yields >= CROWDED_YIELDS : idle_ns >= YIELD_NS) {
        sleep_in_steps(waiter, idle_ns);
        return;
    }
    enum tw_net_polled polled = tw_fabric.traits ? poll_fabric(waiter, now, continued) : TW_NET_IDLE;
    if (polled == TW_NET_MOVED)
        return;
    /* A thread that occupies the fabric may well be waiting for this very core. */
    if (tw_job.oversubscribed || now >= waiter->spin_end_ns || polled == TW_NET_BUSY) {
        waiter->yields++;
        waiter->polled_ns = 0;
        sched_yield();
    } else if (!tw_fabric.traits) {
        tw_cpu_relax();
    }
}

void tw_wait_pause(struct tw_waiter *waiter)
{
    void (*observer)(const struct tw_waiter *) =
        atomic_load_explicit(&tw_wait_observer, memory_order_relaxed);
    if (tw_likely(!observer)) {
        pause_once(waiter);
        return;
    }
    observer(waiter);
    pause_once(waiter);
    observer(NULL);
}

void tw_wait_poll(void)
{
    static TW_THREAD_LOCAL unsigned failures;
    if (tw_fabric.traits) {
        tw_lanes_flush(true);
        tw_progress_poll(&(uint64_t){ tw_now_ns() });
    }
    /* A loop of tests is a wait, and must not starve the PE that would end it. */
    if (tw_job.oversubscribed && ++failures % 16 == 0)
        sched_yield();
}
