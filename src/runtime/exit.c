/* The PEs form a tree: PE 0, then the nodes' leaders, then their neighbours. The exit request spreads through
 * it from the initiator. Each PE's watchdog flushes the program's output, and reports to its parent once its
 * children have. When all have, PE 0 releases them with its own status. */
#include "runtime/exit.h"

#include "base/error.h"
#include "check/failure.h"
#include "comm/am.h"
#include "comm/order.h"
#include "comm/pipeline.h"
#include "comm/progress.h"
#include "comm/wait.h"
#include "comm/watchdog.h"
#include "job/job.h"
#include "job/launcher.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define TIMEOUT_NS (3 * TW_SECOND)
#define LINGER_NS (20 * TW_MILLISECOND) /* for the last messages to leave */
#define PARK_NS (60 * TW_SECOND)
#define REQUESTED (UINT64_C(1) << 32)
enum { HANDLER_SECONDS = 3 };

enum step { REQUEST, FLUSHED, RELEASE };
struct message {
    int32_t step, status;
};

static _Atomic uint64_t request; /* REQUESTED and the status */
static atomic_int flushed_children;
static atomic_bool released;
static atomic_bool may_leave; /* released, and the children have been told */

static atomic_bool under_way, is_initiator;
static atomic_flag exit_claimed = ATOMIC_FLAG_INIT;
static atomic_int exit_status;
static TW_THREAD_LOCAL bool is_exiting_thread;

static void record_request(int status)
{
    atomic_compare_exchange_strong(&request, &(uint64_t){ 0 }, REQUESTED | (uint32_t)status);
    tw_watchdog_wake();
}

/* A PE sends each step to another at most once. */
static void send_step(int pe, enum step step)
{
    struct message message = { step, exit_status };
    tw_am_send(TW_STREAM_CONTROL, pe, TW_AM_EXIT, &message, sizeof message, TW_OP_URGENT);
}

static int parent_of(int pe) { return tw_job_node_rank(pe) == 0 ? 0 : tw_job_leader_of(pe); }

/* Returns how many there are. */
static int send_to_children(enum step step)
{
    int count = 0;
    for (int pe = tw_job.pe + 1; tw_job.neighbour_rank == 0 && pe < tw_job.pes; pe++) {
        if (parent_of(pe) == tw_job.pe) {
            send_step(pe, step);
            count++;
        }
    }
    return count;
}

static void release_subtree(void)
{
    send_to_children(RELEASE);
    atomic_store(&released, true);
}

static bool handle(int source, const void *data, size_t bytes)
{
    (void)source;
    const struct message *message = data;
    if (bytes != sizeof *message)
        return false;
    if (message->step == REQUEST) {
        record_request(message->status);
    } else if (message->step == FLUSHED) {
        atomic_fetch_add(&flushed_children, 1);
    } else {
        exit_status = message->status;
        release_subtree();
    }
    return true;
}

/* Not an ordinary wait, which could take a lock that the caller holds if it is in a signal handler. */
#define WAIT_UNTIL(condition, deadline, polls)               \
    while (!(condition) && tw_now_ns() < (deadline))         \
        if (!(polls) || tw_progress_poll() != TW_POLL_MOVED) \
    tw_sleep_ns(200 * TW_MICROSECOND)

/* The program's other threads still run while its exit handlers free their data. A thread that crashes is
 * parked, but not for ever, since it may hold a lock that a handler needs. */
static void handle_fatal_signal(int signal_number)
{
    if (!is_exiting_thread && signal_number != SIGALRM)
        tw_sleep_ns(PARK_NS); // NOLINT(bugprone-signal-handler): it only calls nanosleep
    _exit(exit_status);
}

/* Replaces the error report, since the PEs that have already exited may cause errors here. */
static void end_quietly(const char *line)
{
    (void)line;
    if (!is_exiting_thread)
        tw_sleep_ns(PARK_NS); // NOLINT(bugprone-signal-handler): it only calls nanosleep
    tw_launcher_abort(exit_status);
}

/* An exit handler may wait for PEs that are gone. */
static void limit_wait(const struct tw_waiter *waiter)
{
    if (is_exiting_thread && waiter && waiter->waited_ns > HANDLER_SECONDS * TW_SECOND)
        _exit(exit_status);
}

static _Noreturn void exit_when_released(uint64_t deadline)
{
    static const int fatal_signals[] = { SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGALRM };
    WAIT_UNTIL(atomic_load(&may_leave), deadline, false);
    if (!atomic_load(&released))
        tw_launcher_abort(exit_status);
    if (tw_job.neighbour_count < tw_job.pes)
        tw_sleep_ns(LINGER_NS);
    is_exiting_thread = true;
    tw_wait_set_observer(limit_wait);
    tw_launcher_set_needed(false);
    tw_launcher_disconnect();
    sigset_t signals;
    sigemptyset(&signals);
    for (size_t i = 0; i < TW_COUNT(fatal_signals); i++) {
        signal(fatal_signals[i], handle_fatal_signal);
        sigaddset(&signals, fatal_signals[i]);
    }
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
    if (!atomic_load(&is_initiator)) /* a handler may want a lock that a running thread holds */
        alarm(HANDLER_SECONDS);
    exit(exit_status);
}

/* The initiator also sends to its neighbours directly, so that their output is saved even if its leader is
 * stopped. */
static int forward_request(void)
{
    for (int i = 1; atomic_load(&is_initiator) && tw_job.neighbour_rank != 0 && i < tw_job.neighbour_count;
         i++)
        if (i != tw_job.neighbour_rank)
            send_step(tw_job.neighbours[i], REQUEST);
    if (tw_job.pe != 0)
        send_step(parent_of(tw_job.pe), REQUEST);
    return send_to_children(REQUEST);
}

static uint64_t exit_if_requested(void)
{
    uint64_t requested = atomic_load(&request), deadline = tw_now_ns() + TIMEOUT_NS;
    if (!requested)
        return TW_WATCHDOG_PERIOD_NS;
    tw_failure_hurry();
    exit_status = (int)(uint32_t)requested;
    atomic_store(&under_way, true);
    tw_pipeline_try_drain();
    int children = forward_request();
    fcloseall(); /* flushes as exit does, without waiting for a stream that a blocked reader has locked */
    atomic_store(&tw_error_hooks.aborts, false);
    atomic_store(&tw_error_hooks.end_job, end_quietly); /* before any PE can leave */
    WAIT_UNTIL(atomic_load(&flushed_children) == children, deadline, true);
    if (atomic_load(&flushed_children) == children && tw_job.pe != 0)
        send_step(parent_of(tw_job.pe), FLUSHED);
    else if (atomic_load(&flushed_children) == children)
        release_subtree();
    WAIT_UNTIL(atomic_load(&released) && !tw_stream_is_blocked(TW_STREAM_CONTROL), deadline, true);
    atomic_store(&may_leave, true);
    while (atomic_flag_test_and_set(&exit_claimed))
        pause();
    exit_when_released(deadline);
}

void tw_exit_start(void)
{
    tw_am_register(TW_AM_EXIT, handle);
    tw_watchdog_add(exit_if_requested);
}

void tw_exit_everyone(int status)
{
    if (is_exiting_thread) /* from an exit handler */
        _exit(exit_status);
    while (atomic_flag_test_and_set(&exit_claimed))
        pause();
    atomic_store(&is_initiator, true);
    exit_status = status;
    record_request(status);
    atomic_store(&under_way, true);
    exit_when_released(tw_now_ns() + TIMEOUT_NS);
}

bool tw_exit_takes_over(void)
{
    while (atomic_load(&under_way) && !is_exiting_thread)
        pause();
    return is_exiting_thread;
}
