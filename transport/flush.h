/* Proof of delivery, where a write's completion gives none. A short read follows the writes to a peer, and
 * they finish only once it has: its reply cannot leave before their data is in memory. One read serves all
 * the writes to that peer since the last poll, and needs no help from the target's CPU.
 * Under the transport's lock. */
#pragma once

#include "transport/operation.h"

/* After the pool. */
void tw_flush_open(void);

/* Makes the next read to the write's peer hold the write's finish back. That read must not be able to
 * overtake the write: call this once the write is posted if the provider keeps that order, or else once it
 * has completed. */
void tw_flush_add(struct tw_fragment *write);

/* Submits the reads, and says whether there were any. */
bool tw_flush_submit(void);
