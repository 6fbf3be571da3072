/* All that Twill needs from whoever started the job, over PMIx or else PMI-1. A program started without a
 * launcher is a job of one PE. Not thread-safe, except for tw_launcher_get and the abort calls. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Connects on the first call of the process. Ends the job if it was started wrongly. */
void tw_launcher_connect(int *pe, int *pes);

/* Whether it is known to run all PEs on one machine. */
bool tw_launcher_is_local(void);

/* Whether another library may use or close the connection once OpenSHMEM is initialised. */
bool tw_launcher_may_be_shared(void);

/* The launcher's store. A value is not empty, and is published by the next fence, whose number put returns.
 * From then until finalize any PE can get it. A name has letters, digits and dots, and is put at most once
 * for a fence. A get may be a round trip to the launcher. */
enum { TW_LAUNCHER_NAME_BYTES = 16 };
unsigned tw_launcher_put(const char *name, const void *value, size_t bytes);
void tw_launcher_fence(void);
void tw_launcher_get(unsigned fence, int pe, const char *name, void *value, size_t bytes);

/* Totals since the process began. The bytes are those of values. */
struct tw_launcher_counts {
    uint64_t fences, puts, gets, bytes_put, bytes_got;
};
struct tw_launcher_counts tw_launcher_counts(void);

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
