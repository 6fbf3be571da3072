#include "trigger/send.h"

#include "trigger/outbox.h"

static void stream(struct tw_request *request)
{
    struct tw_exchange *exchange = &request->exchange;
    if (!exchange->in.amount) {
        tw_request_finish(request);
        return;
    }
    exchange->out = (struct tw_letter){ .kind = TW_LETTER_DATA, .to = exchange->in.from };
    exchange->out_data = tw_stream_of(&request->local, exchange->in.amount);
    tw_outbox_send(request, true);
}

bool tw_send_accept(int from, const struct tw_letter *letter)
{
    struct tw_request *request = tw_request_expecting(letter->to, TW_LETTER_ACCEPT, from);
    if (!request || letter->amount > request->local.bytes)
        return false;
    tw_request_expect(request, 0);
    request->exchange.in = *letter;
    tw_request_defer(request);
    return true;
}

static void start(struct tw_request *request)
{
    struct tw_exchange *exchange = &request->exchange;
    const struct tw_vector *source = &request->local;
    bool eager = source->bytes < TW_EAGER_LIMIT && tw_outbox_pay(request->pe, source->bytes);
    struct tw_symaddr place = { TW_SEGMENTS, 0 };
    if (!eager && source->count == 1)
        tw_map_find(source->pieces->iov_base, source->bytes, &place);
    request->status = (shmemx_status_t){ .pe = request->rank, .tag = exchange->tag, .bytes = source->bytes };
    exchange->out = (struct tw_letter){ .kind = eager ? TW_LETTER_EAGER : TW_LETTER_OFFER,
                                        .from = request->number,
                                        .amount = source->bytes,
                                        .key = exchange->key,
                                        .tag = exchange->tag,
                                        .rank = exchange->own_rank,
                                        .segment = place.segment,
                                        .offset = place.offset };
    exchange->out_data = tw_stream_of(source, eager ? source->bytes : 0);
    if (!eager)
        tw_request_expect(request, TW_LETTER_ACCEPT);
    tw_outbox_send(request, eager);
}

static int partner(struct tw_request *request) { return request->expected_letter ? request->pe : -1; }

struct tw_request *tw_send_new(struct tw_address to, const struct tw_vector *source)
{
    static const struct tw_request_kind kind = { .start = start, .partner = partner };
    struct tw_request *request = tw_request_new(&kind, source);
    if (!request)
        return NULL;
    request->pe = tw_group_pe(to.group, to.rank);
    request->rank = to.rank;
    request->resume = stream;
    request->exchange = (struct tw_exchange){ .key = to.key, .tag = to.tag, .own_rank = to.group->rank };
    return request;
}
