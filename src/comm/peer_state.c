#include "comm/peer_state.h"

#include "base/error.h"
#include "comm/am.h"
#include "comm/order.h"
#include "comm/progress.h"
#include "job/job.h"

#include <stdlib.h>

/* The message is one word: a query, or a state other than running. A running PE does not answer. */
enum { QUERY = TW_PEER_RUNNING };

static _Atomic uint8_t *states;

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
    enum tw_peer_state own = atomic_load(&states[tw_job.pe]);
    if (*word != QUERY)
        atomic_store(&states[source], (uint8_t)*word);
    else if (own != TW_PEER_RUNNING)
        send_word(source, own);
    return true;
}

void tw_peer_states_start(void)
{
    states = tw_calloc((size_t)tw_job.pes, sizeof *states);
    tw_am_register(TW_AM_PEER_STATE, handle);
}

void tw_peer_states_stop(void) { free(states); }
void tw_peer_state_set(enum tw_peer_state state) { atomic_store(&states[tw_job.pe], state); }

enum tw_peer_state tw_peer_state_of(int pe, struct tw_waiter *waiter)
{
    /* A query also makes a peer behind a cut link owe a reply, so that the peer timeout applies. */
    if (!waiter->queried_ns || waiter->waited_ns - waiter->queried_ns >= TW_SECOND) {
        waiter->queried_ns = waiter->waited_ns;
        send_word(pe, QUERY);
    }
    /* PEs that are all finalizing do wait for each other. */
    return atomic_load(&states[tw_job.pe]) ? TW_PEER_RUNNING : atomic_load(&states[pe]);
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

void tw_wait_for_messages(const struct tw_message_wait *wait, const void *subject)
{
    for (struct tw_waiter waiter = { .event = &tw_own_doorbell->waiters }; !wait->is_done(subject);
         tw_wait_pause(&waiter)) {
        int pe = tw_unlikely(waiter.waited_ns > TW_PEER_STATE_PATIENCE_NS) ? awaited_pe(wait, subject) : -1;
        /* The second look follows all that the PE sent before it left. */
        if (pe >= 0 && tw_peer_state_of(pe, &waiter) >= wait->fatal_state && awaited_pe(wait, subject) == pe)
            tw_peer_state_fail(pe);
    }
}
