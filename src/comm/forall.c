/* A loop runs in rounds. In a round, each suspended iteration is resumed once, oldest first, and then new
 * ones start. A fetch is issued as a non-blocking one. The last iteration to be suspended ends the round: it
 * quiets the contexts that the round used, or with none it polls or pauses for all. */
#include "comm/forall.h"

#include "base/cancel.h"
#include "base/error.h"
#include "base/fiber.h"
#include "base/settings.h"
#include "comm/fabric.h"
#include "comm/stream.h"

#include <stdlib.h>

/* Iterations in flight. A round's fetches are spread over the nodes, so a larger job needs more. */
enum { LEAST_DEPTH = 1024, DEPTH_PER_NODE = 8, MOST_DEPTH = 8192 };

/* Twill and the provider run on an iteration's stack too. */
enum { LEAST_STACK_BYTES = 64 << 10 };

/* A round starts no more iterations than this, so that those that never block do not starve the rest. */
enum { STARTS_PER_ROUND = 16384 };

/* An iteration that makes this many calls that need not block is taken to be polling. A call on the same
 * address as the one before counts for more. */
enum { POLLING_CALLS = 1024, REPEAT_WEIGHT = 64 };

/* Every round resumes the pollers, the iterations that wait for something other than a quiet. If all want
 * one lock, that only delays its holder. So no iteration starts while the pollers are at a limit, which
 * follows the work that rounds get done, and doubles each time that none is done for a while. */
enum { LEAST_POLLERS = 8, POLLERS_PER_END = 4, FETCHES_PER_POLLER = 4 };
#define FABRIC_STALL_NS (10 * TW_MICROSECOND)
#define NODE_STALL_NS TW_MILLISECOND

/* A longer strided get is worth a round trip of its own, and travels packed. */
enum { OVERLAPPED_BLOCKS = 256 };

struct round {
    size_t first, ended; /* iterations that had started, and ended, when it began */
    unsigned fetches;    /* and quiets */
    unsigned streams;    /* that they used */
    bool waits;          /* some iteration waits or tests */
    bool active;         /* some poller has run the program's code, and is not just pausing again */
};

/* A stream that the loop has used, and keeps in a session. */
struct use {
    unsigned stream;
    struct tw_context *context; /* if this round has used it: one whose quiet covers the others */
};

struct tw_loop {
    size_t next;
    const size_t *count;
    void (*body)(size_t index, void *argument);
    void *argument;
    unsigned in_flight, pollers, poller_limit;
    struct tw_list ready, suspended; /* to run in this round, and in the next */
    struct round round;
    unsigned calls; /* by the running iteration since its last switch, weighted */
    const void *last_address;
    uint64_t stalled_ns; /* since when; or 0 */
    struct tw_waiter waiter;
    struct use *uses, *uses_end;
};

TW_THREAD_LOCAL struct tw_loop *tw_loop;
TW_THREAD_LOCAL unsigned tw_forall_nesting;
static tw_switch_observer *observer;

void tw_forall_set_observer(tw_switch_observer *wanted) { observer = wanted; }

TW_INLINE bool may_start(const struct tw_loop *loop)
{
    return loop->next < *loop->count && loop->next - loop->round.first < STARTS_PER_ROUND &&
           loop->pollers < loop->poller_limit;
}

static unsigned least_pollers(void) { return tw_fabric.traits ? LEAST_POLLERS : 1; }

static void adjust_poller_limit(struct tw_loop *loop, size_t ends)
{
    const struct round *round = &loop->round;
    if (ends || round->fetches) {
        size_t earned = ends * POLLERS_PER_END + round->fetches / FETCHES_PER_POLLER;
        bool overlaps = tw_fabric.traits && (round->fetches || round->waits);
        loop->poller_limit = overlaps ? (unsigned)TW_MAX(earned, LEAST_POLLERS) : 1;
        loop->stalled_ns = 0;
        return;
    }
    uint64_t now = tw_now_ns();
    if (!loop->stalled_ns) {
        loop->stalled_ns = now;
    } else if (now - loop->stalled_ns > (tw_fabric.traits ? FABRIC_STALL_NS : NODE_STALL_NS)) {
        loop->poller_limit = TW_MIN(loop->poller_limit, loop->in_flight) * 2;
        loop->stalled_ns = now;
    }
}

static void end_round(struct tw_loop *loop)
{
    const struct round *round = &loop->round;
    size_t ended = loop->next - loop->in_flight;
    bool idle = !round->fetches && !round->active && ended == round->ended;
    if (round->streams > 1 || (round->streams && loop->pollers))
        tw_wait_send_batches(); /* which one quiet would leave waiting */
    for (struct use *use = loop->uses; use < loop->uses_end; use++) {
        if (use->context)
            tw_quiet_operations(use->context);
        use->context = NULL;
    }
    if (idle) {
        tw_wait_pause(&loop->waiter);
    } else {
        loop->waiter = (struct tw_waiter){ 0 };
        if (!round->fetches)
            tw_wait_poll();
    }
    adjust_poller_limit(loop, ended - round->ended);
    loop->round = (struct round){ .first = loop->next, .ended = ended };
    tw_list_splice(&loop->ready, &loop->suspended);
}

static struct tw_fiber *fiber_of(struct tw_link *link) { return TW_CONTAINER(link, struct tw_fiber, link); }

static __attribute__((noinline)) struct tw_fiber *start_or_end_round(struct tw_loop *loop)
{
    struct tw_fiber *fiber =
        (loop->round.fetches || loop->round.waits) && may_start(loop) ? tw_fiber_take() : NULL;
    if (!fiber) {
        end_round(loop);
        return fiber_of(tw_list_pop(&loop->ready));
    }
    /* The fast paths to neighbours never switch, so an iteration that polled through them would spin for
     * ever. They are off while any loop has a suspended iteration, and so need no test of their own. */
    if (++loop->in_flight == 2)
        tw_map_suspend_direct();
    return fiber;
}

TW_INLINE void switch_to(struct tw_fiber *next)
{
    const char *routine = tw_routine;
    if (tw_unlikely(observer))
        observer(tw_fiber_switch, next);
    else
        tw_fiber_switch(next);
    tw_routine = routine;
}

/* The running fiber has been suspended or released, and some iteration is in flight. */
TW_INLINE void run_others(struct tw_loop *loop)
{
    void (*yield)(struct tw_waiter *) = tw_wait_yield;
    tw_wait_yield = NULL;
    struct tw_fiber *next =
        loop->ready.first ? fiber_of(tw_list_pop(&loop->ready)) : start_or_end_round(loop);
    if (loop->ready.first)
        tw_fiber_prefetch(fiber_of(loop->ready.first));
    loop->calls = 0;
    if (next != tw_running_fiber)
        switch_to(next);
    tw_wait_yield = yield;
}

/* However long a body computes, its fetch is not a lone one that should leave at once. */
static __attribute__((noinline)) void start_session(struct tw_loop *loop, unsigned stream)
{
    *loop->uses_end++ = (struct use){ stream, NULL };
    atomic_fetch_add(&tw_streams[stream].sessions, 1);
}

static void stop_sessions(const struct tw_loop *loop)
{
    for (const struct use *use = loop->uses; use < loop->uses_end; use++)
        atomic_fetch_sub(&tw_streams[use->stream].sessions, 1);
}

static void await_quiet(struct tw_loop *loop, struct tw_context *context)
{
    struct use *use = loop->uses;
    while (use < loop->uses_end && use->stream != context->stream)
        use++;
    if (tw_unlikely(use == loop->uses_end))
        start_session(loop, context->stream);
    loop->round.streams += !use->context;
    if (!use->context || atomic_load_explicit(&context->has_requests, memory_order_relaxed))
        use->context = context;
    loop->round.fetches++;
    tw_list_append(&loop->suspended, &tw_running_fiber->link);
    run_others(loop);
}

static void await_next_round(struct tw_loop *loop)
{
    loop->pollers++;
    tw_list_append(&loop->suspended, &tw_running_fiber->link);
    run_others(loop);
    loop->pollers--;
}

/* For a call that may switch, but need not block. */
TW_INLINE void yield_if_polling(struct tw_loop *loop, const void *address)
{
    loop->calls += address == loop->last_address ? REPEAT_WEIGHT : 1;
    loop->last_address = address;
    if (tw_unlikely(loop->calls >= POLLING_CALLS) && loop->in_flight > 1) {
        loop->round.active = true;
        await_next_round(loop);
    }
}

/* Takes the place of a pause, or with NULL of a failed test's poll. */
static void yield_in_wait(struct tw_waiter *waiter)
{
    struct tw_loop *loop = tw_loop;
    loop->round.waits = true;
    loop->round.active |= !waiter || !waiter->pauses;
    loop->waiter.event = waiter && loop->in_flight == 1 ? waiter->event : NULL;
    await_next_round(loop);
    if (waiter) {
        waiter->pauses = 1;
        waiter->waited_ns = loop->waiter.waited_ns;
    }
}

void tw_loop_begin_wait(const void *subject)
{
    yield_if_polling(tw_loop, subject);
    tw_wait_yield = yield_in_wait;
}

TW_INLINE bool is_neighbour(int pe) { return tw_heap_of[pe] != NULL; }

void tw_loop_get(struct tw_context *context, void *dest, const void *source, size_t bytes, int pe)
{
    if (is_neighbour(pe)) {
        tw_get(context, dest, source, bytes, pe, true);
        yield_if_polling(tw_loop, source);
    } else {
        tw_get(context, dest, source, bytes, pe, false);
        await_quiet(tw_loop, context);
    }
}

void tw_loop_get_blocks(struct tw_context *context, void *dest, const void *source, struct tw_blocks blocks,
                        int pe)
{
    if (is_neighbour(pe) || blocks.count > OVERLAPPED_BLOCKS) {
        tw_get_blocks(context, dest, source, blocks, pe);
        yield_if_polling(tw_loop, source);
        return;
    }
    tw_symaddr_of_blocks(source, blocks.bytes, blocks.count, blocks.source_stride, false);
    for (ptrdiff_t i = 0; i < (ptrdiff_t)blocks.count; i++)
        tw_get(context, (char *)dest + i * blocks.dest_stride,
               (const char *)source + i * blocks.source_stride, blocks.bytes, pe, false);
    await_quiet(tw_loop, context);
}

void tw_loop_atomic(struct tw_context *context, void *dest, const struct tw_atomic *atomic, void *result,
                    int pe)
{
    bool near = is_neighbour(pe);
    tw_atomic(context, dest, atomic, result, pe, near);
    if (near)
        yield_if_polling(tw_loop, dest);
    else
        await_quiet(tw_loop, context);
}

void tw_loop_quiet(struct tw_context *context)
{
    if (tw_fabric.traits && !tw_context_is_idle(context)) {
        await_quiet(tw_loop, context);
    } else {
        tw_quiet_operations(context);
        yield_if_polling(tw_loop, context);
    }
}

/* A fiber runs one iteration after another, until it should make way for those that are suspended. */
static __attribute__((noinline)) void run_iterations(struct tw_loop *loop)
{
    void (*body)(size_t, void *) = loop->body;
    void *argument = loop->argument;
    const size_t *count = loop->count;
    do {
        body(loop->next++, argument);
        if (tw_unlikely(loop->in_flight > 1)) {
            loop->calls = 0;
            if (!may_start(loop))
                return;
        }
    } while (loop->next < *count);
}

static void run_fiber(void)
{
    for (;;) {
        struct tw_loop *loop = tw_loop;
        run_iterations(loop);
        if (--loop->in_flight == 1)
            tw_map_resume_direct();
        tw_fiber_release();
        if (loop->in_flight)
            run_others(loop);
        else
            tw_fiber_switch(NULL);
    }
}

/* A body may call exit. The handlers that follow may make any call, and must not resume other iterations. */
static void leave_at_exit(void *unused)
{
    (void)unused;
    tw_loop = NULL;
    tw_forall_nesting = 0;
}

/* glibc's hook for C++'s thread_local. Its handlers run before all of atexit's, whenever those were added. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
int __cxa_thread_atexit_impl(void (*handler)(void *), void *argument, void *library);
extern void *__dso_handle TW_HIDDEN;
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

bool tw_forall_enter(void)
{
    static TW_THREAD_LOCAL bool has_handler;
    tw_cancel_disable(); /* it could unwind only one of the stacks */
    if (!has_handler)
        has_handler = __cxa_thread_atexit_impl(leave_at_exit, NULL, &__dso_handle) == 0;
    return tw_forall_nesting++ == 0;
}

void tw_forall_leave(void)
{
    tw_forall_nesting--;
    tw_cancel_restore();
}

static size_t depth(void)
{
    size_t wanted = DEPTH_PER_NODE * (size_t)(tw_job.pes / tw_job.neighbour_count);
    return tw_settings.forall_depth != TW_UNSET ? tw_settings.forall_depth
                                                : TW_MAX(LEAST_DEPTH, TW_MIN(wanted, MOST_DEPTH));
}

void tw_forall(const size_t *count, void (*body)(size_t index, void *argument), void *argument)
{
    TW_ASSERT(tw_forall_nesting == 1 && !tw_loop);
    if (*count == 0)
        return;
    struct use uses[TW_STREAMS];
    struct tw_loop loop = { .count = count,
                            .body = body,
                            .argument = argument,
                            .in_flight = 1,
                            .poller_limit = least_pollers(),
                            .uses = uses,
                            .uses_end = uses };
    tw_fibers_prepare(depth(), TW_MAX(tw_settings.forall_stack_size, LEAST_STACK_BYTES), run_fiber);
    tw_loop = &loop;
    switch_to(tw_fiber_take());
    TW_ASSERT(!loop.in_flight && !loop.ready.first && !loop.suspended.first && !tw_wait_yield);
    tw_loop = NULL;
    stop_sessions(&loop);
}

void tw_forall_refuse(void)
{
    tw_fatal("a body of shmemx_forall cannot make a collective call or a symmetric allocation. Move the call "
             "out of the loop.");
}
