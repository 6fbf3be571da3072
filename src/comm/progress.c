#include "comm/progress.h"

#include "base/alarm.h"
#include "base/threads.h"
#include "comm/door.h"
#include "comm/lane.h"
#include "transport/net.h"

#include <sys/prctl.h>

/* Naps start short and grow while the program stays busy with the library, since each one takes the core
 * from it. The longest is also the deadline of a batch. */
#define FIRST_NAP_NS (100 * TW_MICROSECOND)
#define LONGEST_NAP_NS TW_MILLISECOND
#define AWAY_NS (80 * TW_MICROSECOND)
#define NOTICE_NS (50 * TW_MICROSECOND) /* how long before a nap's end it may be put off */
#define POLLING_NOW UINT64_MAX
#define HANDED_OVER 0
enum { BLOCK_MS = 1000, STREAM_BYTES = 1024 };

_Atomic uint64_t tw_progress_events;

static pthread_t thread;
static struct tw_alarm nap_alarm;
static atomic_bool stopping, blocked;
static atomic_bool strayed; /* the program has been away during this nap */
static _Atomic uint64_t program_seen_ns;
static _Atomic uint64_t nap_end_ns;    /* 0 unless the thread naps */
static _Atomic uint64_t stood_down_ns; /* when it last left the fabric to the program */

static void see_program(uint64_t when)
{
    atomic_store_explicit(&program_seen_ns, when, memory_order_relaxed);
}

static bool is_absence(uint64_t seen_ns, uint64_t now) { return now - AWAY_NS > seen_ns; }

/* The count need only change, so an increment that is lost to another does no harm. */
static void announce(bool happened)
{
    if (!happened)
        return;
    atomic_store_explicit(&tw_progress_events,
                          atomic_load_explicit(&tw_progress_events, memory_order_relaxed) + 1,
                          memory_order_relaxed);
    tw_event_signal(&tw_own_door->bell);
}

static enum tw_net_polled poll_once(void)
{
    enum tw_net_polled polled = tw_net_poll();
    announce(polled == TW_NET_MOVED);
    return polled;
}

static void unblock(void)
{
    if (atomic_load(&blocked) && atomic_exchange(&blocked, false))
        tw_net_wake();
}

/* The store to `blocked` and the look at the batches pair with their mirror image in whoever opens one. */
static void block_until_needed(void)
{
    atomic_store(&blocked, true);
    while (atomic_load(&blocked) && !atomic_load(&stopping) && !tw_lanes_hold_batches())
        announce(tw_net_sleep(BLOCK_MS));
    atomic_store(&blocked, false);
}

/* The longest naps end on whole milliseconds, so that a host's PEs are disturbed together. One by one, each
 * would hold up all who wait for it. */
static uint64_t next_nap_end(uint64_t now)
{
    uint64_t since = atomic_load_explicit(&stood_down_ns, memory_order_relaxed);
    uint64_t length = FIRST_NAP_NS + (now > since ? now - since : 0);
    return length < LONGEST_NAP_NS ? now + length : TW_ROUND_UP(now + NOTICE_NS, LONGEST_NAP_NS);
}

/* The store to the nap's end and the look at the reasons to stay up pair with their mirror in end_nap. */
static void nap(void)
{
    uint64_t end_ns = next_nap_end(tw_now_ns());
    atomic_store_explicit(&strayed, false, memory_order_relaxed);
    tw_alarm_set(nap_alarm, end_ns);
    atomic_store(&nap_end_ns, end_ns);
    if (!atomic_load(&stopping) && atomic_load(&program_seen_ns) != HANDED_OVER)
        tw_alarm_await(nap_alarm);
    atomic_store(&nap_end_ns, 0);
}

static void end_nap(void)
{
    TW_FULL_FENCE();
    if (atomic_load(&nap_end_ns) && atomic_exchange(&nap_end_ns, 0))
        tw_alarm_set(nap_alarm, 0);
}

/* A program that polls all the time has no use for the progress thread, unless a batch needs its deadline.
 * Putting the alarm off costs far less than being woken by it, and falls in time that is spent waiting
 * anyway. */
static void prolong_nap(uint64_t now)
{
    uint64_t end_ns = atomic_load_explicit(&nap_end_ns, memory_order_relaxed);
    if (tw_likely(end_ns >= now + NOTICE_NS) || !end_ns ||
        atomic_load_explicit(&strayed, memory_order_relaxed) || tw_lanes_hold_batches())
        return;
    uint64_t later_ns = next_nap_end(now);
    if (atomic_compare_exchange_strong(&nap_end_ns, &end_ns, later_ns))
        tw_alarm_set(nap_alarm, later_ns);
}

static void rest(void)
{
    if (atomic_load_explicit(&program_seen_ns, memory_order_relaxed) != HANDED_OVER)
        nap();
    else if (tw_lanes_hold_batches())
        announce(tw_net_sleep(1));
}

/* Does what is overdue, and says whether the program is away. However long since it polled, it is not away
 * while it fills batches, or is inside one long send. */
static bool stand_in(void)
{
    bool streaming = tw_lanes_flush(false) > STREAM_BYTES || tw_lanes_hold_batches();
    uint64_t seen_ns = atomic_load_explicit(&program_seen_ns, memory_order_relaxed);
    if (seen_ns == POLLING_NOW)
        return false;
    bool away = !streaming && is_absence(seen_ns, tw_now_ns());
    bool sending = poll_once() == TW_NET_BUSY && seen_ns != HANDED_OVER;
    return away && !sending;
}

static void *run(void *unused)
{
    prctl(PR_SET_TIMERSLACK, 10 * TW_MICROSECOND);
    while (!atomic_load(&stopping)) {
        atomic_store_explicit(&stood_down_ns, tw_now_ns(), memory_order_relaxed);
        do
            rest();
        while (!stand_in() && !atomic_load(&stopping));
        block_until_needed();
    }
    return unused;
}

void tw_progress_start(void)
{
    atomic_store(&stopping, false);
    see_program(tw_now_ns());
    nap_alarm = tw_alarm_open();
    thread = tw_thread_start("twill-progress", run);
}

void tw_progress_stop(void)
{
    atomic_store(&stopping, true);
    end_nap();
    tw_net_wake();
    pthread_join(thread, NULL);
    tw_alarm_close(nap_alarm);
}

enum tw_net_polled tw_progress_poll(uint64_t *now)
{
    if (tw_unlikely(is_absence(atomic_load_explicit(&program_seen_ns, memory_order_relaxed), *now)))
        atomic_store_explicit(&strayed, true, memory_order_relaxed);
    see_program(POLLING_NOW);
    unblock();
    enum tw_net_polled polled = poll_once();
    if (polled != TW_NET_MOVED) {
        *now = tw_now_ns();
        prolong_nap(*now);
    }
    see_program(*now);
    return polled;
}

void tw_progress_hand_over(void)
{
    see_program(HANDED_OVER);
    end_nap();
}

void tw_progress_stay(void) { see_program(tw_now_ns() + LONGEST_NAP_NS); }

void tw_progress_keep_deadline(void)
{
    if (!atomic_load(&blocked))
        return;
    see_program(tw_now_ns());
    unblock();
}

bool tw_progress_is_blocked(void) { return atomic_load(&blocked); }
