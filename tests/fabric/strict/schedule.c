/* The life of each accepted call: held back, passed on, and completed, in as odd an order as the rules allow.
 */
#include "fabric/strict/strict.h"
#include "harness/random.h"
#include "transport/wire.h"

#include <rdma/fi_atomic.h>
#include <rdma/fi_rma.h>
#include <rdma/fi_tagged.h>
#include <rdma/fi_trigger.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { PEER_LIMIT = 1024, RETRY_ONE_IN = 16, HOLD_ONE_IN = 8, HOLD_NS = 100000, LATE_DATA_NS = 2000000 };

#define LATE_CONNECTION_NS UINT64_C(3000000000)

struct flight {
    struct fi_triggered_context2 context; /* the real provider's */
    struct flight *next;
    struct call call;
    uint64_t due_ns;
    bool passed_on;
    bool complete_early; /* a write whose completion promises only that its source is free */
    void *copy;          /* what the real provider reads or writes instead of the caller's memory */
};

static struct flight *flights; /* oldest first */
static size_t posted[2];       /* transmits and receives that the caller is still waiting for */
static uint32_t taken[PEER_LIMIT];
static int peer_at[PEER_LIMIT]; /* by address, since those are given in the order of first use */
static uint64_t random_state, first_send_ns;

static uint64_t draw(uint64_t limit)
{
    if (!random_state) {
        const char *seed = getenv("TWILL_TEST_SEED");
        random_state = seed ? strtoull(seed, NULL, 10) + 1 : 2;
    }
    return random_below(&random_state, limit);
}

uint64_t strict_now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

static ssize_t pass_on_atomic(struct flight *flight, uint64_t flags)
{
    struct call *call = &flight->call;
    struct fi_ioc words[] = { { call->local[0].iov_base, 1 },
                              { call->local[1].iov_base, 1 },
                              { call->local[2].iov_base, 1 } };
    struct fi_rma_ioc remote = { call->address, 1, call->key };
    void *none[1] = { NULL };
    struct fi_msg_atomic msg = { words, none, 1, call->peer, &remote, 1, call->type, call->op, flight, 0 };
    if (call->pieces == 1)
        return fi_atomicmsg(real_endpoint, &msg, flags);
    return call->pieces == 3
               ? fi_compare_atomicmsg(real_endpoint, &msg, &words[2], none, 1, &words[1], none, 1, flags)
               : fi_fetch_atomicmsg(real_endpoint, &msg, &words[1], none, 1, flags);
}

static ssize_t pass_on(struct flight *flight)
{
    struct call *call = &flight->call;
    uint64_t flags = (call->flags & ~FI_INJECT) | FI_COMPLETION;
    void *none[CALL_PIECES] = { NULL };
    struct iovec copy = { flight->copy, call->bytes }, *local = flight->copy ? &copy : call->local;
    size_t pieces = flight->copy ? 1 : call->pieces;
    struct fi_rma_iov remote = { call->address, call->bytes, call->key };
    struct fi_msg plain = { local, none, pieces, call->peer, flight, 0 };
    struct fi_msg_tagged matched = { local, none, pieces, call->peer, call->tag, call->ignore, flight, 0 };
    struct fi_msg_rma rma = { local, none, pieces, call->peer, &remote, 1, flight, 0 };
    switch (call->kind) {
    case CALL_SEND:
        return call->tagged ? fi_tsendmsg(real_endpoint, &matched, flags)
                            : fi_sendmsg(real_endpoint, &plain, flags);
    case CALL_RECEIVE:
        return call->tagged ? fi_trecvmsg(real_endpoint, &matched, flags)
                            : fi_recvmsg(real_endpoint, &plain, flags);
    case CALL_WRITE: return fi_writemsg(call->real, &rma, flags);
    case CALL_READ: return fi_readmsg(call->real, &rma, flags);
    default: return pass_on_atomic(flight, flags);
    }
}

/* Order holds only between the calls on one endpoint. */
static bool is_behind(const struct flight *flight)
{
    static const uint64_t after_write[] = {
        [CALL_SEND] = FI_ORDER_SAW, [CALL_WRITE] = FI_ORDER_WAW, [CALL_READ] = FI_ORDER_RAW, [CALL_ATOMIC] = 0
    };
    const struct call *call = &flight->call;
    for (const struct flight *earlier = flights; earlier != flight; earlier = earlier->next) {
        const struct call *held = &earlier->call;
        uint64_t order = held->kind == CALL_WRITE                             ? after_write[call->kind]
                         : held->kind == CALL_SEND && call->kind == CALL_SEND ? FI_ORDER_SAS
                                                                              : 0;
        if (!earlier->passed_on && held->peer == call->peer && held->real == call->real &&
            (order & rules->order))
            return true;
    }
    return false;
}

static void pass_on_what_is_due(void)
{
    uint64_t now = strict_now_ns();
    for (struct flight *flight = flights; flight; flight = flight->next)
        flight->passed_on =
            flight->passed_on || (flight->due_ns <= now && !is_behind(flight) && pass_on(flight) == 0);
}

static uint64_t due_time(const struct flight *flight)
{
    uint64_t now = strict_now_ns();
    if (flight->call.kind == CALL_SEND && strict_has_fault("mute"))
        return UINT64_MAX;
    if (flight->call.kind == CALL_SEND && strict_has_fault("late")) {
        first_send_ns = first_send_ns ? first_send_ns : now;
        return first_send_ns + LATE_CONNECTION_NS;
    }
    /* Where every write completes early, holding each back would make programs crawl. */
    if (flight->complete_early && (!rules->early_writes || draw(HOLD_ONE_IN) == 0))
        return now + LATE_DATA_NS;
    return draw(HOLD_ONE_IN) == 0 ? now + draw(HOLD_NS) : 0;
}

static void move_copy(struct flight *flight, bool gathering)
{
    struct call *call = &flight->call;
    char *at = flight->copy;
    for (size_t i = 0; i < call->pieces; at += call->local[i++].iov_len)
        memcpy(gathering ? at : call->local[i].iov_base, gathering ? call->local[i].iov_base : at,
               call->local[i].iov_len);
}

/* Vectors are copied since the real provider's may be shorter than the hardware's. */
static void copy_if_needed(struct flight *flight)
{
    struct call *call = &flight->call;
    if (call->kind == CALL_ATOMIC || (call->flags & FI_TRIGGER) ||
        !(flight->complete_early || (call->flags & FI_INJECT) || call->pieces > 1))
        return;
    flight->copy = malloc(call->bytes + 1);
    DEMAND(flight->copy, "out of memory");
    if (call->kind != CALL_READ)
        move_copy(flight, true);
}

/* The peer's mailbox is not visible here, so its occupancy is derived from the credits in the headers. */
static const struct tw_wire_header *header_of(const struct call *call, size_t bytes)
{
    return rules->mailbox && bytes >= sizeof(struct tw_wire_header) ? call->local[0].iov_base : NULL;
}

void strict_note_address(fi_addr_t address, int peer)
{
    DEMAND(address < PEER_LIMIT && peer < PEER_LIMIT, "there are too many peers");
    peer_at[address] = peer;
}

static void check_mailbox(const struct call *call)
{
    const struct tw_wire_header *header = header_of(call, call->bytes);
    DEMAND(call->peer < PEER_LIMIT, "there are too many peers");
    DEMAND(!header || header->kind == TW_WIRE_CREDIT ||
               (int32_t)(header->sequence - taken[peer_at[call->peer]]) < (int32_t)rules->mailbox,
           "a peer's mailbox is overrun");
}

static void note_credit(const struct call *call, size_t bytes)
{
    const struct tw_wire_header *header = header_of(call, bytes);
    if (header && header->source < PEER_LIMIT && (int32_t)(header->delivered - taken[header->source]) > 0)
        taken[header->source] = header->delivered;
}

static void count_in(const struct call *call, int change)
{
    for (size_t i = 0; i < CALL_PIECES; i++)
        if (call->regions[i])
            call->regions[i]->users += change;
    if (!call->silent)
        posted[call->kind == CALL_RECEIVE] += (size_t)change;
}

static bool asks_for_retry(void)
{
    const char *retries = getenv("TWILL_STRICT_RETRIES");
    return draw(RETRY_ONE_IN) == 0 && (!retries || *retries != '0');
}

ssize_t strict_schedule(const struct call *call)
{
    struct flight **end = &flights;
    size_t writes = 0; /* one that has no completion still takes room until it has arrived */
    for (; *end; end = &(*end)->next) {
        DEMAND(!rules->context_bytes || call->silent || (*end)->call.silent ||
                   (*end)->call.context != call->context,
               "a context is still in use");
        writes += (*end)->call.kind == CALL_WRITE;
    }
    if (call->kind == CALL_WRITE && call->silent && writes >= rules->queue)
        return -FI_EAGAIN;
    if (call->kind == CALL_SEND)
        check_mailbox(call);
    bool triggered = call->flags & FI_TRIGGER, at_once = triggered || call->kind == CALL_RECEIVE;
    if (posted[call->kind == CALL_RECEIVE] >= rules->queue || (!triggered && asks_for_retry()))
        return -FI_EAGAIN;

    struct flight *flight = calloc(1, sizeof *flight);
    DEMAND(flight, "out of memory");
    flight->call = *call;
    flight->call.real = call->real ? call->real : real_endpoint;
    flight->complete_early =
        call->kind == CALL_WRITE && !triggered &&
        ((rules->early_writes && strict_renamed) || !(call->flags & FI_DELIVERY_COMPLETE));
    if (triggered)
        memcpy(&flight->context, call->context, sizeof(struct fi_triggered_context));
    else if (!call->silent && call->context)
        memset(call->context, 0xa5, rules->context_bytes);
    copy_if_needed(flight);
    ssize_t result = at_once ? pass_on(flight) : 0;
    if (result != 0) {
        free(flight->copy);
        free(flight);
        return result;
    }
    flight->passed_on = at_once;
    flight->due_ns = due_time(flight);
    *end = flight;
    count_in(call, 1);
    pass_on_what_is_due();
    return 0;
}

/* The caller's view of the call ends here, though it may still be in flight. */
static void *report(struct flight *flight)
{
    count_in(&flight->call, -1);
    memset(flight->call.regions, 0, sizeof flight->call.regions);
    void *context = flight->call.silent ? NULL : flight->call.context;
    flight->call.silent = true;
    flight->complete_early = false;
    return context;
}

static void *retire(struct flight *flight)
{
    struct flight **link = &flights;
    while (*link != flight)
        link = &(*link)->next;
    *link = flight->next;
    void *context = report(flight);
    free(flight->copy);
    free(flight);
    return context;
}

ssize_t strict_read_queue(__attribute__((unused)) struct fid_cq *queue, void *entries, size_t count)
{
    ALONE;
    struct fi_cq_data_entry *out = entries;
    strict_check_pages();
    pass_on_what_is_due();
    ssize_t got = fi_cq_read(real_queue, out, count);
    if (got < 0 && got != -FI_EAGAIN)
        return got;
    size_t kept = 0;
    for (ssize_t i = 0; i < got; i++) {
        struct flight *flight = out[i].op_context;
        if (flight->call.kind == CALL_RECEIVE)
            note_credit(&flight->call, out[i].len);
        if (flight->call.kind == CALL_READ && flight->copy)
            move_copy(flight, false);
        out[kept] = out[i];
        out[kept].op_context = retire(flight);
        kept += out[kept].op_context != NULL;
    }
    for (struct flight *flight = flights; flight && kept < count; flight = flight->next)
        if (flight->complete_early && !flight->call.silent)
            out[kept++] =
                (struct fi_cq_data_entry){ .op_context = report(flight), .flags = FI_RMA | FI_WRITE };
    for (size_t i = 1; i < kept; i++) {
        size_t other = draw(i + 1);
        struct fi_cq_data_entry entry = out[i];
        out[i] = out[other];
        out[other] = entry;
    }
    return kept ? (ssize_t)kept : -FI_EAGAIN;
}

ssize_t strict_read_error(__attribute__((unused)) struct fid_cq *queue, struct fi_cq_err_entry *error,
                          uint64_t flags)
{
    ALONE;
    ssize_t got = fi_cq_readerr(real_queue, error, flags);
    if (got == 1 && error->op_context)
        error->op_context = retire(error->op_context);
    return got;
}

void strict_forget_calls(void)
{
    while (flights)
        retire(flights);
    first_send_ns = 0;
    memset(taken, 0, sizeof taken);
}
