/* Fragments that the provider moves by RMA. Under the endpoint's lock. */
#pragma once

#include "transport/fragment.h"

/* A write or a read, with no local memory yet. It ends in tw_fragment_complete, after a flush if a write
 * needs one. */
struct tw_fragment *tw_rma_new(bool write, struct tw_connection *connection, uint64_t address, uint64_t key);

/* The alignment that its addresses and lengths need, and whether they have it. */
size_t tw_rma_alignment(const struct tw_fragment *fragment);
bool tw_rma_is_aligned(const struct tw_fragment *fragment);
