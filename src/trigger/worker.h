/* Who acts on the engine's news. A program thread that waits does it itself, so that a hop of a chain needs
 * no thread switch. Otherwise it is the trigger thread, which the service thread starts at the first need.
 * The service thread cannot do the work: it must never wait for a peer, since it is what times that peer out.
 */
#pragma once

#include "trigger/request.h"

void tw_worker_start(void);

/* No news is acted on after this. */
void tw_worker_halt(void);

/* With the engine's lock: acts on these kinds of news. */
void tw_worker_act(unsigned news);

extern atomic_uint tw_worker_turns TW_HIDDEN; /* calls of tw_worker_act */

TW_INLINE void tw_worker_work(unsigned news)
{
    if (tw_engine_news() & news)
        tw_worker_act(news);
}

/* Without the lock. Between these two, news wakes nobody, and is left for this thread. */
void tw_worker_attend(void);
void tw_worker_leave(void);

/* Between those two. Whoever makes the condition true rings this PE's bell. If the wait is for a request, and
 * that needs a PE which has gone, the job ends. */
void tw_worker_wait(bool (*condition)(const void *argument), const void *argument,
                    struct tw_request *request);

/* Without the lock: drives the fabric once, and acts on any news. */
void tw_worker_poll(void);

/* The handler of trigger mail. */
bool tw_worker_read_letter(int from, const void *data, size_t bytes);
