/* Loops whose iterations overlap. Each iteration runs on a fiber. Where it would block, it is suspended and
 * another runs, so that their fetches share batches and round trips. A loop belongs to one thread.
 *
 * Only the calls here switch. Outside a loop, each is just the call that it is named after. */
#pragma once

#include "comm/rma.h"
#include "comm/wait.h"

/* The loop whose fiber this thread is on, or NULL. */
extern TW_THREAD_LOCAL struct tw_loop *tw_loop TW_HIDDEN;

/* These bracket a loop of the program's, whether or not it runs on fibers. Enter is false for a nested one.
 */
bool tw_forall_enter(void);
void tw_forall_leave(void);
extern TW_THREAD_LOCAL unsigned tw_forall_nesting TW_HIDDEN;

/* Runs iterations on fibers, inside the outermost bracket. A body may lower the count, to keep later ones
 * from starting. */
void tw_forall(const size_t *count, void (*body)(size_t index, void *argument), void *argument);

/* The observer is given each switch to make, so that it can keep the state of the caller's call meanwhile.
 * NULL removes it. Set while no loop runs. */
struct tw_fiber;
typedef void tw_switch_observer(void (*make_switch)(struct tw_fiber *next), struct tw_fiber *next);
void tw_forall_set_observer(tw_switch_observer *observer);

void tw_loop_get(struct tw_context *context, void *dest, const void *source, size_t bytes, int pe);
void tw_loop_get_blocks(struct tw_context *context, void *dest, const void *source, struct tw_blocks blocks,
                        int pe);
void tw_loop_atomic(struct tw_context *context, void *dest, const struct tw_atomic *atomic, void *result,
                    int pe);
void tw_loop_quiet(struct tw_context *context);
void tw_loop_begin_wait(const void *subject);

TW_INLINE void tw_forall_get(struct tw_context *context, void *dest, const void *source, size_t bytes, int pe,
                             bool blocking)
{
    if (blocking && tw_loop)
        tw_loop_get(context, dest, source, bytes, pe);
    else
        tw_get(context, dest, source, bytes, pe, blocking);
}

TW_INLINE void tw_forall_get_blocks(struct tw_context *context, void *dest, const void *source,
                                    struct tw_blocks blocks, int pe)
{
    (tw_loop ? tw_loop_get_blocks : tw_get_blocks)(context, dest, source, blocks, pe);
}

TW_INLINE void tw_forall_atomic(struct tw_context *context, void *dest, const struct tw_atomic *atomic,
                                void *result, int pe, bool blocking)
{
    if (result && blocking && tw_loop)
        tw_loop_atomic(context, dest, atomic, result, pe);
    else
        tw_atomic(context, dest, atomic, result, pe, blocking);
}

/* Between these two, a waiter's pause and a failed test let other iterations run. The subject is what the
 * call looks at. The caller holds no lock. */
TW_INLINE void tw_forall_begin_wait(const void *subject)
{
    if (tw_unlikely(tw_loop))
        tw_loop_begin_wait(subject);
}

TW_INLINE void tw_forall_end_wait(void) { tw_wait_yield = NULL; }

_Noreturn void tw_forall_refuse(void) __attribute__((cold));

/* For a collective call: ends the job if a body makes it. */
TW_INLINE void tw_forall_forbid(void)
{
    if (tw_unlikely(tw_forall_nesting))
        tw_forall_refuse();
}
