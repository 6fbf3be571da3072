/* Executes a batch's records. It trusts nothing in the message, and touches only the segments it is given. */
#pragma once

#include "memory/map.h"

struct tw_execution {
    const struct tw_segment *segments; /* TW_SEGMENTS for each node rank */
    size_t ranks;
    bool *written; /* by node rank: set for each whose memory a record may have changed */
    int origin;
    unsigned stream;
    /* Takes an active message, and returns false if it is malformed. */
    bool (*dispatch)(const struct tw_execution *execution, unsigned rank, size_t id, const void *message,
                     size_t bytes);
    char *reply; /* takes exactly reply_bytes of fetched data */
    size_t reply_bytes;
};

/* Executes the 8-byte aligned records in order. False at the first that is malformed or out of range. */
bool tw_execute(const struct tw_execution *execution, const void *records, size_t bytes);
