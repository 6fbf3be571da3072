#include "comm/progress_thread.h"

#include "base/threads.h"
#include "comm/batch.h"
#include "comm/progress.h"
#include "comm/standby.h"

#include <sys/prctl.h>

/* A program that leaves more than this in its batches is still filling them, however long since it polled. */
enum { STREAMING_BYTES = 1024 };

static pthread_t thread;
static atomic_bool stopping;

static bool some_batch_is_filling(void)
{
    TW_STREAMS_FOR_EACH (stream, TW_PEERS_HELD)
        if (!tw_stream_has(tw_stream_id(stream), TW_PEERS_BLOCKED))
            return true;
    return false;
}

/* Sends overdue batches, and returns once the program has stopped driving the fabric. */
static void stand_by(void)
{
    tw_standby_enter();
    for (bool away = false; !away && !atomic_load(&stopping);) {
        tw_standby_sleep();
        bool streaming = tw_batches_expire(tw_now_ns()) > STREAMING_BYTES || some_batch_is_filling();
        enum tw_program_state program = tw_standby_program_state();
        if (program == TW_PROGRAM_POLLING)
            continue;
        bool sending = tw_progress_poll() == TW_POLL_BUSY;
        away = program == TW_PROGRAM_HANDED_OVER || (program == TW_PROGRAM_AWAY && !streaming && !sending);
    }
}

/* Returns when the next batch falls due, or 0. */
static uint64_t keep_deadline(uint64_t due_ns)
{
    if (!tw_any_stream_has(TW_PEERS_HELD))
        return 0;
    uint64_t now = tw_now_ns();
    if (due_ns && now < due_ns)
        return due_ns;
    if (due_ns)
        tw_batches_expire(now);
    return now + TW_BATCH_DEADLINE_NS;
}

/* Handles traffic as it comes, and returns once the program drives the fabric again. */
static void serve(void)
{
    tw_standby_serve();
    bool traffic = false;
    for (uint64_t due_ns = 0; tw_standby_is_serving() && !atomic_load(&stopping);) {
        enum tw_polled polled = tw_progress_poll();
        if (traffic && polled != TW_POLL_MOVED) /* a peer's put completes nothing here, but may end a wait */
            tw_progress_announce();
        due_ns = keep_deadline(due_ns);
        if (polled == TW_POLL_BUSY) {
            tw_sleep_ns(20 * TW_MICROSECOND);
            continue;
        }
        bool timed = due_ns || tw_any_stream_has(TW_PEERS_BLOCKED);
        traffic = polled == TW_POLL_IDLE && tw_net_sleep(timed ? TW_BATCH_DEADLINE_NS : TW_SECOND);
    }
}

static void *run(void *unused)
{
    prctl(PR_SET_TIMERSLACK, 10 * TW_MICROSECOND);
    while (!atomic_load(&stopping)) {
        stand_by();
        serve();
    }
    return unused;
}

void tw_progress_thread_start(void)
{
    atomic_store(&stopping, false);
    tw_standby_start();
    thread = tw_thread_start("twill-progress", run);
}

void tw_progress_thread_stop(void)
{
    atomic_store(&stopping, true);
    tw_standby_hand_over(0);
    tw_net_wake();
    pthread_join(thread, NULL);
    tw_standby_stop();
}
