#include "comm/progress.h"

#include "comm/door.h"
#include "comm/lane.h"
#include "transport/net.h"

#include <sys/prctl.h>

/* Naps start short and double while the program stays busy with the library, since each one takes the core
 * from it. The longest is also the deadline of a batch. */
#define FIRST_NAP_NS (100 * TW_MICROSECOND)
#define LONGEST_NAP_NS TW_MILLISECOND
#define AWAY_NS (80 * TW_MICROSECOND)
#define POLLING_NOW UINT64_MAX
enum { BLOCK_MS = 1000, STREAM_BYTES = 1024 };

static pthread_t thread;
static struct tw_bell nap_bell;
static atomic_bool stopping, blocked;
static _Atomic uint64_t program_seen_ns, events;
static TW_THREAD_LOCAL uint64_t last_poll_ns;

static void see_program(uint64_t when)
{
    atomic_store_explicit(&program_seen_ns, when, memory_order_relaxed);
}

static bool program_is_away(void)
{
    uint64_t seen = atomic_load_explicit(&program_seen_ns, memory_order_relaxed);
    return seen != POLLING_NOW && tw_now_ns() > seen + AWAY_NS;
}

static bool announce(bool happened)
{
    if (happened) {
        atomic_fetch_add_explicit(&events, 1, memory_order_relaxed);
        tw_bell_ring(&tw_own_door->bell);
    }
    return happened;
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

static void *run(void *unused)
{
    prctl(PR_SET_TIMERSLACK, 10 * TW_MICROSECOND);
    for (uint64_t nap = FIRST_NAP_NS;;) {
        unsigned heard = tw_bell_listen(&nap_bell);
        if (atomic_load(&stopping))
            return unused;
        if (atomic_load_explicit(&program_seen_ns, memory_order_relaxed))
            tw_bell_sleep(&nap_bell, heard, nap);
        else if (tw_lanes_hold_batches())
            announce(tw_net_sleep(1));
        /* A program that is filling batches is not away, however long since it polled. */
        bool streaming = tw_lanes_flush(false) > STREAM_BYTES || tw_lanes_hold_batches();
        if (program_is_away() && !streaming) {
            announce(tw_net_poll());
            block_until_needed();
            nap = FIRST_NAP_NS;
        } else {
            nap = TW_MIN(2 * nap, LONGEST_NAP_NS);
            if (atomic_load_explicit(&program_seen_ns, memory_order_relaxed) != POLLING_NOW)
                announce(tw_net_poll());
        }
    }
}

void tw_progress_start(void)
{
    atomic_store(&stopping, false);
    see_program(tw_now_ns());
    thread = tw_thread_start("twill-progress", run);
}

void tw_progress_stop(void)
{
    atomic_store(&stopping, true);
    tw_bell_ring(&nap_bell);
    tw_net_wake();
    pthread_join(thread, NULL);
}

bool tw_progress_poll(void)
{
    see_program(POLLING_NOW);
    unblock();
    bool happened = announce(tw_net_poll());
    see_program(last_poll_ns = tw_now_ns());
    return happened;
}

uint64_t tw_progress_last_poll_ns(void) { return last_poll_ns; }

void tw_progress_hand_over(void)
{
    see_program(0);
    if (!atomic_load(&blocked))
        tw_bell_ring(&nap_bell);
}

void tw_progress_keep_deadline(void)
{
    if (!atomic_load(&blocked))
        return;
    see_program(tw_now_ns());
    unblock();
}

bool tw_progress_is_blocked(void) { return atomic_load(&blocked); }
uint64_t tw_progress_events(void) { return atomic_load_explicit(&events, memory_order_relaxed); }
