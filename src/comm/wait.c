#include "comm/wait.h"

#include "comm/batch.h"
#include "comm/fabric.h"
#include "comm/progress.h"
#include "comm/standby.h"
#include "job/job.h"

#include <sched.h>

/* With a core of its own, a waiter spins for about as long as a sleep and a wake-up would cost, and yields
 * for long enough to outlast a short delay of its peer. When oversubscribed, the peer needs the core at once.
 */
enum { TIGHT_SPINS = 128, UNTIMED_SPINS = 256, OVERSUBSCRIBED_YIELDS = 48 };
#define SPIN_NS (30 * TW_MICROSECOND)
#define YIELD_NS (2 * TW_MILLISECOND)
#define RMA_SERVICE_NS (3 * TW_MICROSECOND / 2)
#define MEMORY_SLEEP_NS TW_MILLISECOND
#define EVENT_SLEEP_NS (100 * TW_MILLISECOND)

/* Woken any sooner, the progress thread would take the core of a caller that has yet to return. */
#define RETURN_NS (30 * TW_MICROSECOND)

static tw_wait_observer *_Atomic observer;
TW_THREAD_LOCAL void (*tw_wait_yield)(struct tw_waiter *waiter);

void tw_wait_set_observer(tw_wait_observer *wanted) { atomic_store(&observer, wanted); }

/* Takes the time, and updates it unless something moved: whoever awaited that should not wait for the clock.
 */
static enum tw_polled poll_fabric(uint64_t *now)
{
    tw_standby_begin_poll(*now);
    enum tw_polled polled = tw_progress_poll();
    if (polled != TW_POLL_MOVED)
        *now = tw_now_ns();
    tw_standby_end_poll(*now, polled != TW_POLL_MOVED && !tw_any_stream_has(TW_PEERS_HELD));
    return polled;
}

static enum tw_polled poll_node(void) { return tw_progress_is_due() ? tw_progress_poll() : TW_POLL_IDLE; }

/* Preparing and sleeping take a pause each, so that the caller checks its condition in between. */
static void sleep_in_steps(struct tw_waiter *waiter, uint64_t idle_ns)
{
    struct tw_event *event = waiter->event ? waiter->event : &tw_own_doorbell->waiters;
    if (!waiter->event_key) {
        waiter->event_key = tw_event_prepare(event);
        return;
    }
    if (poll_node() != TW_POLL_MOVED) {
        if (tw_fabric.traits)
            tw_standby_hand_over(0);
        uint64_t step_ns = waiter->event ? TW_MIN(idle_ns + MEMORY_SLEEP_NS, EVENT_SLEEP_NS)
                                         : TW_MIN(idle_ns / 8 + 1, MEMORY_SLEEP_NS);
        tw_event_wait(event, waiter->event_key, tw_progress_sleep_limit(step_ns));
    }
    waiter->event_key = 0;
}

static void restart_spinning(struct tw_waiter *waiter, uint64_t now)
{
    waiter->active_ns = now;
    waiter->spin_end_ns = now + SPIN_NS;
    waiter->yields = 0;
}

/* A peer's put or get completes nothing here, so the only sign of serving one is a slow poll. An interrupt
 * looks the same, but does not add up to much. The time may include the caller's condition, so it is judged
 * against the quickest poll. */
static enum tw_polled poll_and_time(struct tw_waiter *waiter, uint64_t now, bool continued)
{
    uint64_t after = now;
    enum tw_polled polled = poll_fabric(&after);
    if (polled != TW_POLL_IDLE)
        return polled;
    uint64_t took = after - now;
    if (continued && (!waiter->quickest_ns || took < waiter->quickest_ns))
        waiter->quickest_ns = took;
    if (waiter->quickest_ns && took > 2 * waiter->quickest_ns + RMA_SERVICE_NS && !tw_job.oversubscribed) {
        waiter->served_ns += took;
        waiter->spin_end_ns = after + SPIN_NS;
    }
    if (waiter->served_ns > YIELD_NS / 16) {
        waiter->active_ns = after;
        waiter->served_ns = 0;
    }
    waiter->polled_ns = after;
    return polled;
}

/* With a fabric, a sleeper leaves its messages to the progress thread, which would compete for the cores too.
 */
static bool should_sleep(const struct tw_waiter *waiter, uint64_t idle_ns)
{
    if (!tw_job.oversubscribed)
        return idle_ns >= YIELD_NS;
    return waiter->yields >= OVERSUBSCRIBED_YIELDS && (!tw_fabric.traits || idle_ns >= YIELD_NS);
}

TW_FLATTEN static __attribute__((noinline)) void pause_by_the_clock(struct tw_waiter *waiter)
{
    if (!waiter->began_ns && !waiter->for_fabric)
        tw_wait_send_batches();
    bool continued = waiter->polled_ns;
    uint64_t now = continued ? waiter->polled_ns : tw_now_ns(), announcements = tw_progress_announcements();
    waiter->polled_ns = 0;
    /* Traffic tends to come in runs, and is served faster by a thread that polls. */
    if (!waiter->began_ns || announcements != waiter->announcements)
        restart_spinning(waiter, now);
    waiter->announcements = announcements;
    waiter->began_ns = waiter->began_ns ? waiter->began_ns : now;
    waiter->waited_ns = now - waiter->began_ns;

    uint64_t idle_ns = now - waiter->active_ns;
    if (should_sleep(waiter, idle_ns)) {
        sleep_in_steps(waiter, idle_ns);
        return;
    }
    enum tw_polled polled = tw_fabric.traits ? poll_and_time(waiter, now, continued) : poll_node();
    if (polled == TW_POLL_MOVED)
        return;
    /* The holder of a lock may well be waiting for this very core. */
    if (tw_job.oversubscribed || now >= waiter->spin_end_ns || polled == TW_POLL_BUSY) {
        waiter->yields++;
        waiter->polled_ns = 0;
        sched_yield();
    } else if (!tw_fabric.traits) {
        tw_cpu_relax();
    }
}

TW_INLINE void pause_once(struct tw_waiter *waiter)
{
    if (waiter->pauses++ >= UNTIMED_SPINS || tw_fabric.traits || tw_job.oversubscribed)
        pause_by_the_clock(waiter);
    else if (waiter->event == &tw_own_doorbell->waiters && poll_node() == TW_POLL_MOVED)
        return;
    else if (waiter->pauses > TIGHT_SPINS || tw_cpu_relax_is_cheap())
        tw_cpu_relax();
}

void tw_wait_pause(struct tw_waiter *waiter)
{
    if (tw_unlikely(tw_wait_yield) && !waiter->for_fabric) {
        tw_wait_yield(waiter);
        return;
    }
    tw_wait_observer *observe = atomic_load_explicit(&observer, memory_order_acquire);
    if (tw_likely(!observe)) {
        pause_once(waiter);
        return;
    }
    observe(waiter);
    pause_once(waiter);
    observe(NULL);
}

void tw_wait_poll_fabric(void) { poll_fabric(&(uint64_t){ tw_now_ns() }); }
void tw_wait_send_batches(void) { tw_batches_send(); }

void tw_wait_hand_over(void)
{
    tw_batches_send();
    if (tw_fabric.traits)
        tw_standby_hand_over(RETURN_NS);
}

void tw_wait_poll(void)
{
    static TW_THREAD_LOCAL unsigned failures;
    if (tw_unlikely(tw_wait_yield)) {
        tw_wait_yield(NULL);
        return;
    }
    if (tw_fabric.traits) {
        tw_batches_send();
        tw_wait_poll_fabric();
    } else {
        poll_node();
    }
    /* A loop of tests is a wait, and must not starve the PE that would end it. */
    if (tw_job.oversubscribed && ++failures % 16 == 0)
        sched_yield();
}
