#include "comm/watchdog.h"

#include "base/error.h"
#include "base/threads.h"
#include "comm/doorbell.h"
#include "comm/progress.h"

static tw_watchdog_task *tasks[8];
static size_t task_count;
static pthread_t thread;
static atomic_bool stopping, woken;

void tw_watchdog_add(tw_watchdog_task *task)
{
    TW_ASSERT(task_count < TW_COUNT(tasks));
    tasks[task_count++] = task;
}

void tw_watchdog_wake(void)
{
    atomic_store(&woken, true);
    tw_event_signal(&tw_own_doorbell->watchdog);
}

static uint64_t run_tasks(void)
{
    uint64_t rest_ns = TW_WATCHDOG_PERIOD_NS;
    for (size_t i = 0; i < task_count; i++) {
        uint64_t wanted_ns = tasks[i]();
        rest_ns = TW_MIN(rest_ns, wanted_ns);
    }
    return rest_ns;
}

/* Returns how long the thread may sleep, at most `limit_ns`. */
static uint64_t poll_if_nobody_does(uint64_t limit_ns)
{
    if (atomic_load(&tw_own_doorbell->pollers) || !tw_progress_is_due())
        return limit_ns;
    return tw_progress_poll() == TW_POLL_MOVED ? 0 : tw_progress_sleep_limit(limit_ns);
}

static void *run(void *unused)
{
    for (uint64_t due_ns = 0;;) {
        unsigned key = tw_event_prepare(&tw_own_doorbell->watchdog);
        if (atomic_load(&stopping))
            return unused;
        uint64_t now = tw_now_ns();
        if (atomic_exchange(&woken, false) || now >= due_ns)
            due_ns = now + run_tasks();
        uint64_t sleep_ns = poll_if_nobody_does(due_ns - now);
        if (sleep_ns)
            tw_event_wait(&tw_own_doorbell->watchdog, key, sleep_ns);
    }
}

void tw_watchdog_start(void)
{
    atomic_store(&stopping, false);
    thread = tw_thread_start("twill-watchdog", run);
}

void tw_watchdog_stop(void)
{
    atomic_store(&stopping, true);
    tw_watchdog_wake();
    pthread_join(thread, NULL);
    task_count = 0;
}
