/* Passes descriptors among the neighbours over Unix sockets, which works across user, PID and mount
 * namespaces.
 *
 * The neighbours form a ring, and each forwards what its predecessor sends. So a PE holds three sockets and
 * one neighbour's descriptors at a time, and the kernel's count of descriptors in flight, which it limits for
 * each user, grows only with the number of neighbours.
 *
 * Any process in the network namespace can connect to an abstract socket. Each end of a connection must
 * therefore send its secret before a descriptor passes. Not thread-safe. */
#pragma once

#include <stdint.h>

enum { TW_EXCHANGE_FILES = 4 };

/* Random. It reaches the two adjacent neighbours through the launcher, so only the job knows the secret. */
struct tw_exchange_address {
    uint64_t name, secret[2];
};

/* Starts to listen. */
void tw_exchange_open(struct tw_exchange_address *own);

/* Stops listening, on a PE that has no other neighbour. */
void tw_exchange_close(void);

/* Collective among the neighbours. Sends up to TW_EXCHANGE_FILES descriptors, and calls take with those of
 * each other neighbour, which are closed when it returns. Stops listening. A failure ends the job. */
void tw_exchange_run(const struct tw_exchange_address *previous, const struct tw_exchange_address *next,
                     const int *files, int count, void (*take)(int pe, const int *files, int count));

/* The adjacent neighbours. */
int tw_exchange_previous_pe(void);
int tw_exchange_next_pe(void);
