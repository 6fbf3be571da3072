#include "transport/vote.h"

#include "base/error.h"
#include "transport/address.h"
#include "transport/message.h"
#include "transport/serve.h"

#define LINGER_NS (10 * TW_SECOND)

enum ballot { READY, COMMIT, ABORT, READY_TO_CLOSE, CLOSE, CLOSED, BALLOTS };

static struct {
    bool aborted;
    int received[BALLOTS];
    /* Those that have an endpoint to send to: the probe peer last, since it takes no part in the vote. */
    struct tw_connection *adjacent[1 + TW_NET_CHILDREN + 1];
    int tree_count, count;
} vote;

static bool is_child(int peer)
{
    const struct tw_net_config *config = &tw_endpoint.config;
    for (int i = 0; i < config->child_count; i++)
        if (config->children[i] == peer)
            return true;
    return false;
}

static void handle_ballot(struct tw_connection *connection, const struct tw_wire_control *control)
{
    bool from_parent = connection->peer == tw_endpoint.config.parent, from_child = is_child(connection->peer);
    bool goes_down = control->id == COMMIT || control->id == CLOSE;
    bool is_lawful = control->id == ABORT ? from_parent || from_child : goes_down ? from_parent : from_child;
    if (control->id >= BALLOTS || !is_lawful || vote.received[control->id] > TW_NET_CHILDREN)
        tw_connection_reject(connection, "votes out of turn");
    vote.received[control->id]++;
    vote.aborted |= control->id == ABORT;
}

/* An injected message has no completion, so none of these is. The first also makes ofi_rxm pin its send
 * buffers, before the heap can take their room. */
static size_t lock_and_stop_injecting(void)
{
    tw_endpoint_lock();
    size_t inject_bytes = tw_endpoint.limits.inject_bytes;
    tw_endpoint.limits.inject_bytes = 0;
    return inject_bytes;
}

static void restore_and_unlock(size_t inject_bytes)
{
    tw_endpoint.limits.inject_bytes = inject_bytes;
    tw_endpoint_unlock();
}

static void send_ballot(enum ballot ballot, bool up, bool down)
{
    size_t inject_bytes = lock_and_stop_injecting();
    for (int i = 0; i < vote.tree_count; i++)
        if (vote.adjacent[i]->peer == tw_endpoint.config.parent ? up : down)
            tw_message_send_control(vote.adjacent[i], TW_WIRE_VOTE,
                                    &(struct tw_wire_control){ .id = ballot });
    restore_and_unlock(inject_bytes);
}

static void add_adjacent(int peer)
{
    if (!tw_address_is_usable(peer)) {
        vote.aborted = true;
        return;
    }
    tw_endpoint_lock();
    vote.adjacent[vote.count++] = tw_connection_of(peer);
    tw_endpoint_unlock();
}

static void ping_first(int count)
{
    size_t inject_bytes = lock_and_stop_injecting();
    for (int i = 0; i < count; i++)
        tw_message_ping(vote.adjacent[i]);
    restore_and_unlock(inject_bytes);
}

static bool awaits_answer(void)
{
    bool awaits = false;
    tw_endpoint_lock();
    for (int i = 0; i < vote.count; i++)
        awaits |= vote.adjacent[i]->pinged;
    tw_endpoint_unlock();
    return awaits;
}

static void probe(uint64_t timeout_ns, struct tw_failure *own)
{
    ping_first(vote.count);
    for (uint64_t deadline = tw_now_ns() + timeout_ns; !vote.aborted && awaits_answer(); tw_serve_once()) {
        if (tw_now_ns() > deadline) {
            *own = (struct tw_failure){ TW_OPEN_PROBE, (uint16_t)tw_connections.error };
            vote.aborted = true;
        }
    }
}

static void wait_once(void)
{
    tw_net_check_peers();
    tw_serve_once();
}

static bool awaits_address(void)
{
    bool awaits = false;
    tw_endpoint_lock();
    for (int i = 0; i < vote.tree_count; i++)
        awaits |= !vote.adjacent[i]->resolved;
    tw_endpoint_unlock();
    return awaits;
}

bool tw_vote(uint64_t timeout_ns, struct tw_failure *own)
{
    const struct tw_net_config *config = &tw_endpoint.config;
    vote = (__typeof__(vote)){ .aborted = own->step != TW_OPEN_NONE };
    tw_message_set_handler(TW_WIRE_VOTE, handle_ballot);
    if (config->parent >= 0)
        add_adjacent(config->parent);
    for (int i = 0; i < config->child_count; i++)
        add_adjacent(config->children[i]);
    vote.tree_count = vote.count;
    if (timeout_ns)
        add_adjacent(config->probe_peer);
    if (timeout_ns && !vote.aborted)
        probe(timeout_ns, own);

    while (!vote.aborted && vote.received[READY] < config->child_count)
        wait_once();
    if (!vote.aborted)
        send_ballot(READY, true, false);
    while (!vote.aborted && config->parent >= 0 && !vote.received[COMMIT])
        wait_once();
    send_ballot(vote.aborted ? ABORT : COMMIT, vote.aborted, true);
    while (awaits_address()) /* a fence may follow, and PMI-1 allows no get during one */
        tw_serve_once();
    return !vote.aborted;
}

static bool is_transmitting(void)
{
    bool transmitting = false;
    tw_endpoint_lock();
    for (int i = 0; i < vote.tree_count; i++) {
        const struct tw_connection *connection = vote.adjacent[i];
        transmitting |= connection->waiting.first || connection->unposted || connection->transmits.posted;
    }
    tw_endpoint_unlock();
    return transmitting;
}

void tw_vote_to_close(void)
{
    const struct tw_net_config *config = &tw_endpoint.config;
    while (vote.received[READY_TO_CLOSE] < config->child_count)
        wait_once();
    send_ballot(READY_TO_CLOSE, true, false);
    for (uint64_t pinged_ns = tw_now_ns(); config->parent >= 0 && !vote.received[CLOSE]; wait_once()) {
        if (tw_now_ns() - pinged_ns > TW_SECOND) { /* so that a parent that has gone is noticed */
            ping_first(1);
            pinged_ns = tw_now_ns();
        }
    }
    send_ballot(CLOSE, false, true);
    send_ballot(CLOSED, true, false);
    /* Nothing acknowledges the last message, so its loss must be no error. */
    uint64_t deadline = tw_now_ns() + LINGER_NS;
    while ((vote.received[CLOSED] < config->child_count || is_transmitting()) && !tw_connections.failed &&
           tw_now_ns() < deadline)
        tw_serve_once();
}
