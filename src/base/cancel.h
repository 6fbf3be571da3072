/* Keeps pthread_cancel from ending a thread inside Twill, where it may hold a lock or be in the middle of a
 * protocol. Code that a program's thread can run brackets each call that may reach a cancellation point:
 * a call into libfabric or PMIx, I/O, a sleep. Brackets nest, and an inner one costs only a count. */
#pragma once

#include "base/compiler.h"

#include <pthread.h>

struct tw_cancel {
    unsigned depth;
    int program_state;
};
extern TW_THREAD_LOCAL struct tw_cancel tw_cancel TW_HIDDEN;

TW_INLINE void tw_cancel_disable(void)
{
    if (tw_cancel.depth++ == 0)
        pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &tw_cancel.program_state);
}

TW_INLINE void tw_cancel_restore(void)
{
    if (--tw_cancel.depth == 0)
        pthread_setcancelstate(tw_cancel.program_state, NULL);
}
