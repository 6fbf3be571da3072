/* Sends. A short message goes whole while there is credit for it. Any other is offered, and then either
 * fetched by its receiver, if it is symmetric, or streamed in letters. */
#pragma once

#include "trigger/request.h"

/* Whom a message is for, or may come from. Only messages with the same key meet. */
struct tw_address {
    const struct tw_group *group;
    uint64_t key, tag, ignore;
    int rank; /* in the group; for a receive, perhaps SHMEMX_ANY_PE */
};

/* With the engine's lock. NULL if there is no memory. */
struct tw_request *tw_send_new(struct tw_address to, const struct tw_vector *source);

/* From any thread, for a letter that accepts an offer. False if it is malformed. */
bool tw_send_accept(int from, const struct tw_letter *letter);
