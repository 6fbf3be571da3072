/* All that Twill needs from whoever started the job, over PMIx or else PMI-1. A program started without a
 * launcher is a job of one PE. Not thread-safe, except for tw_launcher_get and the abort calls. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Connects on the first call of the process. Ends the job if it was started wrongly. */
void tw_launcher_connect(int *pe, int *pes);

/* The launcher's store, in a job of more than one PE. A PE puts a key at most once in its process's life, and
 * the value is not empty. Once all PEs have passed the next fence, any of them can get it, at any time.
 * A key has letters, digits and dots, and fits in TW_LAUNCHER_KEY_BYTES. */
enum { TW_LAUNCHER_KEY_BYTES = 32 };
void tw_launcher_put(const char *key, const void *value, size_t bytes);
void tw_launcher_fence(void);
void tw_launcher_get(int pe, const char *key, void *value, size_t bytes);

/* Collective and synchronising: gives every PE's bytes, in order. */
void tw_launcher_allgather(const void *mine, size_t bytes, void *all);

/* Tells oshrun whether other PEs depend on this one: true from initialisation until finalize, or until
 * every PE has agreed to a global exit. */
void tw_launcher_set_needed(bool needed);

/* Disconnects as the process exits normally. Does nothing if it never connected. */
void tw_launcher_disconnect(void);

/* Ends the whole job with status 1. However many PEs call it, one line should reach standard error.
 * It works before tw_launcher_connect too. */
_Noreturn void tw_launcher_fail(const char *line);

/* The last resort of a global exit: ends the whole job with this status. */
_Noreturn void tw_launcher_abort(int status);
