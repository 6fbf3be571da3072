#include "trigger/outbox.h"

#include "base/error.h"
#include "job/job.h"

#include <stdlib.h>

/* A PE's room for unexpected messages is shared out evenly. A quarter of a share may lie unrefunded, and the
 * rest of the least share still holds the longest eager message. */
enum { UNEXPECTED_BYTES = 16 << 20, LEAST_SHARE = 64 << 10, RECORD_BYTES = 128 };

/* A long stream gives up the engine after this much. */
enum { TURN_BYTES = 256 << 10 };

struct outbox {
    struct tw_node node; /* in `backlog`, if it is */
    struct tw_list requests;
    bool backlogged;
    uint64_t paid, owed;
    _Atomic uint64_t refunded;
};

static struct outbox *outboxes;
static struct tw_list backlog;
static uint64_t share;

void tw_outboxes_start(void)
{
    outboxes = tw_calloc((size_t)tw_job.pes, sizeof *outboxes);
    share = TW_MAX(UNEXPECTED_BYTES / (uint64_t)tw_job.pes, (uint64_t)LEAST_SHARE);
}

void tw_outboxes_stop(void)
{
    free(outboxes);
    backlog = (struct tw_list){ 0 };
}

static void after_letter(struct outbox *outbox, struct tw_request *request)
{
    struct tw_exchange *exchange = &request->exchange;
    if (exchange->out_data.left && exchange->out.kind != TW_LETTER_DATA) {
        exchange->out.kind = TW_LETTER_MORE;
        return;
    }
    tw_list_remove(&outbox->requests, &request->node);
    if (exchange->out_data.left) /* a stream lets other letters by */
        tw_list_append(&outbox->requests, &request->node);
    else if (exchange->finishes)
        tw_request_finish(request);
}

/* False if something is left. */
static bool empty(struct outbox *outbox, int pe)
{
    if (outbox->owed >= share / 4) {
        if (!tw_letter_send(pe, &(struct tw_letter){ .kind = TW_LETTER_REFUND, .amount = outbox->owed },
                            &(struct tw_stream){ 0 }))
            return false;
        outbox->owed = 0;
    }
    for (size_t sent = 0; outbox->requests.first;) {
        struct tw_request *request = TW_OWNER(outbox->requests.first, struct tw_request, node);
        struct tw_stream *data = &request->exchange.out_data;
        if (sent >= TURN_BYTES) {
            tw_engine_stir(tw_job.pe, TW_NEWS_ROOM);
            return false;
        }
        sent += data->left;
        if (!tw_letter_send(pe, &request->exchange.out, data))
            return false;
        sent -= data->left;
        after_letter(outbox, request);
    }
    return true;
}

static void try_now(int pe)
{
    struct outbox *outbox = &outboxes[pe];
    if (outbox->backlogged || empty(outbox, pe))
        return;
    outbox->backlogged = true;
    tw_list_append(&backlog, &outbox->node);
}

void tw_outbox_send(struct tw_request *request, bool then_finish)
{
    request->exchange.finishes = then_finish;
    tw_list_append(&outboxes[request->pe].requests, &request->node);
    try_now(request->pe);
}

void tw_outboxes_advance(void)
{
    for (struct tw_node *node = tw_list_take_all(&backlog), *next; node; node = next) {
        struct outbox *outbox = TW_OWNER(node, struct outbox, node);
        next = node->next;
        outbox->backlogged = false;
        try_now((int)(outbox - outboxes));
    }
}

bool tw_outbox_pay(int pe, size_t message_bytes)
{
    struct outbox *outbox = &outboxes[pe];
    uint64_t paid = outbox->paid + message_bytes + RECORD_BYTES;
    if (paid - atomic_load_explicit(&outbox->refunded, memory_order_relaxed) > share)
        return false;
    outbox->paid = paid;
    return true;
}

void tw_outbox_refund(int pe, size_t message_bytes)
{
    outboxes[pe].owed += message_bytes + RECORD_BYTES;
    try_now(pe);
}

void tw_outbox_accept_refund(int pe, uint64_t amount)
{
    atomic_fetch_add_explicit(&outboxes[pe].refunded, amount, memory_order_relaxed);
}
