#include "check/check.h"

#include "base/error.h"
#include "base/settings.h"
#include "check/bounds.h"
#include "check/crash.h"
#include "check/failure.h"
#include "check/hang.h"
#include "check/leaks.h"
#include "check/names.h"
#include "check/process.h"
#include "check/shuffle.h"
#include "check/source_check.h"
#include "check/stack_text.h"
#include "check/stats.h"
#include "check/thread.h"
#include "check/variables.h"
#include "comm/forall.h"
#include "memory/map.h"

bool tw_check_bypassed;

static bool shuffles(void) { return tw_settings.shuffle != TW_UNSET; }
static bool detects_hangs(void) { return tw_settings.check || tw_settings.timeout_ns; }
static bool intercepts_accesses(void) { return tw_settings.check || shuffles() || tw_settings.stats; }
static bool is_on(void) { return intercepts_accesses() || detects_hangs(); }

TW_INLINE struct tw_thread *entered_thread(void)
{
    TW_ASSERT(tw_own_thread && tw_own_thread->in_call);
    return tw_own_thread;
}

static void locate(char *location, size_t capacity)
{
    struct tw_stack stack;
    if (!tw_routine)
        return;
    tw_stack_capture(&stack);
    tw_stack_location(&stack, location, capacity);
}

static const char *explain(void)
{
    struct tw_stack stack;
    if (!tw_routine) {
        tw_failure_yield();
        return "";
    }
    tw_stack_capture(&stack);
    const char *lines = tw_failure_gather("error", &stack);
    return lines ? lines : tw_failure_describe();
}

void tw_check_collected(const void *dest, size_t bytes)
{
    if (tw_settings.check)
        tw_bounds_check("dest", dest, bytes);
}

void tw_check_prepare(void)
{
    tw_leaks_prepare();
    if (detects_hangs() || tw_settings.stats)
        tw_stack_prepare();
    tw_error_hooks.name = detects_hangs() ? tw_names_format : NULL;
    tw_error_hooks.locate = tw_settings.check ? locate : NULL;
    tw_error_hooks.explain = tw_settings.check ? explain : NULL;
    if (tw_settings.check) {
        tw_this_thread(); /* for its signal stack */
        tw_crash_prepare();
    }
}

static void keep_call_during_switch(void (*make_switch)(struct tw_fiber *next), struct tw_fiber *next)
{
    struct tw_check_call call;
    tw_check_suspend(&call);
    make_switch(next);
    tw_check_resume(&call);
}

void tw_check_start(void)
{
    if (tw_settings.debug)
        tw_process_trace();
    if (tw_settings.check)
        tw_variable_at(NULL); /* reads the symbols now, and not in the middle of a call */
    tw_forall_set_observer(is_on() ? keep_call_during_switch : NULL);
    tw_wait_set_observer(detects_hangs() || tw_settings.stats ? tw_thread_observe : NULL);
    if (detects_hangs())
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
    if (tw_settings.check)
        tw_failure_open();
    if (intercepts_accesses())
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
    tw_failure_yield();
    tw_check_bypassed = false;
    tw_failure_close();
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
    if (detects_hangs()) {
        tw_hang_stop();
        tw_names_clear();
    }
    if (tw_settings.stats)
        tw_stats_stop();
    if (tw_settings.check)
        tw_source_check_stop();
}

void tw_check_enter(void)
{
    struct tw_thread *thread = tw_this_thread();
    thread->in_call = true;
    tw_thread_unblock(thread);
    if (!tw_settings.stats)
        return;
    if (tw_unlikely(!thread->stats))
        thread->stats = tw_thread_stats_create();
    tw_thread_stats_enter(thread->stats, tw_site_current(&thread->sites));
}

void tw_check_leave(void)
{
    struct tw_thread *thread = tw_own_thread;
    thread->in_call = false;
    thread->reason.kind = TW_REASON_NONE;
    tw_thread_unblock(thread);
    if (tw_settings.stats)
        tw_thread_stats_leave(thread->stats);
}

void tw_check_suspend(struct tw_check_call *call)
{
    struct tw_thread *thread = tw_this_thread();
    *call = (struct tw_check_call){ thread->in_call, thread->reason,
                                    thread->stats ? tw_thread_stats_suspend(thread->stats) : NULL };
    thread->in_call = false;
    thread->reason.kind = TW_REASON_NONE;
}

void tw_check_resume(const struct tw_check_call *call)
{
    struct tw_thread *thread = tw_own_thread;
    thread->in_call = call->entered;
    thread->reason = call->reason;
    if (call->stats)
        tw_thread_stats_resume(thread->stats, call->stats);
}

void tw_check_access(const struct tw_access *access)
{
    struct tw_thread *thread = entered_thread();
    thread->reason.kind = TW_REASON_PE;
    thread->reason.pe = access->pe;
    bool checks_source = tw_settings.check && access->kind == TW_ACCESS_PUT && !access->blocking;
    bool sampled = (checks_source || shuffles()) && tw_site_sample(access->caller);
    if (tw_settings.check)
        tw_bounds_check_access(access);
    if (checks_source)
        tw_source_check_add(access, tw_site_current(&thread->sites), sampled);
    if (tw_settings.stats)
        tw_thread_stats_access(thread->stats, access);
    if (shuffles())
        tw_shuffle_submit(access, sampled);
    else
        tw_access_issue(access);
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
        tw_source_check_verify(&scope);
    if (shuffles())
        tw_shuffle_release(&scope);
}

void tw_check_wait(const struct tw_checked_wait *wait)
{
    struct tw_thread *thread = entered_thread();
    thread->reason.kind = TW_REASON_WORDS;
    thread->reason.wait = *wait;
    if (tw_settings.check)
        tw_bounds_check_words("variable", wait->words, tw_type_bytes(wait->type), wait->count);
}

void tw_check_lock(const long *lock)
{
    struct tw_thread *thread = entered_thread();
    thread->reason.kind = TW_REASON_LOCK;
    thread->reason.address = lock;
    if (tw_settings.check)
        tw_bounds_check_words("lock", lock, sizeof *lock, 1);
}

void tw_check_collective(const struct tw_checked_collective *call)
{
    struct tw_thread *thread = entered_thread();
    thread->reason.kind = TW_REASON_GROUP;
    thread->reason.group = call->group;
    thread->reason.address = call->psync;
    if (tw_settings.check) {
        tw_bounds_check("dest", call->dest, call->dest_span);
        tw_bounds_check("source", call->source, call->source_span);
    }
    if (tw_settings.stats)
        tw_thread_stats_collective(thread->stats, call);
}

void tw_check_heap_changed(const void *freed, const void *allocated, size_t bytes)
{
    if (!detects_hangs())
        return;
    const struct tw_site *site = tw_site_current(&entered_thread()->sites);
    if (freed)
        tw_names_remove_block(freed, site);
    if (allocated)
        tw_names_add_block(allocated, bytes, site);
}

void tw_check_extension(void)
{
    if (shuffles())
        tw_shuffle_release_fenced();
}

void tw_check_range(const void *address, size_t bytes)
{
    /* A range that runs out of the static data is refused with an error code, which the program may expect.
     */
    struct tw_symaddr start;
    if (tw_settings.check && tw_map_find(address, 1, &start) &&
        (start.segment == TW_SEGMENT_HEAP || tw_map_find(address, bytes, &start)))
        tw_bounds_check("range", address, bytes);
}

void tw_check_traffic(enum tw_access_kind kind, size_t bytes, int pe)
{
    if (tw_settings.stats)
        tw_thread_stats_access(
            entered_thread()->stats,
            &(struct tw_access){ kind, pe, .blocks = tw_one_block(bytes), .atomic.op = TW_ATOMIC_SET });
}

void tw_check_wait_for_event(const char *text, uint64_t number, int pe)
{
    entered_thread()->reason = (struct tw_wait_reason){ TW_REASON_EVENT, pe, .text = text, .number = number };
}
