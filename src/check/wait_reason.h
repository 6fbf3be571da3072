/* What a call waits for. It is recorded as the call starts, and formatted only if the call blocks. */
#pragma once

#include "check/arguments.h"

#include <stdio.h>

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

/* The same in words, which are equal on PEs that wait for the same thing. An address in them is named only if
 * they are printed, by the PE that reports. */
struct tw_wait_text {
    char before[104], after[96];
    uint32_t has_address, segment;
    uint64_t offset;
};

/* On the blocked thread. */
void tw_wait_reason_format(const struct tw_wait_reason *reason, struct tw_wait_text *text);

void tw_wait_text_print(const struct tw_wait_text *text, FILE *stream);
