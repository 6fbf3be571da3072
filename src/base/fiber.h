/* Fibers: stacks that one thread runs in turn, switching only where it chooses to. Each thread has its own,
 * and keeps them until it ends. Sanitizers, Valgrind and the C++ runtime are told of them. */
#pragma once

#include "base/list.h"

struct tw_fiber {
    struct tw_link link; /* its taker's */
    void *saved;         /* the stack pointer, while it does not run */
    char *stack;         /* the lowest address */
    size_t bytes;
    void *tsan_fiber;
    unsigned valgrind_id;
};

/* On the thread's own stack, with no fiber taken. A fiber calls `entry`, which never returns, when it first
 * runs. */
void tw_fibers_prepare(size_t limit, size_t stack_bytes, void (*entry)(void));

/* NULL at the limit, or if stacks are short, but never for the first. */
struct tw_fiber *tw_fiber_take(void);

/* Makes the running fiber free to be taken again. It then goes on from its last switch. */
void tw_fiber_release(void);

extern TW_THREAD_LOCAL struct tw_fiber *tw_running_fiber TW_HIDDEN;

/* NULL is the thread's own stack. Returns when some fiber switches back. */
void tw_fiber_switch(struct tw_fiber *next);

/* For one that will run soon. Its last few frames have left the first cache. */
TW_INLINE void tw_fiber_prefetch(const struct tw_fiber *fiber)
{
    for (size_t offset = 0; offset < 384; offset += 64)
        __builtin_prefetch((const char *)fiber->saved + offset);
}
