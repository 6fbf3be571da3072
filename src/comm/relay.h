/* The receiver's side of a batch. It executes the records for its neighbours as well as its own, since it
 * maps their memory, and wakes their waiters. It passes their active messages on through their queues.
 *
 * A message that finds its queue full waits in a backlog for its origin and stream. So do the later messages
 * and the replies of that stream, so a reply still says that every earlier message has arrived. Puts, gets
 * and atomics do not wait. A backlog holds no more than the senders' protocols let them have outstanding.
 *
 * Private to src/comm. Nothing here waits. Every function needs the progress lock, unless it says otherwise.
 */
#pragma once

#include "comm/wire.h"

/* Without the lock, before the fabric opens. */
void tw_relay_start(void);

/* Executes the body of a batch, and replies if it asks for that. False if it is malformed. */
bool tw_relay_execute(int origin, const struct tw_header *header, size_t body_bytes);

/* Retries the backlogs, and says whether anything moved. */
bool tw_relay_progress(void);

/* Without the lock. */
bool tw_relay_has_backlog(void);

/* Without the lock. Leave says that this PE awaits no more messages. It is needed as a relay until all of its
 * neighbours have said so too, since the last barrier's messages for them may still come through it. */
void tw_relay_leave(void);
bool tw_relay_is_needed(void);

/* The first comes once it is not needed, before the fabric closes. Messages for neighbours are dropped from
 * then on. The second comes after the fabric has closed. */
void tw_relay_stop_forwarding(void);
void tw_relay_stop(void);
