#include "trigger/receive.h"

#include "base/error.h"
#include "job/job.h"
#include "trigger/access.h"
#include "trigger/outbox.h"

#include <stdlib.h>
#include <string.h>

struct tw_message {
    struct tw_node node;
    struct tw_letter letter;
    int from;

    char data[];
};

static struct tw_lock matching_lock;
static struct tw_list posted, unexpected, claimed;

/* For each PE, an eager message that has more letters to come. They go to its receive, if that was posted in
 * time. Otherwise it is put together first, and matched when it is whole. */
static struct partial {
    struct tw_request *request;
    struct tw_message *message;
    size_t missing;
} * partial;

static struct tw_message *message_of(struct tw_node *node) { return TW_OWNER(node, struct tw_message, node); }

void tw_receives_start(void) { partial = tw_calloc((size_t)tw_job.pes, sizeof *partial); }

static void free_messages(struct tw_list *list)
{
    for (struct tw_node *node = tw_list_take_all(list), *next; node; node = next) {
        next = node->next;
        free(message_of(node));
    }
}

void tw_receives_stop(void)
{
    free_messages(&unexpected);
    free_messages(&claimed);
    tw_list_take_all(&posted);
    for (int pe = 0; pe < tw_job.pes; pe++)
        free(partial[pe].message);
    free(partial);
}

TW_INLINE bool fits(struct tw_address wanted, const struct tw_letter *letter)
{
    return wanted.key == letter->key && ((wanted.tag ^ letter->tag) & ~wanted.ignore) == 0 &&
           (wanted.rank == SHMEMX_ANY_PE || wanted.rank == letter->rank);
}

TW_INLINE struct tw_address wanted_by(const struct tw_request *request)
{
    const struct tw_exchange *exchange = &request->exchange;
    return (struct tw_address){ NULL, exchange->key, exchange->tag, exchange->ignore, request->rank };
}

/* These two need the matching lock, and remove what they find. */
static struct tw_message *find_message(struct tw_address wanted)
{
    for (struct tw_node *node = unexpected.first; node; node = node->next) {
        if (fits(wanted, &message_of(node)->letter)) {
            tw_list_remove(&unexpected, node);
            return message_of(node);
        }
    }
    return NULL;
}

static struct tw_request *find_receive(const struct tw_letter *letter)
{
    for (struct tw_node *node = posted.first; node; node = node->next) {
        struct tw_request *request = TW_OWNER(node, struct tw_request, node);
        if (fits(wanted_by(request), letter)) {
            tw_list_remove(&posted, node);
            request->exchange.posted = false;
            return request;
        }
    }
    return NULL;
}

static shmemx_status_t status_of(const struct tw_letter *letter)
{
    return (shmemx_status_t){ .pe = letter->rank, .tag = letter->tag, .bytes = letter->amount };
}

static void answer_offer(struct tw_request *request, size_t bytes)
{
    struct tw_exchange *exchange = &request->exchange;
    exchange->out = (struct tw_letter){
        .kind = TW_LETTER_ACCEPT, .to = exchange->in.from, .from = request->number, .amount = bytes
    };
    exchange->out_data = (struct tw_stream){ 0 };
    request->resume = tw_request_finish;
    if (bytes)
        tw_request_expect(request, TW_LETTER_DATA);
    tw_outbox_send(request, bytes == 0);
}

static void drop_pull(struct tw_request *request)
{
    if (request->exchange.pull)
        tw_request_delete(request->exchange.pull);
    request->exchange.pull = NULL;
}

static void after_pull(struct tw_request *request)
{
    drop_pull(request);
    answer_offer(request, 0);
}

/* The get is on the library's context, since a quiet does not wait for messages. */
static void take_offer(struct tw_request *request)
{
    struct tw_exchange *exchange = &request->exchange;
    struct iovec dest = { request->only_piece.iov_base, exchange->in_data.left };
    struct tw_target source = { &tw_library_context,
                                request->pe,
                                { exchange->in.segment, exchange->in.offset } };
    if (source.place.segment == TW_SEGMENTS ||
        !(exchange->pull = tw_access_new(source, false, &(struct tw_vector){ &dest, 1, dest.iov_len }))) {
        answer_offer(request, dest.iov_len);
        return;
    }
    exchange->pull->parent = request;
    request->unfinished_parts = 1;
    request->resume = after_pull;
    if (request->parent &&
        tw_job_is_neighbour(request->pe)) /* a broadcast's root makes its own copy meanwhile */
        tw_engine_stir(request->pe, TW_NEWS_ERRANDS);
    tw_request_run(exchange->pull);
}

static void after_eager(struct tw_request *request)
{
    tw_outbox_refund(request->pe, request->exchange.in.amount);
    tw_request_finish(request);
}

/* Does what needs no engine, and leaves the rest to `resume`. */
static void bind(struct tw_request *request, int from, const struct tw_letter *letter)
{
    struct tw_exchange *exchange = &request->exchange;
    request->pe = from;
    request->status = status_of(letter);
    request->status.error = letter->amount > request->local.bytes ? SHMEMX_ERR_TRUNCATED : 0;
    request->resume = letter->kind == TW_LETTER_EAGER ? after_eager : take_offer;
    exchange->in = *letter;
    exchange->in_data = tw_stream_of(&request->local, TW_MIN(letter->amount, request->local.bytes));
}

/* What does not fit is dropped. */
static void fill(struct tw_request *request, const char *data, size_t bytes)
{
    tw_stream_scatter(&request->exchange.in_data, data, TW_MIN(bytes, request->exchange.in_data.left));
}

static size_t eager_bytes(const struct tw_letter *letter)
{
    return letter->kind == TW_LETTER_EAGER ? letter->amount : 0;
}

static void unwrap(struct tw_request *request, struct tw_message *message)
{
    bind(request, message->from, &message->letter);
    fill(request, message->data, eager_bytes(&message->letter));
    free(message);
}

static void take_message(struct tw_request *request, struct tw_message *message)
{
    unwrap(request, message);
    /* A neighbour's long message is a long copy, which a start leaves to the background. */
    if (request->resume == take_offer && tw_job_is_neighbour(request->pe))
        tw_request_defer(request);
    else
        request->resume(request);
}

static void start(struct tw_request *request)
{
    tw_lock(&matching_lock);
    struct tw_message *message = find_message(wanted_by(request));
    request->exchange.posted = !message;
    if (!message)
        tw_list_append(&posted, &request->node);
    tw_unlock(&matching_lock);
    if (message)
        take_message(request, message);
}

static bool withdraw(struct tw_request *request)
{
    tw_lock(&matching_lock);
    bool unmatched = request->exchange.posted;
    if (unmatched)
        tw_list_remove(&posted, &request->node);
    request->exchange.posted = false;
    tw_unlock(&matching_lock);
    return unmatched;
}

static int partner(struct tw_request *request)
{
    tw_lock(&matching_lock);
    int pe = request->exchange.posted && request->rank != SHMEMX_ANY_PE ? request->pe : -1;
    tw_unlock(&matching_lock);
    return pe;
}

struct tw_request *tw_receive_new(struct tw_address from, const struct tw_vector *dest)
{
    static const struct tw_request_kind kind = {
        .start = start, .withdraw = withdraw, .partner = partner, .destroy = drop_pull
    };
    struct tw_request *request = tw_request_new(&kind, dest);
    if (!request)
        return NULL;
    request->pe = from.rank == SHMEMX_ANY_PE ? -1 : tw_group_pe(from.group, from.rank);
    request->rank = from.rank;
    request->exchange = (struct tw_exchange){ .key = from.key, .tag = from.tag, .ignore = from.ignore };
    return request;
}

struct tw_message *tw_receive_claim(struct tw_address from, shmemx_status_t *status)
{
    tw_lock(&matching_lock);
    struct tw_message *message = find_message(from);
    if (message)
        tw_list_append(&claimed, &message->node);
    if (message && status)
        *status = status_of(&message->letter);
    tw_unlock(&matching_lock);
    return message;
}

bool tw_receive_run_claimed(struct tw_request *request, struct tw_message *message)
{
    tw_lock(&matching_lock);
    struct tw_node *node = claimed.first;
    while (node && message_of(node) != message)
        node = node->next;
    if (node)
        tw_list_remove(&claimed, node);
    tw_unlock(&matching_lock);
    if (!node)
        return false;
    request->state = TW_REQUEST_RUNNING;
    take_message(request, message);
    return true;
}

static void match_whole(struct tw_message *message)
{
    tw_lock(&matching_lock);
    struct tw_request *request = find_receive(&message->letter);
    if (!request)
        tw_list_append(&unexpected, &message->node);
    tw_unlock(&matching_lock);
    if (!request)
        return;
    unwrap(request, message);
    tw_request_defer(request);
}

static void begin_message(int from, const struct tw_letter *letter)
{
    struct partial *coming = &partial[from];
    tw_lock(&matching_lock);
    *coming = (struct partial){ .request = find_receive(letter), .missing = eager_bytes(letter) };
    tw_unlock(&matching_lock);
    if (coming->request) {
        bind(coming->request, from, letter);
        return;
    }
    coming->message = tw_malloc(sizeof *coming->message + coming->missing);
    *coming->message = (struct tw_message){ .letter = *letter, .from = from };
}

static bool continue_message(struct partial *coming, const char *data, size_t bytes)
{
    struct tw_message *message = coming->message;
    if (bytes > coming->missing)
        return false;
    if (message)
        memcpy(message->data + eager_bytes(&message->letter) - coming->missing, data, bytes);
    else
        fill(coming->request, data, bytes);
    if ((coming->missing -= bytes))
        return true;
    coming->message = NULL;
    if (message)
        match_whole(message);
    else
        tw_request_defer(coming->request);
    return true;
}

static bool accept_data(int from, uint32_t number, const char *data, size_t bytes)
{
    struct tw_request *request = tw_request_expecting(number, TW_LETTER_DATA, from);
    if (!request || bytes > request->exchange.in_data.left)
        return false;
    tw_stream_scatter(&request->exchange.in_data, data, bytes);
    if (!request->exchange.in_data.left) {
        tw_request_expect(request, 0);
        tw_request_defer(request);
    }
    return true;
}

static bool is_sound(const struct tw_letter *letter)
{
    if (letter->kind == TW_LETTER_EAGER)
        return letter->amount < TW_EAGER_LIMIT;
    return letter->segment == TW_SEGMENTS ||
           (letter->segment < TW_SEGMENTS &&
            tw_segment_holds(&tw_map.segments[letter->segment], letter->offset, letter->amount));
}

bool tw_receive_accept(int from, const struct tw_letter *letter, const char *data, size_t bytes)
{
    if (letter->kind == TW_LETTER_DATA)
        return accept_data(from, letter->to, data, bytes);
    if (letter->kind == TW_LETTER_MORE)
        return partial[from].missing && continue_message(&partial[from], data, bytes);
    if (partial[from].missing || !is_sound(letter))
        return false;
    begin_message(from, letter);
    return continue_message(&partial[from], data, bytes);
}
