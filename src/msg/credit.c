#include "msg/credit.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/list.h"
#include "base/table.h"
#include "comm/am.h"
#include "job/job.h"
#include "msg/wire.h"

#include <stdlib.h>

/* Grants last until finalize. So they take at most half of the reserve, and those above the least limit at
 * most a quarter: the short messages of barriers must still find some. */
enum { LEAST_LIMIT = 8 << 10, GRANTED_BYTES = TW_CREDIT_BYTES / 2 };

struct account {
    uint32_t taken, limit_there; /* this PE's, at that one */
    uint32_t owed, limit_here;   /* that PE's, at this one */
};

/* Only for the PEs that this one has exchanged messages with. */
struct peer {
    struct tw_table_entry entry;
    struct tw_link link;
    int pe;
    struct account accounts[2]; /* by whether labelled */
    uint32_t fetched;
};

static struct {
    struct tw_table by_pe;
    struct tw_list peers;
    struct peer *last; /* most lookups repeat the last one */
    size_t granted[2], fetched;
} state;

static __attribute__((noinline)) struct peer *find_or_add(int pe)
{
    uint64_t key = tw_hash(0, (uint64_t)pe);
    struct tw_table_entry *entry = tw_table_find(&state.by_pe, key);
    if (entry)
        return TW_CONTAINER(entry, struct peer, entry);
    struct peer *peer = tw_malloc(sizeof *peer);
    uint32_t share = TW_CREDIT_BYTES / (uint32_t)tw_job.pes;
    struct account account = { .limit_there = share, .limit_here = share };
    *peer = (struct peer){ .pe = pe, .accounts = { account, account } };
    tw_table_add(&state.by_pe, &peer->entry, key);
    tw_list_append(&state.peers, &peer->link);
    return peer;
}

static struct peer *peer_of(int pe)
{
    if (!state.last || state.last->pe != pe)
        state.last = find_or_add(pe);
    return state.last;
}

static uint32_t cost_of(size_t message_bytes) { return (uint32_t)message_bytes + TW_CREDIT_OVERHEAD_BYTES; }

static bool handle_credit(int source, const void *message, size_t bytes)
{
    const struct tw_credit_header *credit = message;
    if (bytes != sizeof *credit)
        return false;
    struct account *account = &peer_of(source)->accounts[credit->labelled];
    if (credit->returned > account->taken || account->limit_there + credit->granted > TW_CREDIT_BYTES)
        return false;
    account->taken -= credit->returned;
    account->limit_there += credit->granted;
    return true;
}

void tw_credits_start(void) { tw_am_register(TW_AM_CREDIT, handle_credit); }

void tw_credits_stop(void)
{
    tw_table_clear(&state.by_pe);
    for (struct tw_link *link; (link = tw_list_pop(&state.peers));)
        free(TW_CONTAINER(link, struct peer, link));
    state = (__typeof__(state)){ 0 };
}

bool tw_credit_take(int pe, bool labelled, size_t message_bytes)
{
    struct account *account = &peer_of(pe)->accounts[labelled];
    bool enough = account->taken + cost_of(message_bytes) <= account->limit_there;
    account->taken += enough ? cost_of(message_bytes) : 0;
    return enough;
}

/* Credit goes back a quarter of a limit at a time, and the rest should still hold such a message. */
static uint32_t raise_limit(struct account *account, bool labelled, size_t message_bytes)
{
    uint32_t wanted = TW_MAX(2 * cost_of(message_bytes), (uint32_t)LEAST_LIMIT);
    if (tw_likely(wanted <= account->limit_here))
        return 0;
    uint32_t grant = wanted - account->limit_here;
    size_t granted = state.granted[labelled] + grant;
    if (granted > (wanted > LEAST_LIMIT ? GRANTED_BYTES / 2 : GRANTED_BYTES) ||
        (!labelled && granted + state.fetched > TW_CREDIT_BYTES))
        return 0;
    state.granted[labelled] = granted;
    account->limit_here = wanted;
    return grant;
}

static void send_credit(int pe, struct account *account, bool labelled, uint32_t grant)
{
    TW_TRACE("returning %u bytes of credit to PE %d, and granting %u", account->owed, pe, grant);
    struct tw_credit_header credit = { account->owed, grant, labelled };
    account->owed = 0;
    tw_am_send(TW_STREAM_LIBRARY, pe, TW_AM_CREDIT, &credit, sizeof credit, TW_OP_URGENT);
}

void tw_credit_return(int pe, bool labelled, size_t message_bytes)
{
    struct account *account = &peer_of(pe)->accounts[labelled];
    account->owed += cost_of(message_bytes);
    if (account->owed >= account->limit_here / 4)
        send_credit(pe, account, labelled, raise_limit(account, labelled, message_bytes));
}

void tw_credit_grant(int pe, bool labelled, size_t message_bytes)
{
    struct account *account = &peer_of(pe)->accounts[labelled];
    uint32_t grant = raise_limit(account, labelled, message_bytes);
    if (grant)
        send_credit(pe, account, labelled, grant);
}

bool tw_credit_reserve(int pe, size_t message_bytes)
{
    struct peer *peer = peer_of(pe);
    uint32_t cost = cost_of(message_bytes);
    if (peer->fetched + cost > TW_CREDIT_FETCHED_BYTES ||
        state.granted[false] + state.fetched + cost > TW_CREDIT_BYTES)
        return false;
    peer->fetched += cost;
    state.fetched += cost;
    return true;
}

void tw_credit_release(int pe, size_t message_bytes)
{
    peer_of(pe)->fetched -= cost_of(message_bytes);
    state.fetched -= cost_of(message_bytes);
}
