#include "check/status.h"

#include "base/error.h"
#include "comm/am.h"
#include "comm/watchdog.h"
#include "job/job.h"

#include <stdlib.h>
#include <string.h>

#define SILENCE_NS (1500 * TW_MILLISECOND)

/* A message is an answer, or one word: a claim, a grant, or the round of a query. A round is a serial number,
 * doubled, plus 1 if it is final. */
enum { FINAL = 1 };
#define CLAIM UINT64_MAX
#define GRANT (UINT64_MAX - 1)
_Static_assert(sizeof(struct tw_status) <= TW_AM_HEADER_LIMIT, "an answer is one active message");

struct peer {
    struct tw_status *_Atomic incoming; /* from the handler to the watchdog */
    struct tw_status *answer;
    bool awaited; /* it has not answered yet, so it gets no further query but a final one */
};
static struct peer *_Atomic peers; /* NULL until this PE's first round */

/* Queries that are not yet answered. PE 0's has the first slot. Any other is from a PE that is about to end
 * the job, so if two of those share a slot, the later will do. */
static struct {
    struct tw_lock lock;
    struct query {
        int pe;
        uint64_t round; /* 0 in a free slot */
    } slots[16];
} queries;

static atomic_bool claimed, granted;
static uint64_t this_round, final_ns, answered_ns;

static void send(int pe, const void *message, size_t bytes)
{
    tw_am_send(TW_STREAM_CONTROL, pe, TW_AM_STATUS, message, bytes, TW_OP_URGENT);
}

static void send_word(int pe, uint64_t word) { send(pe, &word, sizeof word); }

static struct tw_status *copy_of(const void *message)
{
    struct tw_status *status = memcpy(tw_malloc(sizeof *status), message, sizeof *status);
    struct tw_blocked_call *call = &status->blocked_call;
    status->failure[sizeof status->failure - 1] = call->routine[sizeof call->routine - 1] = '\0';
    call->awaits.before[sizeof call->awaits.before - 1] = call->awaits.after[sizeof call->awaits.after - 1] =
        '\0';
    return status;
}

static void handle_word(int source, uint64_t word)
{
    if (word == CLAIM) {
        if (!atomic_exchange(&claimed, true))
            send_word(source, GRANT);
        return;
    }
    if (word == GRANT) {
        atomic_store(&granted, true);
    } else {
        tw_lock(&queries.lock);
        queries.slots[source ? 1 + (size_t)source % (TW_COUNT(queries.slots) - 1) : 0] =
            (struct query){ source, word };
        tw_unlock(&queries.lock);
    }
    tw_watchdog_wake();
}

static bool handle(int source, const void *message, size_t bytes)
{
    if (bytes == sizeof(uint64_t))
        handle_word(source, *(const uint64_t *)message);
    else if (bytes == sizeof(struct tw_status) && peers)
        free(atomic_exchange(&peers[source].incoming, copy_of(message)));
    else
        return false;
    return true;
}

void tw_status_start(void)
{
    this_round = final_ns = 0;
    memset(queries.slots, 0, sizeof queries.slots);
    tw_am_register(TW_AM_STATUS, handle);
}

void tw_status_stop(void)
{
    struct peer *all = atomic_exchange(&peers, NULL);
    for (int pe = 0; all && pe < tw_job.pes; pe++) {
        free(all[pe].incoming);
        free(all[pe].answer);
    }
    free(all);
    tw_am_register(TW_AM_STATUS, NULL);
}

void tw_status_claim(void) { send_word(0, CLAIM); }
bool tw_status_is_granted(void) { return atomic_load(&granted); }

void tw_status_begin_round(bool final)
{
    if (!peers)
        peers = tw_calloc((size_t)tw_job.pes, sizeof *peers);
    this_round = (this_round / 2 + 1) * 2 + final;
    answered_ns = tw_now_ns();
}

void tw_status_query(int pe)
{
    TW_ASSERT(this_round); /* 0 means no query */
    if (peers[pe].awaited && !atomic_load(&peers[pe].incoming) && !(this_round & FINAL))
        return;
    peers[pe].awaited = true;
    send_word(pe, this_round);
}

const struct tw_status *tw_status_answer(int pe)
{
    struct peer *peer = &peers[pe];
    if (peer->answer && peer->answer->round >= this_round)
        return peer->answer;
    struct tw_status *fresh = atomic_exchange(&peer->incoming, NULL);
    if (!fresh)
        return NULL;
    free(peer->answer);
    peer->answer = fresh;
    peer->awaited = false;
    answered_ns = tw_now_ns();
    return fresh->round >= this_round ? fresh : NULL;
}

bool tw_status_round_is_over(void)
{
    bool all = true;
    for (int pe = 0; pe < tw_job.pes; pe++)
        all &= tw_status_answer(pe) != NULL;
    return all || tw_now_ns() - answered_ns > SILENCE_NS;
}

void tw_status_serve(void (*take_status)(struct tw_status *status))
{
    for (size_t i = 0; i < TW_COUNT(queries.slots); i++) {
        tw_lock(&queries.lock);
        struct query query = queries.slots[i];
        queries.slots[i].round = 0;
        tw_unlock(&queries.lock);
        if (!query.round)
            continue;
        struct tw_status status = { .round = query.round };
        take_status(&status);
        if ((status.round & FINAL) && query.pe != tw_job.pe)
            final_ns = tw_now_ns();
        send(query.pe, &status, sizeof status);
    }
}

uint64_t tw_status_final_ns(void) { return final_ns; }
