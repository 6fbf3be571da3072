#include "msg/msg.h"

#include "base/error.h"
#include "base/hash.h"
#include "comm/am.h"
#include "comm/order.h"
#include "msg/credit.h"
#include "msg/rendezvous.h"

#include <stdlib.h>

struct tw_early_msg {
    struct tw_unexpected unexpected; /* once claimed, its first entry is in `claimed` */
    struct tw_link link;
    int source;
    enum { EAGER, RTS, FETCHING, FETCHED } state;
    struct fetch *fetch;         /* while FETCHING */
    struct tw_rts_header header; /* an eager message has only the first part */
    struct tw_msg_label label;
    char data[];
};

/* A short message of the program's that came as an RTS is fetched at once if there is room, so that its send
 * still finishes without the receiver's program. */
struct fetch {
    struct tw_msg msg;
    struct iovec piece;
    struct tw_early_msg *early;
    struct tw_msg *receive; /* if one has matched meanwhile */
};

/* An eager message with fragments to come. They go to its receive, if that was posted in time. Otherwise the
 * message is put together first, and matched when it is whole. */
struct partial {
    struct tw_msg *receive;
    struct tw_early_msg *early;
    size_t missing;
};

/* A PE has at most one for the program's messages, and one for labelled ones. */
struct kept_partial {
    struct partial partial;
    struct tw_table_entry entry;
    struct tw_link link;
};

static struct tw_list early_messages, partial_list;
static struct tw_table claimed, partials;

static size_t eager_limit(bool labelled)
{
    return labelled ? TW_MSG_LABELLED_EAGER_LIMIT : TW_MSG_EAGER_LIMIT;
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
    send->completion = (struct tw_completion){ 1, tw_msg_finish_send };
    tw_op_init(&send->op, TW_OP_AM, send->label ? TW_OP_URGENT : 0, tw_msg_stream(send), send->pe,
               &send->completion);
    tw_am_set(&send->op, TW_AM_EAGER, send->header, tw_msg_set_header(send, &header, sizeof header));
    send->op.local = tw_iov_start(&send->data);
    return tw_op_post(&send->op);
}

bool tw_msg_ready_send(struct tw_msg *send)
{
    struct tw_symaddr dest;
    TW_ASSERT(send->label && send->data.count == 1);
    if (send->data.bytes < eager_limit(true) || tw_job_is_neighbour(send->pe) ||
        !tw_map_find(send->data.pieces->iov_base, send->data.bytes, &dest) ||
        !tw_credit_take(send->pe, true, 0))
        return tw_msg_send(send);
    struct tw_eager_header header = tw_msg_header(send, 0);
    size_t header_bytes = tw_msg_set_header(send, &header, sizeof header);
    send->state = TW_MSG_MOVING;
    return tw_rendezvous_put(
        send, dest, send->data.bytes,
        tw_am_new(tw_msg_stream(send), send->pe, TW_AM_EAGER, send->header, header_bytes, TW_OP_URGENT));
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
    return early->state == EAGER ? early->header.match.bytes : early->header.bytes;
}

/* The receive is bound to it, and its data is not being fetched. */
static bool consume(struct tw_msg *receive, struct tw_early_msg *early)
{
    bool done = early->state != RTS || tw_rendezvous_receive(receive, &early->header);
    if (early->state != RTS)
        fill(receive, early->data, length_of(early));
    if (early->state == EAGER)
        tw_credit_return(early->source, early->header.match.labelled, length_of(early));
    else if (early->state == FETCHED)
        tw_credit_release(early->source, length_of(early));
    tw_list_remove(&early_messages, &early->link);
    free(early);
    return done;
}

static bool receive_early(struct tw_msg *receive, struct tw_early_msg *early)
{
    bind(receive, early->source, &early->header.match, length_of(early), &early->label);
    if (early->state != FETCHING)
        return consume(receive, early);
    early->fetch->receive = receive;
    return false;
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
static struct tw_early_msg *keep(int source, const struct tw_eager_header *header, size_t header_bytes,
                                 size_t data_bytes)
{
    struct tw_early_msg *early = tw_malloc(sizeof *early + data_bytes);
    early->unexpected.match = match_of(header);
    early->unexpected.exact_only = header->labelled;
    early->source = source;
    early->state = header_bytes == sizeof early->header ? RTS : EAGER;
    early->fetch = NULL;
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

static void finish_fetch(struct tw_msg *msg)
{
    struct fetch *fetch = TW_CONTAINER(msg, struct fetch, msg);
    struct tw_early_msg *early = fetch->early;
    struct tw_msg *receive = fetch->receive;
    free(fetch);
    early->fetch = NULL;
    early->state = FETCHED;
    if (receive && consume(receive, early))
        receive->done(receive);
}

static void start_fetch(struct tw_early_msg *early)
{
    struct fetch *fetch = early->fetch = tw_calloc(1, sizeof *fetch);
    early->state = FETCHING;
    fetch->early = early;
    fetch->piece = (struct iovec){ early->data, length_of(early) };
    fetch->msg.data = (struct tw_iov){ &fetch->piece, 1, length_of(early) };
    fetch->msg.done = finish_fetch;
    bind(&fetch->msg, early->source, &early->header.match, length_of(early), &early->label);
    if (tw_rendezvous_receive(&fetch->msg, &early->header))
        finish_fetch(&fetch->msg);
}

static bool handle_rts(int source, const void *message, size_t bytes)
{
    const struct tw_rts_header *rts = message;
    if (bytes < sizeof *rts || bytes != sizeof *rts + label_bytes(&rts->match) || rts->match.bytes ||
        !tw_rendezvous_is_valid(rts))
        return false;
    bool is_short = rts->bytes < eager_limit(rts->match.labelled);
    if (is_short)
        tw_credit_grant(source, rts->match.labelled, rts->bytes);
    struct tw_msg *receive = take_posted(&rts->match);
    if (!receive) {
        bool fetches = is_short && !rts->match.labelled && tw_credit_reserve(source, rts->bytes);
        struct tw_early_msg *early = keep(source, &rts->match, sizeof *rts, fetches ? rts->bytes : 0);
        tw_match_add_unexpected(&early->unexpected);
        if (fetches)
            start_fetch(early);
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
        message.early = keep(source, header, sizeof *header, header->bytes);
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

static uint64_t key_of_partial(int source, const struct tw_eager_header *header)
{
    return tw_hash(0, 2 * (uint64_t)source + header->labelled);
}

static void keep_partial(struct partial partial, uint64_t key)
{
    struct kept_partial *kept = tw_malloc(sizeof *kept);
    kept->partial = partial;
    tw_table_add(&partials, &kept->entry, key);
    tw_list_append(&partial_list, &kept->link);
}

static bool continue_partial(struct kept_partial *kept, const char *data, size_t bytes)
{
    if (bytes > kept->partial.missing)
        return false;
    add_fragment(&kept->partial, data, bytes);
    if (kept->partial.missing)
        return true;
    tw_table_remove(&partials, &kept->entry);
    tw_list_remove(&partial_list, &kept->link);
    end_eager(&kept->partial, true);
    free(kept);
    return true;
}

/* A stream sends one message's fragments before its next message. */
static bool handle_eager(int source, const void *message, size_t bytes)
{
    const struct tw_eager_header *header = message;
    if (bytes < sizeof *header || bytes < sizeof *header + label_bytes(header))
        return false;
    const char *data = (const char *)(header + 1) + label_bytes(header);
    bytes -= sizeof *header + label_bytes(header);
    struct tw_table_entry *entry =
        partials.key_count ? tw_table_find(&partials, key_of_partial(source, header)) : NULL;
    if (entry)
        return continue_partial(TW_CONTAINER(entry, struct kept_partial, entry), data, bytes);
    if (bytes > header->bytes || header->bytes >= eager_limit(header->labelled))
        return false;
    struct partial partial = begin_eager(source, header);
    add_fragment(&partial, data, bytes);
    if (partial.missing)
        keep_partial(partial, key_of_partial(source, header));
    else
        end_eager(&partial, false);
    return true;
}

void tw_msg_start(void)
{
    tw_credits_start();
    tw_rendezvous_start();
    tw_am_register(TW_AM_EAGER, handle_eager);
    tw_am_register(TW_AM_RTS, handle_rts);
}

void tw_msg_stop(void)
{
    for (struct tw_link *link; (link = tw_list_pop(&early_messages));) {
        struct tw_early_msg *early = TW_CONTAINER(link, struct tw_early_msg, link);
        free(early->fetch);
        free(early);
    }
    for (struct tw_link *link; (link = tw_list_pop(&partial_list));)
        free(TW_CONTAINER(link, struct kept_partial, link));
    tw_table_clear(&partials);
    tw_table_clear(&claimed);
    tw_match_clear();
    tw_rendezvous_stop();
    tw_credits_stop();
}
