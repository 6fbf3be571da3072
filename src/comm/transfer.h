/* Operations that the fabric carries out itself, outside any batch, under their lane's fence and quiet.
 * Thread-safe. */
#pragma once

#include "comm/lane.h"
#include "transport/net.h"

enum tw_transfer_kind { TW_TRANSFER_PUT, TW_TRANSFER_GET, TW_TRANSFER_ATOMIC };

struct tw_transfer {
    enum tw_transfer_kind kind;
    int pe;
    struct tw_symaddr place;
    const struct iovec *local;
    size_t pieces;
    struct tw_net_atomic atomic;
    /* If its width is not 0, this is executed at signal_place once a put has landed. */
    struct tw_atomic signal;
    struct tw_symaddr signal_place;
};

/* If blocking, it returns once the local memory is free or filled. */
void tw_transfer(struct tw_lane *lane, const struct tw_transfer *transfer, bool blocking);

/* A blocking get that has nothing to follow, and so needs no lane. */
void tw_transfer_fetch(void *dest, struct tw_symaddr source, size_t bytes, int pe);

/* For a caller with a `done` callback of its own: admit and post, which may wait, and retire in the callback.
 * The atomic is read only for that kind. */
void tw_transfer_admit(struct tw_lane *lane, int pe);
enum tw_net_posted tw_transfer_post(enum tw_transfer_kind kind, const struct tw_net_transfer *posting,
                                    const struct tw_net_atomic *atomic);
void tw_transfer_retire(struct tw_lane *lane, int pe, bool put);

struct tw_net_atomic tw_atomic_for_fabric(const struct tw_atomic *atomic, void *result);
