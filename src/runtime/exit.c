/* The order spreads through the commons on a host, and through PE 0 between the hosts' leaders. Each PE's
 * service thread flushes and reports. When all have, PE 0 lets them go. */
#include "runtime/exit.h"

#include "base/error.h"
#include "comm/door.h"
#include "comm/mail.h"
#include "comm/service.h"
#include "comm/wait.h"
#include "job/job.h"
#include "job/launcher.h"
#include "memory/node_segment.h"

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

enum word { ORDER, FLUSHED, GO };
struct message {
    int32_t word, status;
};

static struct host {
    _Atomic uint64_t order; /* ORDERED and the status */
    atomic_int flushed_pes, flushed_hosts;
    atomic_bool go;
} * host;

static atomic_bool under_way, caller_leaves;
static atomic_flag leaver_chosen = ATOMIC_FLAG_INIT;
static atomic_int exit_status;
static TW_THREAD_LOCAL bool is_leaving;

static void order_host(int status)
{
    uint64_t none = 0;
    atomic_compare_exchange_strong(&host->order, &none, ORDERED | (uint32_t)status);
    for (int i = 0; i < tw_job.neighbour_count; i++)
        tw_event_signal(&tw_door_of(tw_job.neighbours[i])->service_bell);
}

static bool handle(int from, const void *data, size_t bytes)
{
    (void)from;
    const struct message *message = data;
    if (bytes != sizeof *message)
        return false;
    if (message->word == ORDER)
        order_host(message->status);
    else if (message->word == FLUSHED)
        atomic_fetch_add(&host->flushed_hosts, 1);
    else
        atomic_store(&host->go, true);
    return true;
}

static void send_word(int pe, enum word word)
{
    struct message *message = tw_mail_begin(pe, true);
    *message = (struct message){ word, exit_status };
    tw_mail_send(pe, TW_MAIL_EXIT, message, sizeof *message);
}

static int tell_other_leaders(enum word word)
{
    int leaders = 0;
    for (int pe = 1; pe < tw_job.pes; pe++) {
        if (tw_job.leader_of[pe] == pe) {
            send_word(pe, word);
            leaders++;
        }
    }
    return leaders;
}

#define WAIT_UNTIL(condition, deadline)              \
    while (!(condition) && tw_now_ns() < (deadline)) \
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
    WAIT_UNTIL(atomic_load(&host->go), deadline);
    if (!atomic_load(&host->go))
        tw_launcher_abort(exit_status);
    if (tw_job.neighbour_count < tw_job.pes)
        tw_sleep_ns(LINGER_NS);
    is_leaving = true;
    atomic_store(&tw_wait_observer, limit_wait);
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

static void report_as_leader(int other_leaders, uint64_t deadline)
{
    WAIT_UNTIL(atomic_load(&host->flushed_pes) == tw_job.neighbour_count, deadline);
    if (tw_job.pe != 0) {
        send_word(0, FLUSHED);
        return;
    }
    WAIT_UNTIL(atomic_load(&host->flushed_hosts) == other_leaders, deadline);
    if (tw_now_ns() >= deadline)
        return;
    tell_other_leaders(GO);
    atomic_store(&host->go, true);
}

static uint64_t obey(void)
{
    uint64_t order = atomic_load(&host->order), deadline = tw_now_ns() + PATIENCE_NS;
    if (!order)
        return TW_SERVICE_REST_NS;
    exit_status = (int)(uint32_t)order;
    atomic_store(&under_way, true);
    int other_leaders = tw_job.pe == 0 ? tell_other_leaders(ORDER) : 0;
    if (tw_job.pe != 0 && tw_job.neighbour_rank == 0)
        send_word(0, ORDER);
    fcloseall(); /* flushes as exit does, without waiting for a stream that a blocked reader has locked */
    atomic_store(&tw_error_hooks.end_job, end_quietly); /* before any PE can leave */
    atomic_fetch_add(&host->flushed_pes, 1);
    if (tw_job.neighbour_rank == 0)
        report_as_leader(other_leaders, deadline);
    WAIT_UNTIL(atomic_load(&host->go), deadline);
    while (atomic_flag_test_and_set(&leaver_chosen))
        pause();
    leave(deadline);
}

void tw_exit_start(void)
{
    host = tw_node_segment_claim(sizeof *host);
    tw_mail_register(TW_MAIL_EXIT, handle);
    tw_service_add(obey);
}

void tw_exit_everyone(int status)
{
    if (is_leaving) /* from an exit handler */
        _exit(exit_status);
    while (atomic_flag_test_and_set(&leaver_chosen))
        pause();
    atomic_store(&caller_leaves, true);
    order_host(status);
    exit_status = (int)(uint32_t)atomic_load(&host->order);
    atomic_store(&under_way, true);
    leave(tw_now_ns() + PATIENCE_NS);
}

bool tw_exit_takes_over(void)
{
    while (atomic_load(&under_way) && !is_leaving)
        pause();
    return is_leaving;
}
