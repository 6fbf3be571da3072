/* Receives, and the matching of messages to them. A message takes the earliest posted receive that fits it,
 * and a receive the earliest message. Matching has a lock of its own, so that it runs in the fabric's
 * callbacks and data goes straight to its buffer. */
#pragma once

#include "trigger/send.h"

/* A message that came before its receive. */
struct tw_message;

void tw_receives_start(void);
void tw_receives_stop(void);

/* With the engine's lock. NULL if there is no memory. */
struct tw_request *tw_receive_new(struct tw_address from, const struct tw_vector *dest);

/* Thread-safe. Sets the first matching message aside, or gives NULL. */
struct tw_message *tw_receive_claim(struct tw_address from, shmemx_status_t *status);

/* With the engine's lock. Runs an idle receive on that message. False if it is not one that was set aside. */
bool tw_receive_run_claimed(struct tw_request *request, struct tw_message *message);

/* From any thread, one at a time for each sender, for the letters that bring a message or its data. False if
 * it is malformed. */
bool tw_receive_accept(int from, const struct tw_letter *letter, const char *data, size_t bytes);
