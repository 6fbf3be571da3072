/* Lanes carry operations to PEs that are no neighbours. Contexts share a fixed number of them, so memory does
 * not grow with contexts. A lane has a link to each PE, and a link has at most one open batch.
 *
 * The lane's lock guards all of it but the atomics. Nobody waits or polls while holding that lock, so the
 * fabric's callbacks may take it. */
#pragma once

#include "base/sleep.h"
#include "comm/wire.h"

enum { TW_LANES = 16, TW_DEFAULT_LANE = 0, TW_LIBRARY_LANE = 1, TW_RECEIPTS = 256 };

/* The size of a staged batch. A record of more than half of it is not staged if that can be helped. */
enum { TW_STAGE_BYTES = 8192 };

/* Where fetched data goes. */
struct tw_landing {
    char *dest;
    ptrdiff_t stride;
    uint32_t bytes, count;
};

/* The landings of one batch, kept until its reply. */
struct tw_receipt {
    struct tw_landing *landings;
    uint32_t count, capacity, bytes;
    int pe; /* -1 while free */
};

struct tw_link {
    char *cursor, *limit;       /* the room left in the open batch; equal if there is none */
    struct tw_receipt *receipt; /* of the open batch, if it fetches */
    unsigned epoch;             /* the lane's, at this link's last operation */
    char *batch;
    bool staged;  /* the batch is in a small private buffer, not yet in one of the fabric's */
    bool touched; /* it is in the lane's list of what a quiet must look at */
    bool landed;  /* a transfer has ended that only a later reply can vouch for */
    bool fenced;  /* something before the last fence may not have arrived */
    uint8_t receipts;
    unsigned open_index;
    unsigned drainers; /* threads that wait for the transfers to end, and keep new ones out */
    atomic_uint transfers;
    uint64_t issued, asked; /* serials: of the last batch opened, and of the last that wants a reply */
    _Atomic uint64_t answered;
};

struct tw_lane {
    _Alignas(TW_CACHE_LINE) struct tw_lock lock;
    atomic_uint epoch; /* counts fences */
    bool send_now;     /* the batch being written is not to be held */
    struct tw_link *links;
    int *open, *touched; /* lists of PEs */
    unsigned open_count, unstaged_count;
    atomic_uint touched_count;
    atomic_uint sessions;
    unsigned contexts; /* guarded by the contexts' own lock */
    uint64_t lone_ns;  /* when an operation last left alone */
    struct tw_receipt *receipts;
    uint8_t free_receipts[TW_RECEIPTS];
    unsigned free_receipt_count;
};
extern struct tw_lane tw_lanes[TW_LANES] TW_HIDDEN;

/* Gives a lane its memory, unless it has some. */
void tw_lane_prepare(struct tw_lane *lane);
void tw_lanes_stop(void);

/* With the lock held. Those that may wait release it meanwhile. */
void tw_lane_touch(struct tw_lane *lane, int pe);
void tw_lane_make_room(struct tw_lane *lane, int pe, size_t bytes, size_t reply_bytes); /* may wait */
void tw_lane_catch_up_with_fence(struct tw_lane *lane, struct tw_link *link);           /* may wait */
void tw_lane_drain(struct tw_lane *lane, struct tw_link *link);                         /* may wait */
bool tw_lane_try_send(struct tw_lane *lane, int pe, bool ask);
void tw_lane_grow_receipt(struct tw_receipt *receipt);

/* Sends the lane's batches, as far as there are buffers. With the lock held. */
void tw_lane_send_all(struct tw_lane *lane);

/* Sends every lane's batches, and returns their size. An impatient caller skips the lanes that are locked. */
size_t tw_lanes_flush(bool patient);
bool tw_lanes_hold_batches(void);

/* Takes in the reply to a batch. False if it is malformed. */
bool tw_lane_accept_reply(int pe, const struct tw_header *header, const char *data, size_t bytes);

/* Returns once all that was issued to a PE is bound to be executed before any later message. */
void tw_lane_push(struct tw_lane *lane, int pe);

/* Whether all that was issued to a PE has been executed, and no batch for any other is waiting to leave. */
bool tw_lane_is_clear(struct tw_lane *lane, int pe);

/* A quiet that leaves one PE out. */
void tw_lane_quiet_but(struct tw_lane *lane, int pe);

/* Gets a reply on its way that vouches for all that was issued to a PE, and returns its serial. */
uint64_t tw_lane_ask(struct tw_lane *lane, int pe);
void tw_lane_await(struct tw_lane *lane, int pe, uint64_t serial);

/* The same, but leaving out the transfers that have not yet ended, so as not to wait for them. */
uint64_t tw_lane_ask_now(struct tw_lane *lane, int pe);

/* If set, runs after each reply, as a mail handler does. */
extern void (*_Atomic tw_reply_observer)(void) TW_HIDDEN;

/* The acquire pairs with the release in tw_lane_accept_reply. */
TW_INLINE bool tw_lane_answered(struct tw_lane *lane, int pe, uint64_t serial)
{
    return atomic_load_explicit(&lane->links[pe].answered, memory_order_acquire) >= serial;
}

extern size_t tw_body_limit TW_HIDDEN; /* of a message, in bytes */

/* Locks the lane, and gives a link whose batch has room for a record of `bytes`, and whose reply has room for
 * `reply_bytes` more. The caller writes at the cursor, then calls tw_lane_end. */
TW_INLINE struct tw_link *tw_lane_begin(struct tw_lane *lane, int pe, size_t bytes, size_t reply_bytes)
{
    struct tw_link *link = &lane->links[pe];
    tw_lock(&lane->lock);
    if (tw_unlikely(link->epoch != atomic_load_explicit(&lane->epoch, memory_order_relaxed) ||
                    (uintptr_t)link->limit - (uintptr_t)link->cursor < bytes ||
                    (reply_bytes && (!link->receipt || link->receipt->bytes + reply_bytes > tw_body_limit))))
        tw_lane_make_room(lane, pe, bytes, reply_bytes);
    return link;
}

TW_INLINE void tw_link_expect(struct tw_link *link, struct tw_landing landing)
{
    struct tw_receipt *receipt = link->receipt;
    if (tw_unlikely(receipt->count == receipt->capacity))
        tw_lane_grow_receipt(receipt);
    receipt->landings[receipt->count++] = landing;
    receipt->bytes += landing.bytes * landing.count;
}

TW_INLINE void tw_lane_end(struct tw_lane *lane, struct tw_link *link, int pe, size_t bytes)
{
    link->cursor += bytes;
    if (tw_unlikely(lane->send_now))
        tw_lane_try_send(lane, pe, false);
    tw_unlock(&lane->lock);
}

/* Ends a fetching record, sends it, and waits for the reply. */
void tw_lane_end_and_await(struct tw_lane *lane, struct tw_link *link, int pe, size_t bytes);
