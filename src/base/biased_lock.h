/* A lock that the thread which initialised the library takes with plain loads and stores, for as long as no
 * other thread takes it. Another thread revokes that bias with a membarrier, which interrupts every running
 * thread. So once a second thread of the program's has had to, no lock is biased again.
 * It starts as zero bytes. */
#pragma once

#include "base/sleep.h"

struct tw_biased_lock {
    struct tw_lock lock;
    atomic_uint busy;      /* the owner holds it through the bias */
    atomic_bool is_biased; /* changed under `lock` */
};

extern TW_THREAD_LOCAL bool tw_owns_bias TW_HIDDEN;

/* Makes the calling thread the owner, unless there has been one. After tw_membarrier_register. */
void tw_bias_start(void);

/* With `lock` held. Unless it may wait, it gives up if the owner stays busy. */
bool tw_bias_revoke(struct tw_biased_lock *biased, bool may_wait);

/* With the lock held: lets the next tw_biased_try_enter by this thread use the bias, if it is the owner. */
void tw_bias_grant(struct tw_biased_lock *biased);

TW_INLINE bool tw_must_revoke_bias(const struct tw_biased_lock *biased)
{
    return tw_unlikely(atomic_load_explicit(&biased->is_biased, memory_order_relaxed)) && !tw_owns_bias;
}

/* These three always use an atomic exchange. */
TW_INLINE void tw_biased_lock(struct tw_biased_lock *biased)
{
    tw_lock(&biased->lock);
    if (tw_must_revoke_bias(biased))
        tw_bias_revoke(biased, true);
}

TW_INLINE void tw_biased_unlock(struct tw_biased_lock *biased) { tw_unlock(&biased->lock); }

TW_INLINE bool tw_biased_try_lock(struct tw_biased_lock *biased)
{
    if (!tw_try_lock(&biased->lock))
        return false;
    if (!tw_must_revoke_bias(biased) || tw_bias_revoke(biased, false))
        return true;
    tw_biased_unlock(biased);
    return false;
}

/* The release pairs with tw_try_lock, or with the acquire in tw_bias_revoke. */
TW_INLINE void tw_biased_leave(atomic_uint *held) { atomic_store_explicit(held, 0, memory_order_release); }

/* The fast way in, which calls nothing. Returns the word for tw_biased_leave. It gives NULL if the lock is
 * busy, or if the bias must first be granted or revoked. */
TW_INLINE atomic_uint *tw_biased_try_enter(struct tw_biased_lock *biased)
{
    if (tw_likely(tw_owns_bias)) {
        atomic_store_explicit(&biased->busy, 1, memory_order_relaxed);
        atomic_signal_fence(memory_order_seq_cst); /* pairs with the membarrier in tw_bias_revoke */
        if (tw_likely(atomic_load_explicit(&biased->is_biased, memory_order_relaxed)))
            return &biased->busy;
        tw_biased_leave(&biased->busy);
        return NULL;
    }
    if (tw_unlikely(!tw_try_lock(&biased->lock)))
        return NULL;
    if (!tw_must_revoke_bias(biased))
        return &biased->lock.held;
    tw_biased_unlock(biased);
    return NULL;
}
