/* Fragments that the provider moves by RMA. Under the endpoint's lock. */
#pragma once

#include "transport/fragment.h"

/* A write or a read, with no local memory yet. It ends in tw_fragment_complete, after a flush if a write
 * needs one. */
struct tw_fragment *tw_rma_new(bool write, struct tw_connection *connection, uint64_t address, uint64_t key);

/* Call before it starts. A target that serves RMA in its polls sees no completion for it, so its timed sleeps
 * would grow while it is busy. This sends it a message, unless one has just gone with another fragment. */
void tw_rma_keep_target_awake(const struct tw_fragment *fragment);

/* The alignment that its addresses and lengths need, and whether they have it. */
size_t tw_rma_alignment(const struct tw_fragment *fragment);
bool tw_rma_is_aligned(const struct tw_fragment *fragment);
