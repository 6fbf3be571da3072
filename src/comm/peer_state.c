#include "comm/peer_state.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/table.h"
#include "comm/am.h"
#include "comm/order.h"
#include "comm/progress.h"
#include "job/job.h"

#include <stdlib.h>

/* The message is one word: a query, or a state other than running. A running PE does not answer. */
enum { QUERY = TW_PEER_RUNNING };

static _Atomic uint8_t own_state;

/* The PEs that have answered. Under the progress lock. */
struct answer {
    struct tw_table_entry entry;
    struct tw_link link;
    enum tw_peer_state state;
};
static struct tw_table by_pe;
static struct tw_list answers;

static uint64_t key_of(int pe) { return tw_hash(0, (uint64_t)pe); }

static struct answer *answer_of(int pe)
{
    struct tw_table_entry *entry = tw_table_find(&by_pe, key_of(pe));
    return entry ? TW_CONTAINER(entry, struct answer, entry) : NULL;
}

static void keep_answer(int pe, enum tw_peer_state state)
{
    struct answer *answer = answer_of(pe);
    if (!answer) {
        answer = tw_malloc(sizeof *answer);
        tw_table_add(&by_pe, &answer->entry, key_of(pe));
        tw_list_append(&answers, &answer->link);
    }
    answer->state = state;
}

/* One that is dropped is made up for by the next query. */
static void send_word(int pe, uint64_t word)
{
    if (tw_op_may_take(TW_STREAM_CONTROL, pe))
        tw_am_send(TW_STREAM_CONTROL, pe, TW_AM_PEER_STATE, &word, sizeof word, TW_OP_URGENT);
}

static bool handle(int source, const void *message, size_t bytes)
{
    const uint64_t *word = message;
    if (bytes != sizeof *word || *word > TW_PEER_FINISHED)
        return false;
    enum tw_peer_state own = atomic_load(&own_state);
    if (*word != QUERY)
        keep_answer(source, *word);
    else if (own != TW_PEER_RUNNING)
        send_word(source, own);
    return true;
}

void tw_peer_states_start(void)
{
    atomic_store(&own_state, TW_PEER_RUNNING);
    tw_am_register(TW_AM_PEER_STATE, handle);
}

void tw_peer_states_stop(void)
{
    for (struct tw_link *link; (link = tw_list_pop(&answers));)
        free(TW_CONTAINER(link, struct answer, link));
    tw_table_clear(&by_pe);
}

void tw_peer_state_set(enum tw_peer_state state) { atomic_store(&own_state, state); }

enum tw_peer_state tw_peer_state_of(int pe, struct tw_waiter *waiter)
{
    /* A query also makes a peer behind a cut link owe a reply, so that the peer timeout applies. */
    if (!waiter->queried_ns || waiter->waited_ns - waiter->queried_ns >= TW_SECOND) {
        waiter->queried_ns = waiter->waited_ns;
        send_word(pe, QUERY);
    }
    if (atomic_load(&own_state)) /* PEs that are all finalizing do wait for each other */
        return TW_PEER_RUNNING;
    tw_progress_lock();
    const struct answer *answer = answer_of(pe);
    enum tw_peer_state state = answer ? answer->state : TW_PEER_RUNNING;
    tw_progress_unlock();
    return state;
}

void tw_peer_state_fail(int pe)
{
    tw_fatal("PE %d waits in %s for PE %d, which is in shmem_finalize or has returned from main. No PE may "
             "finish while another needs it.",
             tw_job.pe, tw_routine ? tw_routine : "a collective", pe);
}

static int awaited_pe(const struct tw_message_wait *wait, const void *subject)
{
    tw_progress_lock();
    int pe = wait->awaited_pe(subject);
    tw_progress_unlock();
    return pe;
}

void tw_message_wait_check(const struct tw_message_wait *wait, const void *subject, struct tw_waiter *waiter)
{
    int pe = awaited_pe(wait, subject);
    /* The second look follows all that the PE sent before it left. */
    if (pe >= 0 && tw_peer_state_of(pe, waiter) >= wait->fatal_state && awaited_pe(wait, subject) == pe)
        tw_peer_state_fail(pe);
}
