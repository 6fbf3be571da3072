/* Notices that the PE being waited for has gone on to finalize, and so will never come. Thread-safe. */
#pragma once

#include "comm/wait.h"

enum tw_peer_state {
    TW_PEER_RUNNING,
    TW_PEER_FINALIZING, /* but it has requests that are still running */
    TW_PEER_FINISHED,
};

void tw_peer_states_start(void);
void tw_peer_states_stop(void);

/* Once all that this PE will ever send to blocking collectives and locks has been flushed. */
void tw_peer_state_set(enum tw_peer_state state);

/* A wait shorter than this does not look at its peer. */
#define TW_PEER_STATE_PATIENCE_NS (100 * TW_MILLISECOND)

/* Call between the pauses of a wait for the PE; it asks that PE once a second. If the PE has left, all that
 * it did before is visible, so a condition that is still false afterwards will stay false. */
enum tw_peer_state tw_peer_state_of(int pe, struct tw_waiter *waiter);

/* Ends the job, because the PE will never come. */
_Noreturn void tw_peer_state_fail(int pe);

#define TW_WAIT_FOR_PE(pe, condition, on_event)                                                             \
    for (struct tw_waiter waiter_ = { .event = (on_event) }; !(condition); tw_wait_pause(&waiter_))         \
        if (tw_unlikely(waiter_.waited_ns > TW_PEER_STATE_PATIENCE_NS) && tw_peer_state_of(pe, &waiter_) && \
            !(condition))                                                                                   \
    tw_peer_state_fail(pe)

/* A wait for messages, whose peer changes as it goes on. */
struct tw_message_wait {
    bool (*is_done)(const void *subject);
    int (*awaited_pe)(const void *subject); /* under the progress lock: whose call it needs now, or -1 */
    enum tw_peer_state fatal_state;         /* from this state on, that PE will never come */
};

/* Ends the job if the awaited PE will never come. */
void tw_message_wait_check(const struct tw_message_wait *wait, const void *subject, struct tw_waiter *waiter);

/* Between tw_progress_join and tw_progress_leave. */
TW_INLINE void tw_wait_for_messages(const struct tw_message_wait *wait, const void *subject)
{
    for (struct tw_waiter waiter = { .event = &tw_own_doorbell->waiters }; !wait->is_done(subject);
         tw_wait_pause(&waiter))
        if (tw_unlikely(waiter.waited_ns > TW_PEER_STATE_PATIENCE_NS))
            tw_message_wait_check(wait, subject, &waiter);
}
