/* Numbers the writes that complete before delivery. The TCP providers reconnect in silence after a reset,
 * and what was in the old socket is gone: a later write or message shows the gap, and ends the job.
 * Under the transport's lock. */
#pragma once

#include <stdint.h>

void tw_tally_open(void);
void tw_tally_close(void);

/* The completion data for the next write to a peer. Count it once the provider has taken it. */
uint64_t tw_tally_next(int peer);
void tw_tally_count(int peer);
uint64_t tw_tally_posted(int peer);

/* A peer's write has landed, with this completion data. */
void tw_tally_arrive(uint64_t data);

/* A peer's message says that it had posted this many before. */
void tw_tally_require(int peer, uint64_t writes);
