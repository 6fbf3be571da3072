#include "transport/transfer.h"

#include "base/error.h"
#include "transport/arm.h"
#include "transport/atomic.h"
#include "transport/progress.h"
#include "transport/rendezvous.h"
#include "transport/rma.h"
#include "transport/spaces.h"

#include <stdlib.h>
#include <string.h>

enum { TRANSFER_LIMIT = 256, PEER_TRANSFER_LIMIT = 64, PEER_PIECE_LIMIT = 32, BULK_BITS = 16 };

struct load {
    unsigned transfers, waiting, pieces;
    unsigned stuck_round; /* when its oldest waiting transfer last could not start */
    uint32_t moved;
};

struct queue {
    struct tw_transfer *first, **end;
};

static struct {
    struct load total, *loads;
    struct queue waiting, finished;
    struct tw_transfer *spare;
    unsigned round;
} state;

static void append(struct queue *queue, struct tw_transfer *transfer)
{
    transfer->next = NULL;
    *queue->end = transfer;
    queue->end = &transfer->next;
}

static void unlink_at(struct queue *queue, struct tw_transfer **link)
{
    *link = (*link)->next;
    if (!*link)
        queue->end = link;
}

void tw_transfers_open(void)
{
    state = (__typeof__(state)){ .waiting.end = &state.waiting.first, .finished.end = &state.finished.first };
    state.loads = tw_calloc((size_t)tw_endpoint.config.peers, sizeof *state.loads);
}

void tw_transfers_close(void)
{
    for (struct tw_transfer *next; state.spare; state.spare = next) {
        next = state.spare->next;
        free(state.spare);
    }
    free(state.loads);
}

/* Gives the next stretch of at most `limit` bytes, which may be empty, and moves past it. */
static struct iovec step(struct tw_cursor *cursor, size_t limit)
{
    const struct iovec *piece = cursor->piece;
    struct iovec stretch = { piece->iov_base, TW_MIN(piece->iov_len - cursor->skip, limit) };
    if (cursor->skip)
        stretch.iov_base = (char *)piece->iov_base + cursor->skip;
    cursor->skip += stretch.iov_len;
    if (cursor->skip == piece->iov_len)
        *cursor = (struct tw_cursor){ piece + 1, 0 };
    return stretch;
}

void tw_cursor_gather(struct tw_cursor cursor, void *to, size_t bytes)
{
    for (size_t at = 0; at < bytes;) {
        struct iovec stretch = step(&cursor, bytes - at);
        if (stretch.iov_len)
            memcpy((char *)to + at, stretch.iov_base, stretch.iov_len);
        at += stretch.iov_len;
    }
}

void tw_cursor_scatter(struct tw_cursor cursor, const void *from, size_t bytes)
{
    for (size_t at = 0; at < bytes;) {
        struct iovec stretch = step(&cursor, bytes - at);
        if (stretch.iov_len)
            memcpy(stretch.iov_base, (const char *)from + at, stretch.iov_len);
        at += stretch.iov_len;
    }
}

size_t tw_transfer_peek(const struct tw_transfer *transfer, size_t limit, struct iovec *entries,
                        size_t *count)
{
    struct tw_cursor cursor = transfer->cursor;
    size_t bytes = 0, used = 0;
    for (limit = TW_MIN(limit, transfer->left); bytes < limit && used < *count;) {
        entries[used] = step(&cursor, limit - bytes);
        bytes += entries[used].iov_len;
        used += entries[used].iov_len > 0;
    }
    *count = used;
    return bytes;
}

void tw_transfer_advance(struct tw_transfer *transfer, struct tw_fragment *op, size_t bytes)
{
    if (op) {
        op->transfer = transfer;
        op->cursor = transfer->cursor;
        op->request.segment = transfer->segment;
        op->request.offset = transfer->offset;
        op->request.bytes = bytes;
        transfer->unfinished++;
        if (!(op->flags & FI_TRIGGER)) {
            state.total.pieces++;
            state.loads[transfer->peer].pieces++;
        }
    }
    transfer->offset += bytes;
    transfer->left -= bytes;
    while (bytes)
        bytes -= step(&transfer->cursor, bytes).iov_len;
}

void tw_transfer_finish_piece(struct tw_fragment *op, size_t bytes)
{
    (void)bytes;
    struct tw_transfer *transfer = op->transfer;
    struct load *load = &state.loads[transfer->peer];
    /* Small writes can vanish into a socket's buffer for a long time, so they prove nothing. */
    load->moved += op->request.bytes >> BULK_BITS > 0;
    if (!(op->flags & FI_TRIGGER)) {
        load->pieces--;
        state.total.pieces--;
    }
    tw_fragment_free(op);
    if (--transfer->unfinished == 0 && !transfer->left)
        append(&state.finished, transfer);
}

/* True once every piece has been started. */
static bool start_pieces(struct tw_transfer *transfer)
{
    if (transfer->armed)
        return tw_arm_release(transfer->armed);
    bool (*start)(struct tw_transfer *) = !tw_profile.rma                        ? tw_rendezvous_begin
                                          : transfer->kind == TW_FRAGMENT_ATOMIC ? tw_atomic_start
                                                                                 : tw_rma_start;
    while (transfer->left)
        if (state.total.pieces >= TW_PIECE_LIMIT || state.loads[transfer->peer].pieces >= PEER_PIECE_LIMIT ||
            !start(transfer))
            return false;
    return true;
}

struct tw_transfer *tw_transfer_new(enum tw_fragment_kind kind, const struct tw_net_transfer *request,
                                    const struct tw_net_atomic *atomic)
{
    struct tw_transfer *transfer = state.spare;
    if (transfer)
        state.spare = transfer->next;
    else
        transfer = tw_malloc(sizeof *transfer);
    *transfer = (struct tw_transfer){
        .kind = kind,
        .peer = request->peer,
        .segment = request->segment,
        .offset = request->offset,
        .cursor.piece = &transfer->single,
        .done = request->done,
        .argument = request->argument,
    };
    if (atomic) {
        transfer->atomic = *atomic;
        transfer->single = (struct iovec){ atomic->result, atomic->width };
    } else if (request->pieces == 1) {
        transfer->single = request->local[0];
    } else {
        size_t bytes = request->pieces * sizeof *request->local;
        transfer->cursor.piece = transfer->vector = memcpy(tw_malloc(bytes), request->local, bytes);
        for (size_t i = 0; i < request->pieces; i++)
            transfer->left += request->local[i].iov_len;
    }
    transfer->left += transfer->single.iov_len;
    tw_spaces_check(transfer->segment, transfer->offset, transfer->left,
                    atomic ? atomic->op != TW_NET_READ : kind == TW_FRAGMENT_WRITE);
    return transfer;
}

void tw_transfer_free(struct tw_transfer *transfer)
{
    free(transfer->vector);
    transfer->next = state.spare;
    state.spare = transfer;
}

void tw_transfer_start(struct tw_transfer *transfer)
{
    struct load *load = &state.loads[transfer->peer];
    state.total.transfers++;
    load->transfers++;
    if (load->waiting || !start_pieces(transfer)) {
        load->waiting++;
        append(&state.waiting, transfer);
    } else if (!transfer->unfinished) {
        append(&state.finished, transfer);
    }
}

static enum tw_net_posted begin(enum tw_fragment_kind kind, const struct tw_net_transfer *request,
                                const struct tw_net_atomic *atomic)
{
    tw_endpoint_lock();
    if (state.total.transfers >= TRANSFER_LIMIT ||
        state.loads[request->peer].transfers >= PEER_TRANSFER_LIMIT) {
        tw_endpoint_unlock();
        return TW_NET_RETRY;
    }
    struct tw_transfer *transfer = tw_transfer_new(kind, request, atomic);
    tw_transfer_start(transfer);
    bool copied = kind == TW_FRAGMENT_WRITE && !transfer->left && !transfer->borrows;
    tw_sleeper_unlock(true);
    return copied ? TW_NET_COPIED : TW_NET_POSTED;
}

/* TEMPORARY: the new interface over the old transfers. */
static void call_done(void *completion) { ((struct tw_net_completion *)completion)->done(completion); }

static enum tw_net_posted copy(enum tw_fragment_kind kind, struct tw_net_target target,
                               struct tw_iov_cursor *local, struct tw_net_completion *completion)
{
    struct tw_iov_cursor rest = *local;
    struct iovec run = tw_iov_next(&rest, SIZE_MAX);
    enum tw_net_posted posted = begin(kind,
                                      &(struct tw_net_transfer){ target.peer, target.segment, target.offset,
                                                                 &run, 1, call_done, completion },
                                      NULL);
    if (posted != TW_NET_RETRY)
        *local = rest;
    return posted;
}

enum tw_net_posted tw_net_put(struct tw_net_target target, struct tw_iov_cursor *local,
                              struct tw_net_completion *completion)
{
    return copy(TW_FRAGMENT_WRITE, target, local, completion);
}

enum tw_net_posted tw_net_get(struct tw_net_target target, struct tw_iov_cursor *local,
                              struct tw_net_completion *completion)
{
    return copy(TW_FRAGMENT_READ, target, local, completion);
}

enum tw_net_posted tw_net_atomic(struct tw_net_target target, const struct tw_net_atomic *atomic,
                                 struct tw_net_completion *completion)
{
    return begin(TW_FRAGMENT_ATOMIC,
                 &(struct tw_net_transfer){ target.peer, target.segment, target.offset, NULL, 0, call_done,
                                            completion },
                 atomic);
}

bool tw_transfers_progress(void)
{
    bool moved = false;
    state.round++;
    for (struct tw_transfer **link = &state.waiting.first, *transfer; (transfer = *link);) {
        struct load *load = &state.loads[transfer->peer];
        size_t left = transfer->left;
        bool started = load->stuck_round != state.round && start_pieces(transfer);
        moved |= started || transfer->left != left;
        if (!started) {
            load->stuck_round = state.round;
            link = &transfer->next;
            continue;
        }
        load->waiting--;
        unlink_at(&state.waiting, link);
        if (!transfer->unfinished)
            append(&state.finished, transfer);
    }
    /* Bounded, since a callback may start a transfer that is finished at once. */
    for (int i = 0; i < TRANSFER_LIMIT && state.finished.first; i++) {
        struct tw_transfer *transfer = state.finished.first;
        void (*done)(void *) = transfer->done;
        void *argument = transfer->argument;
        unlink_at(&state.finished, &state.finished.first);
        state.total.transfers--;
        state.loads[transfer->peer].transfers--;
        tw_transfer_free(transfer);
        tw_endpoint_unlock();
        if (done)
            done(argument);
        tw_endpoint_lock();
        moved = true;
    }
    return moved;
}

bool tw_transfers_pending(int peer) { return state.loads[peer].transfers; }
uint32_t tw_transfers_moved(int peer) { return state.loads[peer].moved; }
