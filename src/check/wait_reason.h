/* What a call waits for. It is recorded as the call starts, and formatted only if the call blocks. */
#pragma once

#include "check/arguments.h"

struct tw_wait_reason {
    enum {
        TW_REASON_NONE,
        TW_REASON_PE,
        TW_REASON_WORDS,
        TW_REASON_LOCK,
        TW_REASON_GROUP,
        TW_REASON_EVENT
    } kind;
    int pe;
    struct tw_checked_wait wait;
    const void *address; /* of the lock, or of an active set's pSync */
    const struct tw_group *group;
    const char *text; /* describes an event, with `number` */
    uint64_t number;
};

/* On the blocked thread. Addresses are printed as segment offsets, so PEs that wait for the same thing get
 * the same text. */
void tw_wait_reason_format(const struct tw_wait_reason *reason, char *text, size_t capacity);
