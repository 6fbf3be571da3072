#include "trigger/worker.h"

#include "base/threads.h"
#include "coll/absence.h"
#include "comm/fabric.h"
#include "comm/lane.h"
#include "comm/progress.h"
#include "comm/service.h"
#include "job/job.h"
#include "trigger/confirm.h"
#include "trigger/outbox.h"
#include "trigger/receive.h"

#include <string.h>

/* One step tends to make the next one's news. Past this many rounds, other threads get a chance at the lock.
 */
enum { ROUNDS = 8 };

#define PATIENCE_NS (50 * TW_MILLISECOND)

static pthread_mutex_t staffing_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_t thread;
static atomic_bool halted;
atomic_uint tw_worker_turns;

bool tw_worker_read_letter(int from, const void *data, size_t bytes)
{
    struct tw_letter letter = { 0 };
    if (bytes < sizeof letter.kind)
        return false;
    size_t head = tw_letter_bytes(*(const uint64_t *)data);
    if (bytes < head)
        return false;
    memcpy(&letter, data, head);
    switch (letter.kind) {
    case TW_LETTER_ADD: return tw_counter_accept(letter.to, letter.amount);
    case TW_LETTER_ACCEPT: return tw_send_accept(from, &letter);
    case TW_LETTER_REFUND: tw_outbox_accept_refund(from, letter.amount); return true;
    case TW_LETTER_EAGER:
    case TW_LETTER_MORE:
    case TW_LETTER_OFFER:
    case TW_LETTER_DATA: return tw_receive_accept(from, &letter, (const char *)data + head, bytes - head);
    default: return false;
    }
}

/* The exchange pairs with the release in tw_engine_stir. */
static bool take_news(unsigned news)
{
    return (tw_engine_news() & news) && (atomic_fetch_and(&tw_own_post->news, ~news) & news);
}

void tw_worker_act(unsigned news)
{
    if (halted) {
        take_news(news);
        return;
    }
    unsigned turns = atomic_load_explicit(&tw_worker_turns, memory_order_relaxed);
    atomic_store_explicit(&tw_worker_turns, turns + 1, memory_order_relaxed);
    for (int round = 0; round < ROUNDS && (tw_engine_news() & news); round++) {
        if (take_news(news & TW_NEWS_LETTERS))
            tw_letters_read(tw_worker_read_letter);
        if (take_news(news & TW_NEWS_ERRANDS))
            tw_requests_resume();
        while (take_news(news & TW_NEWS_COUNTERS))
            tw_counters_fire();
        if (take_news(news & TW_NEWS_ROOM))
            tw_outboxes_advance();
        if (take_news(news & TW_NEWS_REPLIES))
            tw_confirm_advance();
    }
    if (tw_fabric.traits)
        tw_lanes_flush(true);
}

static bool work_if_due(void)
{
    if (!tw_engine_news())
        return false;
    tw_engine_lock();
    tw_worker_work(TW_NEWS_ALL);
    tw_engine_unlock();
    return true;
}

void tw_worker_attend(void) { atomic_fetch_add_explicit(&tw_own_post->attendants, 1, memory_order_relaxed); }

void tw_worker_leave(void)
{
    atomic_fetch_sub(&tw_own_post->attendants, 1);
    if (atomic_load(&tw_own_post->news)) /* pairs with the fence of whoever stirs */
        work_if_due();
}

static int partner_of(struct tw_request *request)
{
    tw_engine_lock();
    tw_worker_work(TW_NEWS_ALL);
    int pe = tw_request_partner(request);
    tw_engine_unlock();
    return pe;
}

/* The second look takes in all that the PE sent before it went. */
static void check_partner(struct tw_request *request, const struct tw_waiter *waiter, uint64_t *asked_ns)
{
    int pe = partner_of(request);
    if (pe >= 0 && tw_absence_of(pe, !tw_job_is_neighbour(pe), waiter, asked_ns) == TW_GONE &&
        partner_of(request) == pe)
        tw_call_abandoned(pe);
}

void tw_worker_wait(bool (*condition)(const void *argument), const void *argument, struct tw_request *request)
{
    const struct tw_waiter fresh = { .bell = &tw_own_door->bell };
    uint64_t asked_ns = 0;
    for (struct tw_waiter waiter = fresh; !condition(argument);) {
        if (work_if_due()) {
            waiter = fresh;
            asked_ns = 0;
            continue;
        }
        tw_wait_pause(&waiter);
        if (request && waiter.waited_ns > PATIENCE_NS)
            check_partner(request, &waiter, &asked_ns);
    }
}

void tw_worker_poll(void)
{
    tw_worker_attend();
    tw_wait_poll();
    tw_worker_leave();
}

static bool is_needed(void) { return tw_engine_news() && !atomic_load(&tw_own_post->attendants); }

static void take_turn(bool sweep)
{
    tw_engine_lock();
    if (sweep)
        tw_confirm_sweep();
    bool alone = is_needed();
    if (alone)
        tw_worker_act(TW_NEWS_ALL);
    tw_engine_unlock();
    if (alone && tw_fabric.traits) /* using the fabric has made this thread look like a program that polls */
        tw_progress_hand_over();
}

static void *run(void *unused)
{
    for (uint64_t sweep_ns = 0;;) {
        while (is_needed())
            take_turn(false);
        unsigned heard = tw_event_prepare(&tw_own_post->bell);
        if (halted)
            return unused;
        uint64_t now = tw_now_ns();
        if (!sweep_ns && tw_confirm_needs_sweeps())
            sweep_ns = now + TW_SWEEP_NS;
        if (sweep_ns && now >= sweep_ns) {
            take_turn(true);
            sweep_ns = 0;
        } else if (!is_needed()) {
            tw_event_wait(&tw_own_post->bell, heard, sweep_ns ? sweep_ns - now : 3600 * TW_SECOND);
        }
    }
}

static uint64_t staff_if_needed(void)
{
    if (tw_own_post->staffed || !(tw_engine_news() || tw_confirm_needs_sweeps()))
        return TW_SERVICE_REST_NS;
    pthread_mutex_lock(&staffing_lock);
    if (!halted) {
        tw_own_post->staffed = true;
        thread = tw_thread_start("twill-trigger", run);
    }
    pthread_mutex_unlock(&staffing_lock);
    return TW_SERVICE_REST_NS;
}

void tw_worker_start(void)
{
    halted = false;
    tw_service_add(staff_if_needed);
}

void tw_worker_halt(void)
{
    pthread_mutex_lock(&staffing_lock);
    halted = true;
    pthread_mutex_unlock(&staffing_lock);
    tw_quiet_requests = NULL;
    if (!tw_own_post->staffed)
        return;
    tw_event_signal(&tw_own_post->bell);
    pthread_join(thread, NULL);
}
