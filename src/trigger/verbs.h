/* What a program does with its requests and counters. Each function takes the engine's lock as it needs, and
 * gives 0 or an SHMEMX_ error. Thread-safe. */
#pragma once

#include "trigger/receive.h"

/* Makes a new request the program's: it holds the context, which may be NULL, and the team. */
void tw_verb_adopt(struct tw_request *request, struct tw_context *context, struct tw_team *team);

/* With no counter, it starts now. */
int tw_verb_start(struct tw_request *request, struct tw_counter *counter, uint64_t threshold);
int tw_verb_notify(struct tw_request *request, struct tw_counter *counter, int pe);
int tw_verb_cancel(struct tw_request *request);
int tw_verb_free(struct tw_request *request);

/* Once it is idle, its status may be read. */
bool tw_verb_test(struct tw_request *request);
void tw_verb_wait(struct tw_request *request);

/* A whole send or receive. With a message that was claimed, the address does not matter. */
int tw_verb_exchange(bool sending, struct tw_address address, struct tw_message *claimed,
                     const struct tw_vector *data, shmemx_status_t *status);
struct tw_message *tw_verb_probe(struct tw_address from, shmemx_status_t *status);

/* Whatever a value that these have seen was to fire has started by the time they return. */
void tw_verb_add(struct tw_counter *counter, uint64_t amount, int pe);
uint64_t tw_verb_read(struct tw_counter *counter);
void tw_verb_await(struct tw_counter *counter, uint64_t threshold);
