/* The provider's counters that peers raise. Each is bound to a registration of one word, to which a peer adds
 * 1 with an atomic. So the word says how many have arrived, at the cost of a load, and the provider's counter
 * is that plus what this PE has added itself. Under the endpoint's lock. */
#pragma once

#include "transport/endpoint.h"

/* sockets compares thresholds as int. */
enum { TW_THRESHOLD_LIMIT = INT32_MAX };

struct fid_cntr *tw_cntr_fid(unsigned counter);
uint64_t tw_cntr_value(unsigned counter);

/* False if the provider asks for a retry. */
bool tw_cntr_add(unsigned counter, uint64_t amount);

/* From now on arrivals change the word, but fire nothing. */
void tw_cntrs_disconnect(void);

/* After the segments. */
void tw_cntrs_close(void);
