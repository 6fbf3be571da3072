/* The connection to a PMI-1 server. A message is a line of key=value words, and each request has one reply.
 * Flux's RFC 13 specifies it. The caller serialises its requests. */
#pragma once

#include "base/compiler.h"

#include <stdbool.h>
#include <stddef.h>

/* The longest line that MPICH's and Slurm's servers read, with its newline and terminator. */
enum { TW_PMI1_LINE_BYTES = 1024 };

struct tw_pmi1_reply {
    char line[2 * TW_PMI1_LINE_BYTES]; /* after a failure, what went wrong */
};

/* Each connects, or returns the reason why it cannot. The address is HOST:PORT. */
const char *tw_pmi1_adopt(int descriptor);
const char *tw_pmi1_dial(const char *address);

/* Adds the newline. A failure shows in the next receive. */
void tw_pmi1_send(const char *format, ...) TW_PRINTF(1, 2);

/* Whether a reply, or the end of the connection, arrives in this time. */
bool tw_pmi1_poll(int seconds);

/* Waits for a reply. False unless it has this command and reports success. */
bool tw_pmi1_receive(const char *command, struct tw_pmi1_reply *reply);

/* The value of a key, which ends at a blank, and its length. An absent key has length 0. */
const char *tw_pmi1_value(const struct tw_pmi1_reply *reply, const char *key, size_t *length);

/* The same as a number, or -1. */
int tw_pmi1_number(const struct tw_pmi1_reply *reply, const char *key);
