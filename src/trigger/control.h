/* What a program does with a request: start, arm, wait, cancel and free. Each function takes the progress
 * lock itself, unless it says otherwise, and an int result is 0 or an SHMEMX_ error. Thread-safe. */
#pragma once

#include "trigger/request.h"

/* With the lock. Makes a new request the program's: it holds the context, which may be NULL, and the team. */
void tw_control_adopt(struct tw_request *request, struct tw_context *context, struct tw_team *team);

/* With no counter, it starts now. */
int tw_control_start(struct tw_request *request, struct tw_counter *counter, uint64_t threshold);
int tw_control_offload(struct tw_request *request, struct tw_counter *counter, uint64_t threshold);
int tw_control_notify(struct tw_request *request, struct tw_counter *counter, int pe);
int tw_control_cancel(struct tw_request *request);
int tw_control_free(struct tw_request *request);

/* Once it is idle, its status may be read. */
bool tw_control_test(struct tw_request *request);
void tw_control_wait(struct tw_request *request);

/* How many requests have been offloaded since the process began, whoever fired them. */
uint64_t tw_control_offload_calls(void);
