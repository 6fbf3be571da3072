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

/* Opens the transport and exposes both segments. peers_run does it the first time. */
void peers_open(void);

/* One poll, and a short sleep if there was nothing to do. */
void peers_step(void);

/* Returns once all have come and every message sent before has been delivered. */
void peers_barrier(void);

/* Messages of no bytes are the barrier's. */
void peers_send(int peer, const void *message, size_t bytes);

/* Counts the fragments that were posted with it, and those of them that are done. */
struct counter {
    struct tw_net_completion completion;
    int posted;
    atomic_int done;
};
#define COUNTER ((struct counter){ .completion.done = peers_count })
void peers_count(struct tw_net_completion *completion);

/* Polls until every fragment is done. */
void peers_await(struct counter *counter);

/* Posts one fragment of a put or a get, and counts it. */
enum tw_net_posted peers_try(bool put, struct tw_net_target target, struct tw_iov_cursor *local,
                             struct counter *counter);

/* Posts all of them, polling if need be. Says whether the source of a put is free already. */
bool peers_post(bool put, struct tw_net_target target, const struct iovec *local, size_t pieces,
                struct counter *counter);

/* Puts or gets a vector, and waits until that is done. */
void peers_move(bool put, int peer, unsigned segment, size_t offset, const struct iovec *local,
                size_t pieces);

/* What byte `at` of that peer's constants holds. */
unsigned char peers_pattern(int peer, size_t at);
