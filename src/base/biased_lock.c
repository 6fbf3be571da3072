#include "base/biased_lock.h"

#include "base/error.h"
#include "base/membarrier.h"

#include <sched.h>

enum { SPINS = 200, YIELDS = 200 };

TW_THREAD_LOCAL bool tw_owns_bias;
static atomic_bool is_contested;

void tw_bias_start(void)
{
    static bool has_owner;
    tw_owns_bias |= !has_owner && tw_membarrier_is_available();
    has_owner = true;
}

/* An owner that gives up may leave other locks biased. It revokes them itself, as any thread would. */
void tw_bias_grant(struct tw_biased_lock *biased)
{
    if (!tw_owns_bias)
        return;
    tw_owns_bias = !atomic_load_explicit(&is_contested, memory_order_relaxed);
    atomic_store_explicit(&biased->is_biased, tw_owns_bias, memory_order_relaxed);
}

bool tw_bias_revoke(struct tw_biased_lock *biased, bool may_wait)
{
    if (tw_routine) /* a thread of the program's */
        atomic_store_explicit(&is_contested, true, memory_order_relaxed);
    atomic_store_explicit(&biased->is_biased, false, memory_order_relaxed);
    tw_membarrier();
    for (unsigned tries = 0; atomic_load_explicit(&biased->busy, memory_order_acquire); tries++) {
        if (tries < SPINS) {
            tw_cpu_relax();
        } else if (!may_wait) {
            atomic_store_explicit(&biased->is_biased, true, memory_order_relaxed);
            return false;
        } else if (tries < SPINS + YIELDS) {
            sched_yield();
        } else {
            tw_sleep_ns(50 * TW_MICROSECOND);
        }
    }
    return true;
}
