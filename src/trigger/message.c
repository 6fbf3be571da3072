#include "trigger/message.h"

#include "comm/peer_state.h"

#include <stdlib.h>

_Static_assert(SHMEMX_ANY_PE == TW_ANY_SOURCE && SHMEMX_IGNORE_TAG == TW_ANY_TAG, "wildcards pass unchanged");

struct tw_request_msg {
    struct tw_msg msg;
    struct tw_request *request;
    bool sending;
};

static struct tw_match match_of(bool sending, struct tw_message_header header)
{
    return (struct tw_match){ header.key, header.tag, header.ignore,
                              sending ? header.group->rank : header.rank };
}

static void set_up(struct tw_msg *msg, bool sending, struct tw_message_header header,
                   const struct tw_iov *data, void (*done)(struct tw_msg *msg))
{
    msg->match = match_of(sending, header);
    msg->pe = header.rank == SHMEMX_ANY_PE ? -1 : tw_group_pe(header.group, header.rank);
    msg->data = *data;
    msg->label = NULL;
    msg->done = done;
}

/* A send reports the rank that it went to. */
static shmemx_status_t status_of(const struct tw_msg *msg, bool sending, int rank)
{
    return (shmemx_status_t){ msg->status.bytes > msg->data.bytes ? SHMEMX_ERR_TRUNCATED : 0,
                              sending ? rank : msg->status.rank, msg->status.tag, msg->status.bytes };
}

static void finish_request(struct tw_msg *msg)
{
    struct tw_request_msg *own = TW_CONTAINER(msg, struct tw_request_msg, msg);
    own->request->status = status_of(msg, own->sending, own->request->rank);
    tw_request_finish(own->request);
}

static void start(struct tw_request *request)
{
    struct tw_msg *msg = &request->msg->msg;
    if (request->msg->sending ? tw_msg_send(msg) : tw_msg_receive(msg))
        finish_request(msg);
}

static bool cancel(struct tw_request *request) { return tw_msg_cancel(&request->msg->msg); }
static int awaited_pe(const struct tw_request *request) { return tw_msg_awaited_pe(&request->msg->msg); }
static void destroy(struct tw_request *request) { free(request->msg); }

struct tw_request *tw_request_new_message(bool sending, struct tw_message_header header,
                                          const struct tw_iov *data)
{
    static const struct tw_request_kind kind = {
        .start = start, .destroy = destroy, .cancel = cancel, .awaited_pe = awaited_pe
    };
    struct tw_request_msg *own = malloc(sizeof *own);
    struct tw_request *request = own ? tw_request_new(&kind, data) : NULL;
    if (!request) {
        free(own);
        return NULL;
    }
    set_up(&own->msg, sending, header, &request->local, finish_request);
    own->request = request;
    own->sending = sending;
    request->msg = own;
    request->pe = own->msg.pe;
    return request;
}

struct blocking_msg {
    struct tw_msg msg;
    atomic_bool is_done;
};

/* The release pairs with the acquire in is_done. */
static void finish_blocking(struct tw_msg *msg)
{
    atomic_store_explicit(&((struct blocking_msg *)msg)->is_done, true, memory_order_release);
}

static bool is_done(const void *call)
{
    return atomic_load_explicit(&((const struct blocking_msg *)call)->is_done, memory_order_acquire);
}

static int awaited_by_call(const void *call) { return tw_msg_awaited_pe(call); }

int tw_exchange(bool sending, struct tw_message_header header, struct tw_early_msg *claimed,
                const struct tw_iov *data, shmemx_status_t *status)
{
    static const struct tw_message_wait wait = { is_done, awaited_by_call, TW_PEER_FINISHED };
    struct blocking_msg call;
    set_up(&call.msg, sending, header, data, finish_blocking);
    if (!sending)
        tw_wait_join(); /* before it is posted, since a match may defer work */
    tw_progress_lock();
    bool valid = !claimed || tw_msg_is_claimed(claimed);
    bool done = !valid || (sending   ? tw_msg_send(&call.msg)
                           : claimed ? tw_msg_receive_claimed(&call.msg, claimed)
                                     : tw_msg_receive(&call.msg));
    atomic_init(&call.is_done, done);
    tw_progress_unlock();
    if (sending && !done)
        tw_wait_join();
    if (!sending || !done) {
        tw_wait_for_messages(&wait, &call);
        tw_wait_leave();
    }
    if (!valid)
        return SHMEMX_ERR_INVALID;
    shmemx_status_t result = status_of(&call.msg, sending, header.rank);
    if (status)
        *status = result;
    return result.error;
}

static struct tw_early_msg *claim(const struct tw_match *wanted, struct tw_msg_status *status)
{
    tw_progress_lock();
    struct tw_early_msg *message = tw_msg_claim(wanted, status);
    tw_progress_unlock();
    return message;
}

struct tw_early_msg *tw_probe(struct tw_message_header from, shmemx_status_t *status)
{
    struct tw_match wanted = match_of(false, from);
    struct tw_msg_status found;
    struct tw_early_msg *message = claim(&wanted, &found);
    if (!message) {
        tw_wait_poll();
        tw_progress_catch_up();
        message = claim(&wanted, &found);
    }
    if (message && status)
        *status = (shmemx_status_t){ 0, found.rank, found.tag, found.bytes };
    return message;
}
