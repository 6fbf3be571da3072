/* Status queries: a PE asks others what they are blocked in. Each answers from its watchdog, with a status
 * taken after the query arrived. For the watchdog only. */
#pragma once

#include "check/thread.h"

struct tw_status {
    uint64_t round; /* of the query that it answers */
    uint32_t blocked_threads;
    uint32_t stuck; /* unchanged since its last answer, and only another PE could unblock it */
    struct tw_blocked_call blocked_call; /* the one blocked longest; empty if there is none */
};

/* Before comm starts, and after it stops. */
void tw_status_start(void);
void tw_status_stop(void);

/* Starts a round of queries. A final round also tells the PEs that this one is about to report. */
void tw_status_begin_round(bool final);
void tw_status_query(int pe);

/* NULL until the PE has answered in this round. */
const struct tw_status *tw_status_answer(int pe);

/* Answers the queries that have arrived. */
void tw_status_serve(void (*take_status)(struct tw_status *status));

/* When a query of a final round was last answered, or 0. */
uint64_t tw_status_final_ns(void);
