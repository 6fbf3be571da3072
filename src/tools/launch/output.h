/* Forwards what the PEs write, a whole line at a time. It has a thread of its own, so that a reader who
 * stalls holds up the PEs' writes but not the supervision of the job. Call from the main thread. */
#pragma once

#include "options.h"

#include <stdbool.h>

/* Also creates the files that the options ask for. */
void tw_output_start(const struct tw_options *options);

/* Makes the descriptors that become a PE's standard output and error. The caller closes them. */
void tw_output_connect(int pe, int *out, int *error);

/* Once no writer is left: forwards the rest, then last_line unless it is NULL. Returns a descriptor
 * that becomes readable when that is done. */
int tw_output_finish(const char *last_line);

/* Stops waiting for a reader who has stalled. The last line is still written if that will not block. */
void tw_output_abandon(void);

/* Whether output was lost, other than to a reader who left. */
bool tw_output_failed(void);
