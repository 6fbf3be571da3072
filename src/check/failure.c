#include "check/failure.h"

#include "base/error.h"
#include "check/report.h"
#include "comm/watchdog.h"
#include "job/job.h"

#include <stdio.h>

#define STAGGER_NS (10 * TW_MICROSECOND) /* for each PE, so that not all of a large job ask PE 0 at once */
#define GRANT_NS (2 * TW_SECOND)         /* for PE 0's answer */
#define SETTLE_NS TW_SECOND              /* for the other PEs to fail too, or to block */
#define ROUND_NS (80 * TW_MILLISECOND)   /* longer than a call takes to be published as blocked */
#define WATCHDOG_NS (3 * TW_SECOND)      /* for each step, since this thread may hold a lock that it needs */
#define DESCRIBE_NS (20 * TW_SECOND)     /* for the step that reads debug information */
#define POLL_NS (5 * TW_MILLISECOND)

enum stage { NONE, RECORDING, RECORDED, CLAIMING, QUERYING, OVER };

static struct {
    _Atomic enum stage stage; /* its stores publish the fields below */
    struct tw_status status;  /* from the thread that failed */
    bool in_collective;
    const char *lines;            /* from the watchdog */
    _Atomic uint64_t deadline_ns; /* of the thread's wait, which the watchdog puts off */
    uint64_t failed_ns, stage_ns;
} failure;

static atomic_bool is_open;

void tw_failure_open(void) { atomic_store(&is_open, true); }
void tw_failure_close(void) { atomic_store(&is_open, false); }

static void record(const char *cause, const struct tw_stack *stack)
{
    struct tw_blocked_call *call = &failure.status.blocked_call;
    const struct tw_thread *thread = tw_own_thread;
    bool in_call = thread && thread->in_call;
    snprintf(failure.status.failure, sizeof failure.status.failure, "%s", cause);
    snprintf(call->routine, sizeof call->routine, "%s",
             tw_routine && (in_call || tw_is_failing()) ? tw_routine : "");
    call->stack = *stack;
    failure.in_collective = tw_is_failing() && (!in_call || thread->reason.kind == TW_REASON_GROUP);
    failure.failed_ns = tw_now_ns();
    atomic_store(&failure.deadline_ns, failure.failed_ns + WATCHDOG_NS);
}

const char *tw_failure_gather(const char *cause, const struct tw_stack *stack)
{
    if (!atomic_compare_exchange_strong(&failure.stage, &(enum stage){ NONE }, RECORDING)) {
        tw_sleep_ns(TW_OTHER_REPORT_NS);
        return "";
    }
    record(cause, stack);
    if (!atomic_load(&is_open) || tw_job.pes == 1)
        return NULL;
    atomic_store(&failure.stage, RECORDED);
    tw_watchdog_wake();
    while (atomic_load(&failure.stage) != OVER)
        if (tw_now_ns() < atomic_load(&failure.deadline_ns))
            tw_sleep_ns(POLL_NS);
        else
            return NULL;
    return failure.lines;
}

const char *tw_failure_describe(void) { return tw_report_own_failure(&failure.status); }

void tw_failure_yield(void)
{
    if (atomic_load(&failure.stage) != NONE)
        tw_sleep_ns(TW_OTHER_REPORT_NS);
}

void tw_failure_hurry(void)
{
    atomic_store(&failure.deadline_ns, 0);
    tw_failure_yield();
}

bool tw_failure_status(struct tw_status *status)
{
    if (atomic_load(&failure.stage) < RECORDED)
        return false;
    uint64_t round = status->round;
    *status = failure.status;
    status->round = round;
    return true;
}

static void enter(enum stage stage)
{
    failure.stage_ns = tw_now_ns();
    atomic_store(&failure.stage, stage);
}

static void query_all(void)
{
    tw_status_begin_round(true);
    for (int pe = 0; pe < tw_job.pes; pe++)
        tw_status_query(pe);
    enter(QUERYING);
}

static bool all_have_settled(void)
{
    for (int pe = 0; pe < tw_job.pes; pe++) {
        const struct tw_status *status = tw_status_answer(pe);
        if (status && !*status->failure && !status->blocked_threads)
            return false;
    }
    return true;
}

static void end_round(uint64_t now)
{
    if (!all_have_settled() && now - failure.failed_ns < SETTLE_NS) {
        if (now - failure.stage_ns >= ROUND_NS)
            query_all();
        return;
    }
    atomic_store(&failure.deadline_ns, now + DESCRIBE_NS);
    if (tw_status_answer(tw_job.pe)) /* or else nothing can poll here */
        failure.lines = tw_report_failures(failure.in_collective);
    enter(OVER);
}

bool tw_failure_advance(void)
{
    enum stage stage = atomic_load(&failure.stage);
    if (stage < RECORDED || stage == OVER)
        return stage == OVER;
    uint64_t now = tw_now_ns(), other_ns = tw_status_final_ns();
    atomic_store(&failure.deadline_ns, now + WATCHDOG_NS);
    if (stage == QUERYING) {
        if (tw_status_round_is_over())
            end_round(now);
    } else if (tw_status_is_granted()) {
        query_all();
    } else if (other_ns) { /* another PE is reporting, and will end the job */
        if (now - other_ns > TW_OTHER_REPORT_NS)
            enter(OVER);
    } else if (stage == RECORDED && now - failure.failed_ns >= (uint64_t)tw_job.pe * STAGGER_NS) {
        tw_status_claim();
        enter(CLAIMING);
    } else if (stage == CLAIMING && now - failure.stage_ns > GRANT_NS) {
        enter(OVER);
    }
    return true;
}
