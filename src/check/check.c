#include "check/check.h"

#include "base/error.h"
#include "base/settings.h"
#include "check/bounds.h"
#include "check/hang.h"
#include "check/loans.h"
#include "check/shuffle.h"
#include "check/stats.h"
#include "check/thread.h"
#include "comm/wait.h"
#include "memory/heap.h"

bool tw_check_bypassed;

static bool shuffles(void) { return tw_settings.shuffle != TW_UNSET; }
static bool watches_for_hangs(void) { return tw_settings.check || tw_settings.timeout_ns; }
static bool sees_operations(void) { return tw_settings.check || shuffles() || tw_settings.stats; }
static bool is_on(void) { return sees_operations() || watches_for_hangs(); }

static void locate(char *place, size_t capacity)
{
    struct tw_site site;
    if (!tw_routine)
        return;
    tw_site_capture(&site);
    tw_site_name(&site, place, capacity);
}

void tw_check_collected(const void *dest, size_t bytes)
{
    if (tw_settings.check)
        tw_bounds_check("dest", dest, bytes);
}

void tw_check_prepare(void)
{
    tw_heap_guarded = tw_settings.check;
    tw_error_hooks.locate = tw_settings.check ? locate : NULL;
}

void tw_check_start(void)
{
    tw_wait_set_observer(watches_for_hangs() || tw_settings.stats ? tw_thread_observe : NULL);
    if (watches_for_hangs())
        tw_hang_start();
    if (tw_settings.stats)
        tw_stats_start();
}

void tw_check_open(void)
{
    if (shuffles())
        tw_shuffle_start(tw_settings.shuffle);
    if (tw_settings.stats)
        tw_stats_start_clock();
    if (sees_operations())
        tw_map.direct_pes = tw_map.direct_atomic_pes = 0;
    tw_check_bypassed = !is_on();
}

void tw_check_finish(void)
{
    if (!is_on())
        return;
    tw_check_enter();
    tw_check_completion((struct tw_scope){ 0 });
}

void tw_check_close(void)
{
    tw_check_bypassed = false;
    if (is_on())
        tw_check_leave();
    if (shuffles())
        tw_shuffle_stop();
    if (tw_settings.stats) {
        const char *routine = tw_routine;
        tw_routine = NULL; /* so that a slow disk does not time out */
        tw_stats_report();
        tw_routine = routine;
    }
}

void tw_check_stop(void)
{
    tw_wait_set_observer(NULL);
    if (watches_for_hangs())
        tw_hang_stop();
    if (tw_settings.check)
        tw_loans_stop();
}

void tw_check_enter(void)
{
    struct tw_thread *thread = tw_this_thread();
    thread->in_call = true;
    tw_thread_unblock(thread);
    if (!tw_settings.stats)
        return;
    if (tw_unlikely(!thread->tally))
        thread->tally = tw_tally_create();
    tw_tally_enter(thread->tally);
}

void tw_check_leave(void)
{
    struct tw_thread *thread = tw_own_thread;
    thread->in_call = false;
    thread->subject.kind = TW_SUBJECT_NONE;
    tw_thread_unblock(thread);
    if (tw_settings.stats)
        tw_tally_leave(thread->tally);
}

void tw_check_operation(const struct tw_operation *operation)
{
    struct tw_thread *thread = tw_own_thread;
    thread->subject.kind = TW_SUBJECT_PE;
    thread->subject.pe = operation->pe;
    bool lends = tw_settings.check && operation->kind == TW_OPERATION_PUT && !operation->blocking;
    bool due = (lends || shuffles()) && tw_site_is_due(operation->caller);
    if (tw_settings.check)
        tw_bounds_check_operation(operation);
    if (lends)
        tw_loans_add(operation, due);
    if (tw_settings.stats)
        tw_tally_operation(thread->tally, operation);
    if (shuffles())
        tw_shuffle_submit(operation, due);
    else
        tw_operation_issue(operation);
    tw_check_leave();
}

/* A store through it must not overtake what an earlier fence left held. */
void tw_check_pointer(void)
{
    if (shuffles())
        tw_shuffle_release_fenced();
}

void tw_check_fence(struct tw_context *context)
{
    if (shuffles())
        tw_shuffle_fence(context);
}

void tw_check_completion(struct tw_scope scope)
{
    if (tw_settings.check)
        tw_loans_return(&scope);
    if (shuffles())
        tw_shuffle_release(&scope);
}

void tw_check_wait(const struct tw_checked_wait *wait)
{
    tw_own_thread->subject.kind = TW_SUBJECT_WORDS;
    tw_own_thread->subject.wait = *wait;
    if (tw_settings.check)
        tw_bounds_check_words("variable", wait->words, tw_type_bytes(wait->type), wait->count);
}

void tw_check_lock(const long *lock)
{
    tw_own_thread->subject.kind = TW_SUBJECT_LOCK;
    tw_own_thread->subject.address = lock;
    if (tw_settings.check)
        tw_bounds_check_words("lock", lock, sizeof *lock, 1);
}

void tw_check_collective(const struct tw_checked_collective *call)
{
    struct tw_thread *thread = tw_own_thread;
    thread->subject.kind = TW_SUBJECT_GROUP;
    thread->subject.group = call->group;
    thread->subject.address = call->psync;
    if (tw_settings.check) {
        tw_bounds_check("dest", call->dest, call->dest_span);
        tw_bounds_check("source", call->source, call->source_span);
    }
    if (tw_settings.stats)
        tw_tally_collective(thread->tally, call);
}

void tw_check_extension(void)
{
    if (shuffles())
        tw_shuffle_release_fenced();
}

void tw_check_range(const void *address, size_t bytes)
{
    if (tw_settings.check)
        tw_bounds_check("range", address, bytes);
}

void tw_check_traffic(enum tw_operation_kind kind, size_t bytes, int pe)
{
    if (tw_settings.stats)
        tw_tally_operation(
            tw_own_thread->tally,
            &(struct tw_operation){ kind, pe, .blocks = tw_one_block(bytes), .atomic.op = TW_ATOMIC_SET });
}

void tw_check_expectation(const char *words, uint64_t number, int pe)
{
    tw_own_thread->subject = (struct tw_subject){ TW_SUBJECT_EVENT, pe, .words = words, .number = number };
}
