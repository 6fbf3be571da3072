/* Status queries: a PE asks others what they are blocked in, or have failed in. Each answers from its
 * watchdog, with a status taken after the query arrived. Only a PE that asks keeps a record for every PE. For
 * the watchdog only. */
#pragma once

#include "check/thread.h"

/* How long a PE waits for another, which has begun a report, to end the job. */
#define TW_OTHER_REPORT_NS (30 * TW_SECOND)

struct tw_status {
    uint64_t round; /* of the query that it answers */
    uint32_t blocked_threads;
    uint32_t stuck;  /* unchanged since its last answer, and only another PE could unblock it */
    char failure[8]; /* "error", a signal's name, or empty */
    struct tw_blocked_call blocked_call; /* the one that failed, or else the one blocked longest, or empty */
};

/* Before comm starts, and after it stops. */
void tw_status_start(void);
void tw_status_stop(void);

/* Asks PE 0 for the right to report, which it grants to one PE of the job. */
void tw_status_claim(void);
bool tw_status_is_granted(void);

/* Starts a round of queries. A final round also tells the PEs that this one is about to report. */
void tw_status_begin_round(bool final);
void tw_status_query(int pe);

/* NULL until the PE has answered in this round. */
const struct tw_status *tw_status_answer(int pe);

/* For a round that queries all PEs: true once all have answered, or answers have stopped coming. */
bool tw_status_round_is_over(void);

/* Answers the queries that have arrived. */
void tw_status_serve(void (*take_status)(struct tw_status *status));

/* When another PE's query of a final round was last answered, or 0. */
uint64_t tw_status_final_ns(void);
