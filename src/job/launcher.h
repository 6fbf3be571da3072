/* All that Twill needs from whoever started the job. Only launcher.c knows that this is PMIx.
 * A program started without a launcher is a job of one PE. Not thread-safe, except for the abort calls. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Connects on the first call of the process. Ends the job if it was started wrongly. */
void tw_launcher_connect(int *pe, int *pes);

/* Collective and synchronising: gives every PE's bytes, in order. */
void tw_launcher_allgather(const void *mine, size_t bytes, void *all);

/* Tells oshrun whether other PEs depend on this one: true from initialisation until finalize, or until
 * every PE has agreed to a global exit. */
void tw_launcher_set_needed(bool needed);

/* Says goodbye as the process exits in good order. Does nothing if it never connected. */
void tw_launcher_disconnect(void);

/* Ends the whole job with status 1. However many PEs call it, one line should reach standard error.
 * It works before tw_launcher_connect too. */
_Noreturn void tw_launcher_fail(const char *line);

/* The last resort of a global exit: ends the whole job with this status. */
_Noreturn void tw_launcher_abort(int status);
