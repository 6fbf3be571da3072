#include "comm/transfer.h"

#include "base/error.h"
#include "comm/fabric.h"
#include "comm/wait.h"

#include <stdlib.h>

/* This bounds the signals that may need an urgent buffer. */
enum { TRANSFERS_PER_LINK = 128 };

struct flight {
    struct tw_lane *lane;
    struct tw_transfer transfer;
    atomic_int owners; /* the fabric, and a caller that blocks */
};

static void send_signal(const struct tw_transfer *transfer)
{
    struct tw_header *header = tw_net_buffer(transfer->pe, true);
    *header = (struct tw_header){ .kind = TW_MESSAGE_BATCH };
    tw_atomic_record(header + 1, transfer->signal_place, &transfer->signal, false);
    tw_fabric_send(transfer->pe, header, sizeof *header + tw_atomic_record_bytes(transfer->signal.op));
}

static void release(struct flight *flight)
{
    if (atomic_fetch_sub_explicit(&flight->owners, 1, memory_order_acq_rel) == 1)
        free(flight);
}

/* What is unconfirmed makes the next quiet ask for a reply. */
static void retire(struct tw_lane *lane, int pe, bool unconfirmed)
{
    struct tw_link *link = &lane->links[pe];
    tw_lock(&lane->lock);
    link->landed |= unconfirmed;
    atomic_fetch_sub_explicit(&link->transfers, 1, memory_order_release);
    tw_unlock(&lane->lock);
}

void tw_transfer_retire(struct tw_lane *lane, int pe, bool put)
{
    retire(lane, pe, put && !tw_fabric.traits->puts_arrive);
}

static void finish(void *argument)
{
    struct flight *flight = argument;
    const struct tw_transfer *transfer = &flight->transfer;
    if (transfer->signal.width) {
        send_signal(transfer);
        retire(flight->lane, transfer->pe, true);
    } else {
        tw_transfer_retire(flight->lane, transfer->pe, transfer->kind == TW_TRANSFER_PUT);
    }
    release(flight);
}

/* Counts the transfer in, once nothing that a fence put before it can still be on its way. */
void tw_transfer_admit(struct tw_lane *lane, int pe)
{
    struct tw_link *link = &lane->links[pe];
    struct tw_waiter waiter = tw_fabric_waiter();
    for (tw_lock(&lane->lock);; tw_lock(&lane->lock)) {
        tw_lane_catch_up_with_fence(lane, link);
        unsigned epoch = link->epoch;
        bool must_confirm = link->fenced;
        if (!must_confirm && !link->drainers && atomic_load(&link->transfers) < TRANSFERS_PER_LINK)
            break;
        tw_unlock(&lane->lock);
        if (!must_confirm) {
            tw_wait_pause(&waiter);
            continue;
        }
        tw_lane_await(lane, pe, tw_lane_ask(lane, pe));
        tw_lock(&lane->lock);
        link->fenced &= link->epoch != epoch;
        /* Go on regardless of later fences, which another thread could issue for ever. */
        if (!link->drainers)
            break;
        tw_unlock(&lane->lock);
    }
    atomic_fetch_add(&link->transfers, 1);
    tw_lane_touch(lane, pe);
    tw_unlock(&lane->lock);
}

enum tw_net_posted tw_transfer_post(enum tw_transfer_kind kind, const struct tw_net_transfer *posting,
                                    const struct tw_net_atomic *atomic)
{
    for (struct tw_waiter waiter = tw_fabric_waiter();; tw_wait_pause(&waiter)) {
        enum tw_net_posted posted = kind == TW_TRANSFER_PUT   ? tw_net_put(posting)
                                    : kind == TW_TRANSFER_GET ? tw_net_get(posting)
                                                              : tw_net_atomic(posting, atomic);
        if (posted != TW_NET_RETRY)
            return posted;
    }
}

void tw_transfer(struct tw_lane *lane, const struct tw_transfer *transfer, bool blocking)
{
    tw_transfer_admit(lane, transfer->pe);
    struct flight *flight = tw_malloc(sizeof *flight);
    *flight = (struct flight){ lane, *transfer, 2 };
    struct tw_net_transfer posting = { .peer = transfer->pe,
                                       .segment = transfer->place.segment,
                                       .offset = transfer->place.offset,
                                       .local = transfer->local,
                                       .pieces = transfer->pieces,
                                       .done = finish,
                                       .argument = flight };
    enum tw_net_posted posted = tw_transfer_post(transfer->kind, &posting, &transfer->atomic);

    struct tw_waiter waiter = tw_fabric_waiter();
    blocking &= posted == TW_NET_POSTED || transfer->kind != TW_TRANSFER_PUT;
    while (blocking && atomic_load_explicit(&flight->owners, memory_order_acquire) == 2)
        tw_wait_pause(&waiter);
    release(flight);
}

/* The release pairs with the acquire in tw_transfer_fetch. */
static void raise_flag(void *flag) { atomic_store_explicit((atomic_bool *)flag, true, memory_order_release); }

void tw_transfer_fetch(void *dest, struct tw_symaddr source, size_t bytes, int pe)
{
    atomic_bool landed = false;
    struct tw_net_transfer posting = { .peer = pe,
                                       .segment = source.segment,
                                       .offset = source.offset,
                                       .local = &(struct iovec){ dest, bytes },
                                       .pieces = 1,
                                       .done = raise_flag,
                                       .argument = &landed };
    tw_transfer_post(TW_TRANSFER_GET, &posting, NULL);
    for (struct tw_waiter waiter = tw_fabric_waiter(); !atomic_load_explicit(&landed, memory_order_acquire);)
        tw_wait_pause(&waiter);
}
