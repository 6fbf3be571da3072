/* While PE 0 is blocked, it asks all PEs for their status in rounds. A PE is stuck if nothing has changed
 * since its last answer though each of its blocked threads has looked at its condition again. A stuck PE
 * has had all that it sent acknowledged. So if all are stuck in successive rounds, no wait can ever end. */
#include "check/hang.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/settings.h"
#include "check/process.h"
#include "check/report.h"
#include "check/shuffle.h"
#include "check/status.h"
#include "comm/comm.h"
#include "comm/watchdog.h"
#include "job/job.h"

#define SUSPICION_NS (300 * TW_MILLISECOND)
#define ROUND_NS (250 * TW_MILLISECOND) /* longer than a waiter's longest sleep */
#define GLANCE_NS (20 * TW_MILLISECOND)
#define FINAL_ROUND_NS (1500 * TW_MILLISECOND)
#define ANOTHERS_REPORT_NS (20 * TW_SECOND)
enum { STUCK_ROUNDS = 3 };

static struct {
    uint64_t digest;         /* of this PE's state */
    uint64_t round_began_ns; /* 0 unless this PE is asking */
    bool final, asks_all;
    int stuck_rounds;
    int witness; /* the PE last seen alive. While it stays so, the others need not be asked */
} hang;

static uint32_t find_longest(struct tw_blockage *longest)
{
    uint32_t blocked = 0;
    longest->blocked_ns = 0;
    for (struct tw_thread *thread = atomic_load(&tw_threads); thread; thread = thread->next) {
        if (!tw_thread_is_blocked(thread))
            continue;
        blocked++;
        tw_lock(&thread->lock);
        if (thread->blockage.blocked_ns > longest->blocked_ns)
            *longest = thread->blockage;
        tw_unlock(&thread->lock);
    }
    return blocked;
}

/* The second pause follows a look at the condition that began after the last status was taken. */
static bool threads_look_in_vain(uint64_t *digest)
{
    bool in_vain = true, on_memory = false;
    for (struct tw_thread *thread = atomic_load(&tw_threads); thread; thread = thread->next) {
        uint64_t pauses = atomic_load(&thread->pauses);
        if (tw_thread_is_blocked(thread)) {
            in_vain &= pauses - thread->pauses_seen >= 2 && !atomic_load(&thread->awaits_fabric);
            on_memory |= atomic_load(&thread->awaits_memory);
        }
        thread->pauses_seen = pauses;
        *digest = tw_hash(*digest, atomic_load(&thread->waits));
    }
    return in_vain && !(on_memory && tw_process_expects_outsiders());
}

static void take_status(struct tw_status *status)
{
    uint64_t digest;
    status->blocked_threads = find_longest(&status->blockage);
    bool at_rest = tw_comm_is_idle(&digest);
    bool idle = threads_look_in_vain(&digest) && status->blocked_threads && at_rest &&
                tw_process_is_idle(&digest) && !tw_shuffle_is_holding();
    status->stuck = idle && digest == hang.digest;
    hang.digest = idle ? digest : 0;
}

static void begin_round(bool final, bool asks_all)
{
    hang.round_began_ns = tw_now_ns();
    hang.final = final;
    hang.asks_all = asks_all;
    tw_status_begin_round(final);
    for (int pe = 0; pe < tw_job.pes; pe++)
        if (asks_all || pe == hang.witness)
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

/* True if some PE that was asked is not even blocked. */
static bool find_witness(void)
{
    for (int pe = 0; pe < tw_job.pes; pe++) {
        const struct tw_status *status = tw_status_answer(pe);
        if ((hang.asks_all || pe == hang.witness) && (!status || !status->blocked_threads)) {
            hang.witness = pe;
            return true;
        }
    }
    return false;
}

static void look_for_deadlock(uint64_t blocked_ns)
{
    uint64_t age_ns = tw_now_ns() - hang.round_began_ns;
    if (blocked_ns < SUSPICION_NS) {
        hang.round_began_ns = hang.stuck_rounds = 0;
    } else if (!hang.round_began_ns) {
        begin_round(false, false);
    } else if (age_ns >= ROUND_NS && (!hang.asks_all || all_have_answered() || age_ns >= 8 * ROUND_NS)) {
        hang.stuck_rounds = hang.asks_all && all_are_stuck() ? hang.stuck_rounds + 1 : 0;
        if (hang.stuck_rounds == STUCK_ROUNDS) {
            tw_report_pes();
            tw_fatal(
                "deadlock: every PE is blocked, and nothing is in flight. The lines above say where. Look "
                "for a missing put, signal or unlock, or a collective that not all members call.");
        }
        begin_round(false, !find_witness());
    }
}

/* PEs that time out together take turns, so that the first can tell the others that it is reporting. */
static bool should_report_timeout(uint64_t blocked_ns)
{
    uint64_t turn_ns = TW_MIN(200 * TW_MILLISECOND, 2 * TW_SECOND / (uint64_t)tw_job.pes);
    uint64_t told_ns = tw_status_final_ns();
    return tw_settings.timeout_ns && blocked_ns >= tw_settings.timeout_ns + (uint64_t)tw_job.pe * turn_ns &&
           (!told_ns || tw_now_ns() - told_ns > ANOTHERS_REPORT_NS);
}

static uint64_t watch(void)
{
    static struct tw_blockage longest;
    tw_status_serve(take_status);
    if (hang.final && (all_have_answered() || tw_now_ns() - hang.round_began_ns > FINAL_ROUND_NS)) {
        char place[TW_PLACE_BYTES];
        tw_site_name(&longest.site, place, sizeof place);
        tw_report_pes();
        tw_fatal("%s%s%s: blocked for longer than SHMEM_TIMEOUT (%g s). The lines above say what each PE is "
                 "waiting for. If the job is only slow, raise the setting.",
                 longest.routine, *place ? " at " : "", place,
                 (double)tw_settings.timeout_ns / (double)TW_SECOND);
    }
    if (hang.final)
        return GLANCE_NS;
    bool blocked = find_longest(&longest);
    if (blocked && should_report_timeout(longest.blocked_ns))
        begin_round(true, true);
    else if (tw_settings.check && tw_job.pe == 0)
        look_for_deadlock(longest.blocked_ns);
    return blocked ? 3 * GLANCE_NS : TW_WATCHDOG_PERIOD_NS;
}

void tw_hang_start(void)
{
    hang = (__typeof__(hang)){ 0 };
    tw_status_start();
    tw_watchdog_add(watch);
}

void tw_hang_stop(void) { tw_status_stop(); }
