/* Asks PEs what they are doing: neighbours through the commons, the rest by mail. Each answers from its
 * service thread, with a status taken after it was asked. For the service thread only. */
#pragma once

#include "check/thread.h"

struct tw_status {
    uint64_t round;           /* of the question that it answers */
    uint64_t sent, delivered; /* messages that could end a wait */
    uint32_t blocked_threads;
    uint32_t stuck; /* nothing has happened on the PE since its last answer, nor can from within */
    struct tw_blockage blockage; /* the longest; with no blocked thread, it is empty */
};

/* Before the fabric starts, and after it stops. */
void tw_survey_start(void);
void tw_survey_stop(void);

/* Starts a round. The PEs of a final round learn that a report is on its way. */
void tw_survey_begin(bool final);
void tw_survey_ask(int pe);

/* NULL until the PE has answered in this round. */
const struct tw_status *tw_survey_answer(int pe);

/* Answers whoever has asked. */
void tw_survey_serve(void (*take_status)(struct tw_status *status));

/* When another PE last asked in a final round, or 0. */
uint64_t tw_survey_final_ns(void);

/* Sends a message that does nothing, but counts as in flight until all that this PE put there has landed. */
void tw_survey_chase(int pe);
