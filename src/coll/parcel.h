/* Parcels: the steps of a collective between PEs, through the fabric. They are sent without waiting for the
 * receiver, and kept until it asks. Those of one circle, from one PE, are received in order. Thread-safe. */
#pragma once

#include "coll/call.h"

void tw_parcels_start(void);
void tw_parcels_stop(void);

/* The key names the circle. Both sides give the same size, which may be 0 or span many messages. */
void tw_parcel_send(uint64_t key, struct tw_call call, int pe, const void *data, size_t bytes);
void tw_parcel_receive(uint64_t key, struct tw_call call, int pe, void *data, size_t bytes);
