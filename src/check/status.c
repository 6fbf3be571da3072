#include "check/status.h"

#include "base/error.h"
#include "comm/am.h"
#include "comm/watchdog.h"
#include "job/job.h"

#include <stdlib.h>
#include <string.h>

/* A round is a serial number, doubled, plus 1 if it is final. A query is just that word. */
enum { FINAL = 1 };
_Static_assert(sizeof(struct tw_status) <= TW_AM_HEADER_LIMIT, "an answer is one active message");

static struct peer {
    _Atomic uint64_t query;             /* the round of its query to this PE, until that is answered */
    struct tw_status *_Atomic incoming; /* from the handler to the watchdog */
    struct tw_status *answer;
    bool awaited; /* it has not answered yet, so it gets no further query but a final one */
} * peers;

static atomic_bool has_queries;
static uint64_t this_round, final_ns;

static void send(int pe, const void *message, size_t bytes)
{
    tw_am_send(TW_STREAM_CONTROL, pe, TW_AM_STATUS, message, bytes, TW_OP_URGENT);
}

static struct tw_status *copy_of(const void *message)
{
    struct tw_status *status = memcpy(tw_malloc(sizeof *status), message, sizeof *status);
    struct tw_blocked_call *blocked_call = &status->blocked_call;
    blocked_call->routine[sizeof blocked_call->routine - 1] =
        blocked_call->awaits[sizeof blocked_call->awaits - 1] = '\0';
    blocked_call->site.module[sizeof blocked_call->site.module - 1] = '\0';
    return status;
}

static bool handle(int source, const void *message, size_t bytes)
{
    if (bytes == sizeof(struct tw_status)) {
        free(atomic_exchange(&peers[source].incoming, copy_of(message)));
        return true;
    }
    if (bytes != sizeof(uint64_t))
        return false;
    atomic_store(&peers[source].query, *(const uint64_t *)message);
    atomic_store(&has_queries, true);
    tw_watchdog_wake();
    return true;
}

void tw_status_start(void)
{
    peers = tw_calloc((size_t)tw_job.pes, sizeof *peers);
    this_round = final_ns = 0;
    tw_am_register(TW_AM_STATUS, handle);
}

void tw_status_stop(void)
{
    for (int pe = 0; pe < tw_job.pes; pe++) {
        free(peers[pe].incoming);
        free(peers[pe].answer);
    }
    free(peers);
    tw_am_register(TW_AM_STATUS, NULL);
}

void tw_status_begin_round(bool final) { this_round = (this_round / 2 + 1) * 2 + final; }

void tw_status_query(int pe)
{
    TW_ASSERT(this_round); /* 0 means no query */
    if (peers[pe].awaited && !atomic_load(&peers[pe].incoming) && !(this_round & FINAL))
        return;
    peers[pe].awaited = true;
    send(pe, &this_round, sizeof this_round);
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
    return fresh->round >= this_round ? fresh : NULL;
}

void tw_status_serve(void (*take_status)(struct tw_status *status))
{
    for (int pe = atomic_exchange(&has_queries, false) ? 0 : tw_job.pes; pe < tw_job.pes; pe++) {
        struct tw_status status = { .round = atomic_exchange(&peers[pe].query, 0) };
        if (!status.round)
            continue;
        take_status(&status);
        if (status.round & FINAL)
            final_ns = tw_now_ns();
        send(pe, &status, sizeof status);
    }
}

uint64_t tw_status_final_ns(void) { return final_ns; }
