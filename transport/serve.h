/* Progress while the transport opens and closes, when no layer above polls. For the thread that does that,
 * without the endpoint's lock. */
#pragma once

/* One poll, and a short sleep if there was nothing to do. */
void tw_serve_once(void);

/* Between these a thread polls, so that the caller may block in the launcher while peers await replies. */
void tw_serve_begin(void);
void tw_serve_end(void);
