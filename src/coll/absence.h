/* Notices that the PE being waited for has gone on to finalize, and so will never come. Thread-safe. */
#pragma once

#include "coll/call.h"
#include "comm/wait.h"

void tw_absence_start(void);
void tw_absence_stop(void);

enum tw_absence {
    TW_PRESENT,
    TW_LINGERING, /* it is finalizing, but has requests that are still running */
    TW_GONE,
};

/* Once this PE has sent all that it ever will to collectives and locks. */
void tw_absence_declare(enum tw_absence absence);

/* Call between the pauses of a wait for this PE. If it is not present, and the wait's condition is still
 * false afterwards, it will stay false. The news must come the way that the awaited thing does, or it could
 * overtake that. By mail, the PE is asked once a second, by `asked_ns`. */
enum tw_absence tw_absence_of(int pe, bool by_mail, const struct tw_waiter *waiter, uint64_t *asked_ns);

#define TW_WAIT_FOR_PE(pe, by_mail, condition, on_bell)                                               \
    do {                                                                                              \
        uint64_t asked_ns_ = 0;                                                                       \
        for (struct tw_waiter waiter_ = { .bell = (on_bell) }; !(condition); tw_wait_pause(&waiter_)) \
            if (tw_unlikely(waiter_.waited_ns > 50 * TW_MILLISECOND) &&                               \
                tw_absence_of(pe, by_mail, &waiter_, &asked_ns_) && !(condition))                     \
                tw_call_abandoned(pe);                                                                \
    } while (0)
