/* Progress: taking in messages, completing operations, issuing queued ones, and running deferred work.
 *
 * One thread at a time does it, under the progress lock. Handlers, completions and deferred work therefore
 * run one at a time, and the layers above guard their own state with that same lock. Nobody waits while
 * holding it. It is taken before a stream's lock, and that before the transport's. */
#pragma once

#include "base/list.h"
#include "base/sleep.h"

void tw_progress_lock(void);
void tw_progress_unlock(void);

enum tw_polled {
    TW_POLL_IDLE,
    TW_POLL_MOVED,
    TW_POLL_BUSY, /* another thread holds a lock that the poll needs */
};

/* Without the lock: makes progress once, without waiting. */
enum tw_polled tw_progress_poll(void);

/* Without the lock: whether a poll has something to do that the fabric will not announce. */
bool tw_progress_is_due(void);

/* Without the lock: how long a thread that is responsible for polling may sleep, at most `limit_ns`. */
uint64_t tw_progress_sleep_limit(uint64_t limit_ns);

/* Without the lock: returns once the neighbours' messages that have come are handled, and any thread that was
 * in the middle of progress has finished. */
void tw_progress_catch_up(void);

/* Between these two a program thread undertakes to poll, so that no other thread need be woken for it.
 * Meanwhile it may sleep only on its doorbell's `waiters`. */
void tw_progress_join(void);
void tw_progress_leave(void);

/* A function that a poll calls once, under the lock. It does a bounded amount, and may defer itself again. */
struct tw_work {
    struct tw_link link;
    void (*run)(struct tw_work *work);
    bool deferred;
};

/* The most that one run of deferred work copies or reduces, so that a long one does not stop all progress. */
enum { TW_WORK_BYTES = 256 << 10 };

/* With the lock. Each does nothing if the work is in that state already. */
void tw_progress_defer(struct tw_work *work);
void tw_progress_withdraw(struct tw_work *work);

/* With the lock. Every poll and catch-up calls this function, to look at memory that a provider writes. It
 * says whether it found anything. */
typedef bool tw_progress_poller(void);
void tw_progress_set_poller(tw_progress_poller *poller);

/* With the lock, between the slices of work that cannot be deferred, and never from a handler or completion:
 * takes in messages and completes operations, but runs no deferred work. */
void tw_progress_serve_peers(void);

/* Wakes the waiters, as a poll that moved does. The count changes each time. */
void tw_progress_announce(void);
uint64_t tw_progress_announcements(void);

/* With the lock: changes whenever progress has done something, unless only for the control stream. */
uint64_t tw_progress_activity(void);

/* The transport's callback for a message. */
void tw_progress_deliver(int pe, const void *message, size_t bytes);

/* Forgets the deferred work and the poller. */
void tw_progress_reset(void);
