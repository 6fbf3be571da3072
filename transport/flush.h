/* Proof of delivery, where a write's completion gives none. A short read follows the writes to a peer, and
 * they complete only once it has: its reply cannot leave before their data is in memory. One read serves all
 * the writes to that peer since the last poll, and needs no help from the target's CPU.
 * Under the endpoint's lock. */
#pragma once

#include "transport/fragment.h"

/* After the pool. */
void tw_flush_open(void);

/* Delays the completion of a put's write until the next read to its peer has returned. That read must not be
 * able to overtake the write. So this is the write's `posted` if the provider keeps that order, and otherwise
 * its `finish`. */
void tw_flush_add(struct tw_fragment *write);

/* Submits the reads, and says whether there were any. */
bool tw_flush_submit(void);
