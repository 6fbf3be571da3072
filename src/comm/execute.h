/* The target's side of a batch. It trusts nothing in the message, and touches only the segments it is given.
 */
#pragma once

#include "memory/map.h"

struct tw_execution {
    const struct tw_segment *segments;
    int origin;
    bool (*dispatch)(int origin, size_t id, const void *message, size_t bytes); /* false if it is malformed */
    char *reply; /* takes exactly reply_bytes of fetched data */
    size_t reply_bytes;
};

/* Executes the 8-byte aligned records in order. False at the first that is malformed or out of range. */
bool tw_execute(struct tw_execution execution, const void *records, size_t bytes);
