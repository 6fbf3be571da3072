/* Status queries: asks PEs what they are doing. Each answers from its watchdog, with a status taken after it
 * was asked. For the watchdog only. */
#pragma once

#include "check/thread.h"

struct tw_status {
    uint64_t round; /* of the query that it answers */
    uint32_t blocked_threads;
    uint32_t stuck; /* nothing has happened on the PE since its last answer, nor can from within */
    struct tw_blockage blockage; /* the longest; with no blocked thread, it is empty */
};

/* Before comm starts, and after it stops. */
void tw_status_start(void);
void tw_status_stop(void);

/* Starts a round. The PEs of a final round learn that a report is on its way. */
void tw_status_begin_round(bool final);
void tw_status_query(int pe);

/* NULL until the PE has answered in this round. */
const struct tw_status *tw_status_answer(int pe);

/* Answers whoever has asked. */
void tw_status_serve(void (*take_status)(struct tw_status *status));

/* When a PE last asked in a final round, or 0. */
uint64_t tw_status_final_ns(void);
