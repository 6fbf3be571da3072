/* Sleeping until there is traffic. The sleeping thread waits in the kernel without the endpoint's lock and
 * reads no completions, so other threads can poll and post meanwhile. */
#pragma once

#include <stdbool.h>

void tw_sleeper_open(void);
void tw_sleeper_close(void);

/* Releases the endpoint's lock after a post. Wakes the sleeping thread if there is a backlog, or if
 * `poll_due` says that the next poll may have work that no traffic will announce. */
void tw_sleeper_unlock(bool poll_due);

/* Counts what is awaited that no completion entry will announce, such as a counter. Meanwhile sleeps are
 * short. With the endpoint's lock. */
void tw_sleeper_count_unannounced(int change);
bool tw_sleeper_awaits_unannounced(void);

/* Around a poll, with the endpoint's lock. The second releases it. */
void tw_sleeper_begin_poll(void);
void tw_sleeper_end_poll(bool moved);
