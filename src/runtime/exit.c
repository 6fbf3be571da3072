/* The PEs form a tree: PE 0, then the nodes' leaders, then their neighbours. The order spreads through it
 * from the caller. Each PE's watchdog flushes the program's output, and reports to its parent once its
 * children have. When all have, PE 0 releases them with its own status. */
#include "runtime/exit.h"

#include "base/error.h"
#include "comm/am.h"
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

#define PATIENCE_NS (3 * TW_SECOND)
#define LINGER_NS (20 * TW_MILLISECOND) /* for the last messages to leave */
#define STAND_ASIDE_NS (60 * TW_SECOND)
#define ORDERED (UINT64_C(1) << 32)
enum { HANDLER_SECONDS = 3 };

enum step { ORDER, FLUSHED, RELEASE };
struct message {
    int32_t step, status;
};

static _Atomic uint64_t order; /* ORDERED and the status */
static atomic_int flushed_children;
static atomic_bool released; /* and the children have been told */

static atomic_bool under_way, caller_leaves;
static atomic_flag leaver_chosen = ATOMIC_FLAG_INIT;
static atomic_int exit_status;
static TW_THREAD_LOCAL bool is_leaving;

static void take_order(int status)
{
    atomic_compare_exchange_strong(&order, &(uint64_t){ 0 }, ORDERED | (uint32_t)status);
    tw_watchdog_wake();
}

/* A PE sends each step to another at most once. */
static void send_step(int pe, enum step step)
{
    struct message message = { step, exit_status };
    tw_am_send(TW_STREAM_CONTROL, pe, TW_AM_EXIT, &message, sizeof message, TW_OP_URGENT);
}

static int parent_of(int pe) { return tw_job.leader_of[pe] == pe ? 0 : tw_job.leader_of[pe]; }

/* Returns how many there are. */
static int tell_children(enum step step)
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
    tell_children(RELEASE);
    atomic_store(&released, true);
}

static bool handle(int source, const void *data, size_t bytes)
{
    (void)source;
    const struct message *message = data;
    if (bytes != sizeof *message)
        return false;
    if (message->step == ORDER) {
        take_order(message->status);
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

/* The program's other threads are still running while its exit handlers take their world apart. One that
 * fails stands aside, but not for ever, since it may hold a lock that a handler wants. */
static void survive(int signal_number)
{
    if (!is_leaving && signal_number != SIGALRM)
        tw_sleep_ns(STAND_ASIDE_NS); // NOLINT(bugprone-signal-handler): it only calls nanosleep
    _exit(exit_status);
}

/* For errors, which the PEs that have left already may cause. */
static void end_quietly(const char *line)
{
    (void)line;
    if (!is_leaving)
        tw_sleep_ns(STAND_ASIDE_NS); // NOLINT(bugprone-signal-handler): it only calls nanosleep
    tw_launcher_abort(exit_status);
}

/* An exit handler may wait for PEs that are gone. */
static void limit_wait(const struct tw_waiter *waiter)
{
    if (is_leaving && waiter && waiter->waited_ns > HANDLER_SECONDS * TW_SECOND)
        _exit(exit_status);
}

static _Noreturn void leave(uint64_t deadline)
{
    static const int fatal_signals[] = { SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGALRM };
    WAIT_UNTIL(atomic_load(&released), deadline, false);
    if (!atomic_load(&released))
        tw_launcher_abort(exit_status);
    if (tw_job.neighbour_count < tw_job.pes)
        tw_sleep_ns(LINGER_NS);
    is_leaving = true;
    tw_wait_set_observer(limit_wait);
    tw_launcher_set_needed(false);
    tw_launcher_disconnect();
    sigset_t signals;
    sigemptyset(&signals);
    for (size_t i = 0; i < TW_COUNT(fatal_signals); i++) {
        signal(fatal_signals[i], survive);
        sigaddset(&signals, fatal_signals[i]);
    }
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
    if (!atomic_load(&caller_leaves)) /* a handler may want a lock that a running thread holds */
        alarm(HANDLER_SECONDS);
    exit(exit_status);
}

/* The caller also tells its neighbours itself, so that their output is saved even if its leader is stopped.
 */
static int spread_order(void)
{
    for (int i = 1; atomic_load(&caller_leaves) && tw_job.neighbour_rank != 0 && i < tw_job.neighbour_count;
         i++)
        if (i != tw_job.neighbour_rank)
            send_step(tw_job.neighbours[i], ORDER);
    if (tw_job.pe != 0)
        send_step(parent_of(tw_job.pe), ORDER);
    return tell_children(ORDER);
}

static uint64_t obey(void)
{
    uint64_t given = atomic_load(&order), deadline = tw_now_ns() + PATIENCE_NS;
    if (!given)
        return TW_WATCHDOG_PERIOD_NS;
    exit_status = (int)(uint32_t)given;
    atomic_store(&under_way, true);
    int children = spread_order();
    fcloseall(); /* flushes as exit does, without waiting for a stream that a blocked reader has locked */
    atomic_store(&tw_error_hooks.end_job, end_quietly); /* before any PE can leave */
    WAIT_UNTIL(atomic_load(&flushed_children) == children, deadline, true);
    if (atomic_load(&flushed_children) == children && tw_job.pe != 0)
        send_step(parent_of(tw_job.pe), FLUSHED);
    else if (atomic_load(&flushed_children) == children)
        release_subtree();
    WAIT_UNTIL(atomic_load(&released), deadline, true);
    while (atomic_flag_test_and_set(&leaver_chosen))
        pause();
    leave(deadline);
}

void tw_exit_start(void)
{
    tw_am_register(TW_AM_EXIT, handle);
    tw_watchdog_add(obey);
}

void tw_exit_everyone(int status)
{
    if (is_leaving) /* from an exit handler */
        _exit(exit_status);
    while (atomic_flag_test_and_set(&leaver_chosen))
        pause();
    atomic_store(&caller_leaves, true);
    exit_status = status;
    take_order(status);
    atomic_store(&under_way, true);
    leave(tw_now_ns() + PATIENCE_NS);
}

bool tw_exit_takes_over(void)
{
    while (atomic_load(&under_way) && !is_leaving)
        pause();
    return is_leaving;
}
