#include "comm/standby.h"

#include "base/timer.h"
#include "job/job.h"
#include "transport/net.h"

/* Sleeps start short and grow while the program keeps using the library, since each wake-up takes its core.
 */
#define FIRST_SLEEP_NS (100 * TW_MICROSECOND)
#define AWAY_NS (80 * TW_MICROSECOND)
#define POSTPONE_NS (50 * TW_MICROSECOND) /* the timer is postponed only when it is this close */

/* In place of both, when a waiting program goes without its core between polls. */
#define OVERSUBSCRIBED_GAP_NS (500 * TW_MICROSECOND)

/* Values of last_poll_ns. */
#define POLLING_NOW UINT64_MAX
#define HANDED_OVER 0

static uint64_t away_ns, postpone_ns;
static struct tw_timer timer;
static atomic_bool serving;
static atomic_bool was_away; /* at some time during this sleep */
static _Atomic uint64_t last_poll_ns;
static _Atomic uint64_t timer_ns;   /* when it fires; 0 unless the thread sleeps on it */
static _Atomic uint64_t entered_ns; /* when the thread last entered STANDBY */
static TW_THREAD_LOCAL bool is_progress_thread;

static void set_last_poll(uint64_t ns) { atomic_store_explicit(&last_poll_ns, ns, memory_order_relaxed); }
static uint64_t last_poll(void) { return atomic_load_explicit(&last_poll_ns, memory_order_relaxed); }
static bool is_away(uint64_t polled_ns, uint64_t now) { return now - away_ns > polled_ns; }

void tw_standby_start(void)
{
    away_ns = tw_job.oversubscribed ? OVERSUBSCRIBED_GAP_NS : AWAY_NS;
    postpone_ns = tw_job.oversubscribed ? OVERSUBSCRIBED_GAP_NS : POSTPONE_NS;
    timer = tw_timer_open();
    set_last_poll(tw_now_ns());
}

void tw_standby_stop(void)
{
    atomic_store(&serving, false);
    tw_timer_close(timer);
}

bool tw_standby_is_serving(void) { return atomic_load(&serving); }
void tw_standby_serve(void) { atomic_store(&serving, true); }

static void stop_serving(void)
{
    if (atomic_load(&serving) && atomic_exchange(&serving, false))
        tw_net_wake();
}

/* The longest sleeps end on whole milliseconds, so that a host's PEs are interrupted together. One by one,
 * each would hold up all who wait for it. */
static uint64_t next_timer(uint64_t now)
{
    uint64_t since = atomic_load_explicit(&entered_ns, memory_order_relaxed);
    uint64_t length = FIRST_SLEEP_NS + (now > since ? now - since : 0);
    return length < TW_BATCH_DEADLINE_NS ? now + length
                                         : TW_ROUND_UP(now + postpone_ns, TW_BATCH_DEADLINE_NS);
}

void tw_standby_enter(void)
{
    is_progress_thread = true;
    atomic_store_explicit(&entered_ns, tw_now_ns(), memory_order_relaxed);
}

/* The store to timer_ns and the load of last_poll_ns pair with their mirror image in tw_standby_hand_over. */
void tw_standby_sleep(void)
{
    uint64_t end_ns = next_timer(tw_now_ns());
    atomic_store_explicit(&was_away, false, memory_order_relaxed);
    tw_timer_set(timer, end_ns);
    atomic_store(&timer_ns, end_ns);
    if (atomic_load(&last_poll_ns) != HANDED_OVER)
        tw_timer_wait(timer);
    atomic_store(&timer_ns, 0);
}

void tw_standby_hand_over(uint64_t delay_ns)
{
    atomic_store(&last_poll_ns, HANDED_OVER);
    if (atomic_load(&timer_ns) && atomic_exchange(&timer_ns, 0))
        tw_timer_set(timer, delay_ns ? tw_now_ns() + delay_ns : 0);
}

enum tw_program_state tw_standby_program_state(void)
{
    uint64_t polled_ns = last_poll();
    if (polled_ns == POLLING_NOW || polled_ns == HANDED_OVER)
        return polled_ns == POLLING_NOW ? TW_PROGRAM_POLLING : TW_PROGRAM_HANDED_OVER;
    return is_away(polled_ns, tw_now_ns()) ? TW_PROGRAM_AWAY : TW_PROGRAM_NEAR;
}

void tw_standby_begin_poll(uint64_t now)
{
    if (tw_unlikely(is_away(last_poll(), now)))
        atomic_store_explicit(&was_away, true, memory_order_relaxed);
    set_last_poll(POLLING_NOW);
    stop_serving();
}

void tw_standby_end_poll(uint64_t now, bool may_postpone)
{
    uint64_t end_ns = atomic_load_explicit(&timer_ns, memory_order_relaxed);
    if (tw_unlikely(end_ns < now + postpone_ns) && end_ns && may_postpone &&
        !atomic_load_explicit(&was_away, memory_order_relaxed)) {
        uint64_t later_ns = next_timer(now);
        if (atomic_compare_exchange_strong(&timer_ns, &end_ns, later_ns))
            tw_timer_set(timer, later_ns);
    }
    set_last_poll(now);
}

/* The caller's store and this load pair with tw_standby_serve and the thread's look at the streams. */
void tw_standby_keep_deadline(void)
{
    if (!atomic_load(&serving) || is_progress_thread)
        return;
    set_last_poll(tw_now_ns());
    stop_serving();
}
