#include "msg/msg.h"

#include "base/error.h"
#include "base/hash.h"
#include "comm/am.h"
#include "comm/order.h"
#include "job/job.h"
#include "msg/credit.h"
#include "msg/rendezvous.h"

#include <stdlib.h>

struct tw_early_msg {
    struct tw_unexpected unexpected; /* once claimed, its first entry is in `claimed` */
    struct tw_link link;
    int source;
    bool is_rts;
    struct tw_rts_header header; /* an eager message has only the first part */
    struct tw_msg_label label;
    char data[];
};

/* An eager message with fragments to come. They go to its receive, if that was posted in time. Otherwise the
 * message is put together first, and matched when it is whole. */
struct partial {
    struct tw_msg *receive;
    struct tw_early_msg *early;
    size_t missing;
};

static struct tw_list early_messages;
static struct tw_table claimed;
static struct partial *
    *partials; /* by PE: NULL, or one for the program's messages and one for labelled ones */

static size_t eager_limit(bool labelled)
{
    return labelled ? TW_MSG_LABELLED_EAGER_LIMIT : TW_MSG_EAGER_LIMIT;
}

static void finish_eager_send(struct tw_completion *completion)
{
    struct tw_msg *send = TW_CONTAINER(completion, struct tw_msg, completion);
    send->done(send);
}

bool tw_msg_send(struct tw_msg *send)
{
    size_t bytes = send->data.bytes;
    send->status = (struct tw_msg_status){ send->pe, send->match.rank, send->match.tag, bytes };
    send->state = TW_MSG_MOVING;
    if (bytes >= eager_limit(send->label) || !tw_credit_take(send->pe, send->label, bytes)) {
        tw_rendezvous_send(send);
        return false;
    }
    struct tw_eager_header header = tw_msg_header(send, bytes);
    send->completion = (struct tw_completion){ 1, finish_eager_send };
    tw_op_init(&send->op, TW_OP_AM, send->label ? TW_OP_URGENT : 0, tw_msg_stream(send), send->pe,
               &send->completion);
    tw_am_set(&send->op, TW_AM_EAGER, send->header, tw_msg_set_header(send, &header, sizeof header));
    send->op.local = tw_iov_start(&send->data);
    return tw_op_post(&send->op);
}

static struct tw_match match_of(const struct tw_eager_header *header)
{
    return (struct tw_match){ header->key, header->tag, 0, header->rank };
}

static struct tw_msg *take_posted(const struct tw_eager_header *header)
{
    struct tw_match match = match_of(header);
    struct tw_posted *posted = tw_match_take_posted(&match);
    return posted ? TW_CONTAINER(posted, struct tw_msg, posted) : NULL;
}

static void bind(struct tw_msg *receive, int source, const struct tw_eager_header *header, size_t bytes,
                 const void *label)
{
    receive->state = TW_MSG_MOVING;
    receive->status = (struct tw_msg_status){ source, header->rank, header->tag, bytes };
    receive->cursor = (struct tw_iov_cursor){ receive->data.pieces, 0, TW_MIN(bytes, receive->data.bytes) };
    if (receive->label && header->labelled)
        memcpy(receive->label, label, sizeof *receive->label);
}

/* What does not fit is dropped. */
static void fill(struct tw_msg *receive, const char *data, size_t bytes)
{
    tw_iov_scatter(&receive->cursor, data, TW_MIN(bytes, receive->cursor.left));
}

static size_t length_of(const struct tw_early_msg *early)
{
    return early->is_rts ? early->header.bytes : early->header.match.bytes;
}

static bool receive_early(struct tw_msg *receive, struct tw_early_msg *early)
{
    bind(receive, early->source, &early->header.match, length_of(early), &early->label);
    bool done = !early->is_rts || tw_rendezvous_receive(receive, &early->header);
    if (!early->is_rts) {
        fill(receive, early->data, length_of(early));
        tw_credit_return(early->source, early->header.match.labelled, length_of(early));
    }
    tw_list_remove(&early_messages, &early->link);
    free(early);
    return done;
}

static struct tw_early_msg *take_early(const struct tw_match *wanted)
{
    struct tw_unexpected *unexpected = tw_match_take_unexpected(wanted);
    return unexpected ? TW_CONTAINER(unexpected, struct tw_early_msg, unexpected) : NULL;
}

bool tw_msg_receive(struct tw_msg *receive)
{
    struct tw_early_msg *early = take_early(&receive->match);
    if (early)
        return receive_early(receive, early);
    receive->state = TW_MSG_POSTED;
    receive->posted.match = receive->match;
    tw_match_post(&receive->posted);
    return false;
}

bool tw_msg_cancel(struct tw_msg *receive)
{
    if (receive->state != TW_MSG_POSTED)
        return false;
    tw_match_withdraw(&receive->posted);
    receive->state = TW_MSG_MOVING;
    return true;
}

int tw_msg_awaited_pe(const struct tw_msg *msg)
{
    return msg->state == TW_MSG_POSTED || msg->state == TW_MSG_AWAITS_CTS ? msg->pe : -1;
}

const struct tw_msg_label *tw_msg_peek_label(const struct tw_match *wanted)
{
    struct tw_unexpected *unexpected = tw_match_find_unexpected(wanted);
    return unexpected ? &TW_CONTAINER(unexpected, struct tw_early_msg, unexpected)->label : NULL;
}

static uint64_t key_of_claim(const struct tw_early_msg *message) { return tw_hash(0, (uintptr_t)message); }

struct tw_early_msg *tw_msg_claim(const struct tw_match *wanted, struct tw_msg_status *status)
{
    struct tw_early_msg *early = take_early(wanted);
    if (!early)
        return NULL;
    tw_table_add(&claimed, early->unexpected.entries, key_of_claim(early));
    const struct tw_eager_header *header = &early->header.match;
    *status = (struct tw_msg_status){ early->source, header->rank, header->tag, length_of(early) };
    return early;
}

/* The digest is one-to-one, so a stale pointer is never followed. */
bool tw_msg_is_claimed(const struct tw_early_msg *message)
{
    return tw_table_find(&claimed, key_of_claim(message));
}

bool tw_msg_receive_claimed(struct tw_msg *receive, struct tw_early_msg *message)
{
    tw_table_remove(&claimed, message->unexpected.entries);
    return receive_early(receive, message);
}

/* The label, if any, follows the header's `header_bytes`. */
static struct tw_early_msg *keep(int source, const struct tw_eager_header *header, size_t header_bytes)
{
    struct tw_early_msg *early = tw_malloc(sizeof *early + header->bytes);
    early->unexpected.match = match_of(header);
    early->unexpected.exact_only = header->labelled;
    early->source = source;
    early->is_rts = header_bytes == sizeof early->header;
    memcpy(&early->header, header, header_bytes);
    if (header->labelled)
        memcpy(&early->label, (const char *)header + header_bytes, sizeof early->label);
    tw_list_append(&early_messages, &early->link);
    return early;
}

static size_t label_bytes(const struct tw_eager_header *header)
{
    return header->labelled ? sizeof(struct tw_msg_label) : 0;
}

static bool handle_rts(int source, const void *message, size_t bytes)
{
    const struct tw_rts_header *rts = message;
    if (bytes < sizeof *rts || bytes != sizeof *rts + label_bytes(&rts->match) || rts->match.bytes ||
        !tw_rendezvous_is_valid(rts))
        return false;
    struct tw_msg *receive = take_posted(&rts->match);
    if (!receive) {
        tw_match_add_unexpected(&keep(source, &rts->match, sizeof *rts)->unexpected);
        return true;
    }
    bind(receive, source, &rts->match, rts->bytes, rts + 1);
    if (tw_rendezvous_receive(receive, rts))
        receive->done(receive);
    return true;
}

static struct partial begin_eager(int source, const struct tw_eager_header *header)
{
    struct partial message = { .receive = take_posted(header), .missing = header->bytes };
    if (message.receive)
        bind(message.receive, source, header, header->bytes, header + 1);
    else
        message.early = keep(source, header, sizeof *header);
    return message;
}

static void add_fragment(struct partial *message, const char *data, size_t bytes)
{
    if (message->receive)
        fill(message->receive, data, bytes);
    else
        memcpy(message->early->data + length_of(message->early) - message->missing, data, bytes);
    message->missing -= bytes;
}

/* A receive may have been posted between the fragments. */
static void end_eager(const struct partial *message, bool was_fragmented)
{
    struct tw_msg *receive = message->receive;
    if (receive) {
        tw_credit_return(receive->status.pe, receive->label, receive->status.bytes);
    } else if (was_fragmented && (receive = take_posted(&message->early->header.match))) {
        receive_early(receive, message->early);
    } else {
        tw_match_add_unexpected(&message->early->unexpected);
        return;
    }
    receive->done(receive);
}

static struct partial *partial_of(int source, const struct tw_eager_header *header)
{
    if (!partials[source])
        partials[source] = tw_calloc(2, sizeof **partials);
    return &partials[source][header->labelled];
}

/* A stream sends one message's fragments before its next message. */
static bool handle_eager(int source, const void *message, size_t bytes)
{
    const struct tw_eager_header *header = message;
    if (bytes < sizeof *header || bytes < sizeof *header + label_bytes(header))
        return false;
    const char *data = (const char *)(header + 1) + label_bytes(header);
    bytes -= sizeof *header + label_bytes(header);
    struct partial whole, *partial = partials[source] ? &partials[source][header->labelled] : NULL;
    bool continues = partial && partial->missing;
    if (continues ? bytes > partial->missing
                  : bytes > header->bytes || header->bytes >= eager_limit(header->labelled))
        return false;
    if (!continues) {
        partial = bytes == header->bytes ? &whole : partial_of(source, header);
        *partial = begin_eager(source, header);
    }
    add_fragment(partial, data, bytes);
    if (!partial->missing)
        end_eager(partial, continues);
    return true;
}

void tw_msg_start(void)
{
    partials = tw_calloc((size_t)tw_job.pes, sizeof *partials);
    tw_credits_start();
    tw_rendezvous_start();
    tw_am_register(TW_AM_EAGER, handle_eager);
    tw_am_register(TW_AM_RTS, handle_rts);
}

void tw_msg_stop(void)
{
    for (struct tw_link *link; (link = tw_list_pop(&early_messages));)
        free(TW_CONTAINER(link, struct tw_early_msg, link));
    tw_table_clear(&claimed);
    for (int pe = 0; pe < tw_job.pes; pe++)
        free(partials[pe]);
    free(partials);
    tw_match_clear();
    tw_rendezvous_stop();
    tw_credits_stop();
}
