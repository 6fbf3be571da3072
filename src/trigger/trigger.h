/* The extensions of shmemx.h, as the runtime and the checks see them. From the bottom up:
 *
 *   list, queue, vector     containers
 *   engine                  the lock, and the news that says there is work
 *   counter, request        the two things that a program holds
 *   confirm, access         puts, gets and atomics
 *   letter, outbox, send, receive    messages
 *   chain                   background collectives
 *   worker                  who does the work: a waiting thread, or else the trigger thread
 *   verbs                   start, arm, wait, cancel and the like
 */
#pragma once

#include <stdbool.h>

/* Before the fabric starts. It touches no memory that is shared, and starts no thread. */
void tw_trigger_start(void);

/* As this PE begins to finalize: cancels what is armed. What is running goes on, since other PEs may need it.
 */
enum tw_trigger_load {
    TW_TRIGGER_UNUSED,     /* the PE has made no request */
    TW_TRIGGER_SETTLING,   /* a quiet would leave nothing that another PE could be waiting for */
    TW_TRIGGER_EXCHANGING, /* a send, a receive or a collective is running */
};
enum tw_trigger_load tw_trigger_wind_down(void);

/* Once every PE is finalizing: nothing is issued after this. */
void tw_trigger_halt(void);

/* After the fabric has stopped. */
void tw_trigger_stop(void);

/* True while this PE has work that will go on with no further call by any program: a request that is ready to
 * fire or in flight, or unread on-host mail. An armed request, or a message that awaits its match, is not
 * that. Any thread may ask at any time, and it never waits. */
bool tw_trigger_is_busy(void);

/* Changes whenever background work is done, which may be between two looks that find none. */
unsigned tw_trigger_turns(void);
