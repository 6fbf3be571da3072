/* Polling and sleeping. The sleeper waits in the kernel without the transport's lock and without calling the
 * provider, so it never takes a completion from under a poller. */
#pragma once

#include <stdbool.h>

void tw_sleeper_open(void);
void tw_sleeper_close(void);

/* Lets go of the transport's lock after a post. Wakes the sleeper if there is a backlog, or if `work` says
 * that something may be due that no traffic will announce. */
void tw_sleeper_unlock(bool work);
