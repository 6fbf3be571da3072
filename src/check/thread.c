#include "check/thread.h"

#include "base/error.h"
#include "base/settings.h"
#include "check/wait_reason.h"
#include "comm/wait.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

/* How long a call blocks before it is published, and then between updates. */
#define PUBLISH_NS (50 * TW_MILLISECOND)

/* No pause is this long, unless the process was stopped or the thread has gone back to the program. */
#define LONGEST_PAUSE_NS (500 * TW_MILLISECOND)

TW_THREAD_LOCAL struct tw_thread *tw_own_thread;
struct tw_thread *_Atomic tw_threads;

static pthread_key_t exit_key;

/* So that an overflow of the thread's own stack can be reported. */
static void add_signal_stack(struct tw_thread *thread)
{
    enum { BYTES = 128 << 10 };
    stack_t old;
    if (sigaltstack(NULL, &old) != 0 || !(old.ss_flags & SS_DISABLE))
        return;
    if (!thread->signal_stack)
        thread->signal_stack = tw_malloc(BYTES);
    sigaltstack(&(stack_t){ .ss_sp = thread->signal_stack, .ss_size = BYTES }, NULL);
}

static void remove_signal_stack(const struct tw_thread *thread)
{
    stack_t old;
    if (thread->signal_stack && sigaltstack(NULL, &old) == 0 && old.ss_sp == thread->signal_stack)
        sigaltstack(&(stack_t){ .ss_flags = SS_DISABLE }, NULL);
}

static void unregister(void *record)
{
    struct tw_thread *thread = record;
    tw_thread_unblock(thread);
    tw_site_cache_clear(&thread->sites);
    remove_signal_stack(thread);
    tw_own_thread = NULL;
    atomic_store(&thread->id, 0);
}

static void create_exit_key(void)
{
    if (pthread_key_create(&exit_key, unregister) != 0)
        tw_fatal("cannot follow the program's threads, for it has used every pthread key. Use fewer.");
}

struct tw_thread *tw_thread_register(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_exit_key);
    struct tw_thread *thread = atomic_load(&tw_threads);
    while (thread && !atomic_compare_exchange_strong(&thread->id, &(pid_t){ 0 }, (pid_t)syscall(SYS_gettid)))
        thread = thread->next;
    if (!thread) {
        thread = tw_calloc(1, sizeof *thread);
        thread->id = (pid_t)syscall(SYS_gettid);
        thread->next = atomic_load(&tw_threads);
        while (!atomic_compare_exchange_weak(&tw_threads, &thread->next, thread))
            continue;
    }
    pthread_setspecific(exit_key, thread);
    if (tw_settings.check)
        add_signal_stack(thread);
    return tw_own_thread = thread;
}

static void advance(_Atomic uint64_t *count)
{
    /* The release pairs with the watchdog's loads in hang.c. */
    atomic_store_explicit(count, atomic_load_explicit(count, memory_order_relaxed) + 1, memory_order_release);
}

static void publish(struct tw_thread *thread)
{
    struct tw_blocked_call blocked_call = thread->blocked_call;
    tw_stack_capture(&blocked_call.stack);
    snprintf(blocked_call.routine, sizeof blocked_call.routine, "%s", tw_routine);
    tw_wait_reason_format(&thread->reason, &blocked_call.awaits);
    blocked_call.blocked_ns = thread->published_ns = thread->blocked_ns;
    tw_lock(&thread->lock);
    thread->blocked_call = blocked_call;
    tw_unlock(&thread->lock);
}

void tw_thread_observe(const struct tw_waiter *waiter)
{
    if (!tw_routine)
        return;
    struct tw_thread *thread = tw_this_thread();
    if (thread->stats)
        tw_thread_stats_pause(thread->stats, waiter != NULL);
    if (!waiter)
        return;
    if (waiter->pauses == 0) {
        if (!thread->in_call)
            tw_thread_unblock(thread);
        advance(&thread->waits);
    }
    if (!waiter->waited_ns)
        return;

    /* A long gap is not counted, so that a job that was stopped and continued does not time out. */
    uint64_t now = waiter->began_ns + waiter->waited_ns, before = thread->paused_ns ? thread->paused_ns : now;
    uint64_t step_ns = now - TW_MIN(before, now); /* waiters on several stacks may take turns */
    thread->paused_ns = TW_MAX(before, now);
    thread->blocked_ns += step_ns < LONGEST_PAUSE_NS ? step_ns : 0;
    if (thread->blocked_ns - thread->published_ns >= PUBLISH_NS &&
        (tw_settings.check || tw_settings.timeout_ns))
        publish(thread);
    if (!thread->published_ns)
        return;
    atomic_store_explicit(&thread->awaits_fabric, waiter->for_fabric, memory_order_relaxed);
    atomic_store_explicit(&thread->awaits_memory, !waiter->event, memory_order_relaxed);
    atomic_store_explicit(&thread->seen_ns, thread->paused_ns, memory_order_relaxed);
    advance(&thread->pauses);
}

bool tw_thread_is_blocked(const struct tw_thread *thread)
{
    uint64_t seen = atomic_load(&thread->seen_ns);
    return seen && tw_now_ns() < seen + LONGEST_PAUSE_NS;
}
