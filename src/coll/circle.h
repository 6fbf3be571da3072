/* A circle's shape, and the steps that all the collectives are made of.
 *
 * Members that are neighbours are each other's locals, and meet on a board. The first local is their leader.
 * Leaders exchange parcels; "host" here means the locals of one leader. One thread at a time uses a circle.
 */
#pragma once

#include "coll/board.h"
#include "coll/combine.h"
#include "coll/parcel.h"
#include "job/group.h"

/* Up to this size data travels in parcels. Beyond it, a handshake and a transfer cost less than the copies.
 */
enum { TW_EAGER_BYTES = 128 << 10 };

struct tw_circle {
    struct tw_board *board; /* NULL with one local */
    uint64_t step;
    int locals, local; /* how many, and which is this PE */
    int hosts, host;
    struct tw_call call; /* the one in progress */
    struct labelled {
        const char *routine;
        uint64_t digest;
    } labelled[2]; /* what each of our notes says already */
    struct tw_group group;
    uint64_t key, children, unsynced;
    int *local_ranks, *leader_ranks;
    int *host_of; /* by rank */
};

/* Every member calls it, with one key that no other circle has had. It does not communicate. */
struct tw_circle *tw_circle_create(const struct tw_group *group, uint64_t key);
void tw_circle_destroy(struct tw_circle *circle);

/* A key for a new circle, the same on all members that ask in the same order. */
uint64_t tw_circle_next_key(struct tw_circle *circle);

/* Shows up to TW_NOTE_BYTES to the locals, and waits for them all. */
void tw_circle_meet(struct tw_circle *circle, const void *data, size_t bytes);

/* A meeting with nothing to show, in two halves, so that private work can hide the time that flags travel. */
void tw_circle_arrive(struct tw_circle *circle);
void tw_circle_await(struct tw_circle *circle);

/* What a local showed at the last meeting. Needs a board. */
TW_INLINE const void *tw_circle_shown(const struct tw_circle *circle, int local)
{
    return circle->board->notes[local][circle->step & 1].data;
}

TW_INLINE int tw_circle_local_pe(const struct tw_circle *circle, int local)
{
    return tw_group_pe(&circle->group, circle->local_ranks[local]);
}

TW_INLINE int tw_circle_leader_pe(const struct tw_circle *circle, int host)
{
    return tw_group_pe(&circle->group, circle->leader_ranks[host]);
}

TW_INLINE void tw_circle_send(struct tw_circle *circle, int pe, const void *data, size_t bytes)
{
    tw_parcel_send(circle->key, circle->call, pe, data, bytes);
}

TW_INLINE void tw_circle_receive(struct tw_circle *circle, int pe, void *data, size_t bytes)
{
    tw_parcel_receive(circle->key, circle->call, pe, data, bytes);
}

/* Bulk data goes straight into the symmetric dest of another host's leader, which must be known to have
 * entered the call. When the puts are ended their sources are free, and that leader's wait for them ends. */
void tw_circle_put(int pe, void *dest, const void *data, size_t bytes);
void tw_circle_end_puts(struct tw_circle *circle, int pe);
TW_INLINE void tw_circle_await_puts(struct tw_circle *circle, int pe)
{
    tw_circle_receive(circle, pe, NULL, 0);
}

/* The same put, from a leader that is being put to as well. It takes in what has come between slices, for a
 * socket that is left unread slows its sender down. */
void tw_circle_trade(int pe, void *dest, const void *data, size_t bytes);

/* An element-wise operation on `count` elements of `width` bytes. */
struct tw_fold {
    tw_combine_fn *combine;
    size_t count, width;
};

/* Among leaders only: folds their private data, giving each the same bits, in O(log hosts) steps. The result
 * may be the source. */
void tw_circle_fold_hosts(struct tw_circle *circle, void *result, const void *source, struct tw_fold fold);

/* The same among all members, for little data. The result may be the source. It synchronises them. */
void tw_circle_fold(struct tw_circle *circle, void *result, const void *source, struct tw_fold fold);

/* Returns once all members have called it. */
void tw_circle_sync(struct tw_circle *circle);

/* A sync, as a call of its own. */
TW_INLINE void tw_circle_sync_as(struct tw_circle *circle, struct tw_call call)
{
    circle->call = call;
    tw_circle_sync(circle);
}

/* A call that tells every member whether all of them said yes. */
bool tw_circle_agree(struct tw_circle *circle, struct tw_call call, bool yes);
