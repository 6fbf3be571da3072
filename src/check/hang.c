/* Deadlock detection. While PE 0 is blocked, it sends status queries in rounds. A PE is stuck if all that it
 * sent has been acknowledged, its state has not changed since its last answer, and each of its blocked
 * threads has tested its condition again. If all PEs are stuck in successive rounds, no wait can ever end. */
#include "check/hang.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/settings.h"
#include "check/failure.h"
#include "check/process.h"
#include "check/report.h"
#include "check/shuffle.h"
#include "check/stack_text.h"
#include "check/stats.h"
#include "check/status.h"
#include "comm/comm.h"
#include "comm/watchdog.h"
#include "job/job.h"

#include <string.h>
#include <unistd.h>

#define FIRST_QUERY_NS (300 * TW_MILLISECOND)
#define ROUND_NS (250 * TW_MILLISECOND) /* longer than a waiter's longest sleep */
#define POLL_NS (20 * TW_MILLISECOND)
enum { STUCK_ROUNDS = 3 };

static struct {
    uint64_t digest;         /* of this PE's state */
    uint64_t round_began_ns; /* 0 unless this PE is sending queries */
    bool final, queries_all;
    int stuck_rounds;
    int probe_peer; /* last seen not blocked. While it stays so, no other PE is queried */
} hang;

static uint32_t find_longest(struct tw_blocked_call *longest)
{
    uint32_t blocked = 0;
    longest->blocked_ns = 0;
    for (struct tw_thread *thread = atomic_load(&tw_threads); thread; thread = thread->next) {
        if (!tw_thread_is_blocked(thread))
            continue;
        blocked++;
        tw_lock(&thread->lock);
        if (thread->blocked_call.blocked_ns > longest->blocked_ns)
            *longest = thread->blocked_call;
        tw_unlock(&thread->lock);
    }
    return blocked;
}

/* True if every blocked thread has tested its condition since the last status, and only another PE could end
 * its wait. A thread that has paused twice has made a whole test in between. */
static bool threads_are_stuck(uint64_t *digest)
{
    bool stuck = true, on_memory = false;
    for (struct tw_thread *thread = atomic_load(&tw_threads); thread; thread = thread->next) {
        uint64_t pauses = atomic_load(&thread->pauses);
        if (tw_thread_is_blocked(thread)) {
            stuck &= pauses - thread->pauses_seen >= 2 && !atomic_load(&thread->awaits_fabric);
            on_memory |= atomic_load(&thread->awaits_memory);
        }
        thread->pauses_seen = pauses;
        *digest = tw_hash(*digest, atomic_load(&thread->waits));
    }
    return stuck && !(on_memory && tw_process_has_async_writers());
}

static void take_status(struct tw_status *status)
{
    if (tw_failure_status(status))
        return;
    uint64_t digest;
    status->blocked_threads = find_longest(&status->blocked_call);
    bool comm_is_idle = tw_comm_is_idle(&digest);
    bool idle = threads_are_stuck(&digest) && status->blocked_threads && comm_is_idle &&
                tw_process_is_idle(&digest) && !tw_shuffle_is_holding();
    status->stuck = idle && digest == hang.digest;
    hang.digest = idle ? digest : 0;
}

static void begin_round(bool final, bool queries_all)
{
    hang.round_began_ns = tw_now_ns();
    hang.final = final;
    hang.queries_all = queries_all;
    tw_status_begin_round(final);
    for (int pe = 0; pe < tw_job.pes; pe++)
        if (queries_all || pe == hang.probe_peer)
            tw_status_query(pe);
}

static bool all_have_answered(void)
{
    for (int pe = 0; pe < tw_job.pes; pe++)
        if (!tw_status_answer(pe))
            return false;
    return true;
}

static bool all_are_stuck(void)
{
    for (int pe = 0; pe < tw_job.pes; pe++) {
        const struct tw_status *status = tw_status_answer(pe);
        if (!status || !status->stuck)
            return false;
    }
    return true;
}

/* Makes the first queried PE that is not blocked the probe peer. False if there is none. */
static bool find_probe_peer(void)
{
    for (int pe = 0; pe < tw_job.pes; pe++) {
        const struct tw_status *status = tw_status_answer(pe);
        if ((hang.queries_all || pe == hang.probe_peer) && (!status || !status->blocked_threads)) {
            hang.probe_peer = pe;
            return true;
        }
    }
    return false;
}

static bool has_answered(int pe) { return tw_status_answer(pe); }

static void print_report(void)
{
    const char *lines = tw_report_pes();
    if (tw_settings.stats)
        tw_stats_report_early(has_answered);
    dprintf(STDERR_FILENO, "%s\n", lines + strlen("\n"));
}

static void look_for_deadlock(uint64_t blocked_ns)
{
    TW_ASSERT(tw_job.pe == 0 && !hang.final);
    uint64_t age_ns = tw_now_ns() - hang.round_began_ns;
    if (blocked_ns < FIRST_QUERY_NS) {
        hang.round_began_ns = hang.stuck_rounds = 0;
    } else if (!hang.round_began_ns) {
        begin_round(false, false);
    } else if (age_ns >= ROUND_NS && (!hang.queries_all || all_have_answered() || age_ns >= 8 * ROUND_NS)) {
        hang.stuck_rounds = hang.queries_all && all_are_stuck() ? hang.stuck_rounds + 1 : 0;
        if (hang.stuck_rounds == STUCK_ROUNDS) {
            print_report();
            tw_fatal(
                "deadlock: every PE is blocked, and nothing is in flight. The lines above say where. Look "
                "for a missing put, signal or unlock, or a collective that not all members call.");
        }
        begin_round(false, !find_probe_peer());
    }
}

/* Each PE adds a delay by its number. So of several that time out together, the first reports, and its final
 * queries stop the others from doing so. */
static bool should_report_timeout(uint64_t blocked_ns)
{
    uint64_t stagger_ns = TW_MIN(200 * TW_MILLISECOND, 2 * TW_SECOND / (uint64_t)tw_job.pes);
    uint64_t final_query_ns = tw_status_final_ns();
    return tw_settings.timeout_ns &&
           blocked_ns >= tw_settings.timeout_ns + (uint64_t)tw_job.pe * stagger_ns &&
           (!final_query_ns || tw_now_ns() - final_query_ns > TW_OTHER_REPORT_NS);
}

static uint64_t check_for_hang(void)
{
    static struct tw_blocked_call longest;
    tw_status_serve(take_status);
    if (!hang.final && tw_failure_advance())
        return POLL_NS / 4;
    if (hang.final && tw_status_round_is_over()) {
        char location[TW_LOCATION_BYTES];
        tw_stack_location(&longest.stack, location, sizeof location);
        print_report();
        tw_fatal("%s%s%s: blocked for longer than SHMEM_TIMEOUT (%g s). The lines above say what each PE is "
                 "waiting for. If the job is only slow, raise the setting.",
                 longest.routine, *location ? " at " : "", location,
                 (double)tw_settings.timeout_ns / (double)TW_SECOND);
    }
    if (hang.final)
        return POLL_NS;
    bool blocked = find_longest(&longest);
    if (blocked && should_report_timeout(longest.blocked_ns))
        begin_round(true, true);
    else if (tw_settings.check && tw_job.pe == 0)
        look_for_deadlock(longest.blocked_ns);
    return blocked ? 3 * POLL_NS : TW_WATCHDOG_PERIOD_NS;
}

void tw_hang_start(void)
{
    hang = (__typeof__(hang)){ 0 };
    tw_status_start();
    tw_watchdog_add(check_for_hang);
}

void tw_hang_stop(void) { tw_status_stop(); }
