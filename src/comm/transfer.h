/* Operations that the fabric carries out itself, outside any batch, under their lane's fence and quiet.
 * Thread-safe. */
#pragma once

#include "comm/lane.h"
#include "transport/net.h"

enum tw_transfer_kind { TW_TRANSFER_PUT, TW_TRANSFER_GET, TW_TRANSFER_ATOMIC };

struct tw_transfer {
    enum tw_transfer_kind kind;
    int pe;
    struct tw_place place;
    const struct iovec *local;
    size_t pieces;
    struct tw_net_atomic atomic;
    /* If its width is not 0, this is executed at signal_place once a put has landed. */
    struct tw_atomic signal;
    struct tw_place signal_place;
};

/* If blocking, it returns once the local memory is free or filled. */
void tw_transfer(struct tw_lane *lane, const struct tw_transfer *transfer, bool blocking);

/* For a caller that posts to the fabric itself: admit, which may wait, before each post, and retire in its
 * `done` callback, saying whether a quiet still needs a reply to be sure of it. */
void tw_transfer_admit(struct tw_lane *lane, int pe);
void tw_transfer_retire(struct tw_lane *lane, int pe, bool unconfirmed);

struct tw_net_atomic tw_atomic_for_fabric(const struct tw_atomic *atomic, void *result);
