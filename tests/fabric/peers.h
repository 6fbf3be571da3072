/* A job of forked processes that drive net.h directly, with no launcher and no OpenSHMEM above it.
 * Everything here is for a peer's main thread. */
#pragma once

#include "base/error.h"
#include "transport/net.h"

#include <stdatomic.h>

#define REQUIRE(condition) ((condition) ? (void)0 : tw_fatal("%s:%d: %s", __FILE__, __LINE__, #condition))

enum { HEAP, CONSTANTS };
enum { PEER_LIMIT = 128, HEAP_BYTES = 12 << 20, CONSTANT_BYTES = 1 << 17 };

struct peers {
    int self, count;
    const struct tw_net_traits *traits;
    struct tw_net_config config;
    unsigned char *heap, *constants;
    void (*deliver)(int peer, const void *message, size_t bytes);
};
extern struct peers peers;

/* Runs body in each of `count` processes, between open and close. Gives the first bad exit status, or 0.
 * SHMEM_PROVIDER, SHMEM_ATOMICS and SHMEM_PEER_TIMEOUT are respected. With TWILL_TEST_NAMESPACES=PATH the
 * peers alternate between the network namespaces PATH0 and PATH1. */
int peers_run(int count, void (*body)(void));

/* Opens the transport and exposes both spaces. peers_run does it the first time. */
void peers_open(void);

/* One poll, and a short sleep if there was nothing to do. */
void peers_step(void);

/* Returns once all have come and every message sent before has been delivered. */
void peers_barrier(void);

/* Messages of no bytes are the barrier's. */
void peers_send(int peer, const void *message, size_t bytes);

/* A `done` callback that adds 1 to the atomic_int at its argument. */
void peers_count(void *counter);
void peers_await(atomic_int *counter, int value);

/* Puts or gets a vector, and waits until that is done. */
void peers_move(bool put, int peer, unsigned space, size_t offset, const struct iovec *local, size_t pieces);

/* What byte `at` of that peer's constants holds. */
unsigned char peers_pattern(int peer, size_t at);
