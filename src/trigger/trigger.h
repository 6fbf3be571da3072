/* The extensions of shmemx.h, as the runtime sees them. From the bottom up:
 *
 *   queue, provider_counter          a heap of armed requests; the provider's side of a counter
 *   counter, request                 the two things that a program holds
 *   one_sided, message, collective   the kinds of request
 *   offload                          handing an armed request to the provider
 *   control                          start, arm, wait, cancel and free
 *
 * All of it is guarded by the progress lock, and runs in whichever thread polls. */
#pragma once

/* Before comm starts, and after it stops. */
void tw_trigger_start(void);
void tw_trigger_stop(void);

/* As this PE begins to finalize: cancels what is armed. What is running goes on, since other PEs may need it.
 */
enum tw_trigger_load {
    TW_TRIGGER_UNUSED,     /* the PE has made no request */
    TW_TRIGGER_ONE_SIDED,  /* a quiet would leave nothing that another PE could be waiting for */
    TW_TRIGGER_EXCHANGING, /* a send, a receive or a collective is running */
};
enum tw_trigger_load tw_trigger_wind_down(void);

/* Once every PE is finalizing: no message is matched or started after this. */
void tw_trigger_halt(void);
