#include "check/survey.h"

#include "base/error.h"
#include "comm/fabric.h"
#include "comm/mail.h"
#include "job/job.h"
#include "memory/node_segment.h"

#include <stdlib.h>
#include <string.h>

/* A round is a serial number, doubled, plus 1 if it is final. A question is just that word. */
enum { FINAL = 1, CHASER = 0 };

/* Its lock is only ever tried, for the holder may be a process that was stopped. */
struct desk {
    _Alignas(TW_CACHE_LINE) _Atomic uint64_t question;
    struct tw_lock lock;
    struct tw_status status;
};

static struct host {
    _Atomic uint64_t rounds;
    struct desk desks[];
} * host;

static struct peer {
    _Atomic uint64_t question;          /* its own, yet to be answered */
    struct tw_status *_Atomic incoming; /* from the mail handler to the service thread */
    struct tw_status *answer;
    bool owes; /* so that a stopped PE is not sent one question after another */
} * peers;

static atomic_bool has_questions;
static _Atomic uint64_t chasers_delivered;
static uint64_t this_round, final_ns, chasers_sent;

static struct desk *desk_of(int pe) { return &host->desks[tw_job_neighbour_rank(pe)]; }

static void mail(int pe, const void *data, size_t bytes)
{
    tw_mail_send(pe, TW_MAIL_CHECK, memcpy(tw_mail_begin(pe, true), data, bytes), bytes);
}

static struct tw_status *copy_of(const void *data)
{
    struct tw_status *status = memcpy(tw_malloc(sizeof *status), data, sizeof *status);
    struct tw_blockage *blockage = &status->blockage;
    blockage->routine[sizeof blockage->routine - 1] = blockage->awaits[sizeof blockage->awaits - 1] = '\0';
    blockage->site.module[sizeof blockage->site.module - 1] = '\0';
    return status;
}

static bool handle(int from, const void *data, size_t bytes)
{
    if (bytes == sizeof(struct tw_status)) {
        free(atomic_exchange(&peers[from].incoming, copy_of(data)));
    } else if (bytes != sizeof(uint64_t)) {
        return false;
    } else if (*(const uint64_t *)data == CHASER) {
        atomic_fetch_add(&chasers_delivered, 1);
    } else {
        atomic_store(&peers[from].question, *(const uint64_t *)data);
        atomic_store(&has_questions, true);
        tw_event_signal(&tw_own_door->service_bell);
    }
    return true;
}

void tw_survey_start(void)
{
    host = tw_node_segment_claim(sizeof *host + (size_t)tw_job.neighbour_count * sizeof *host->desks);
    peers = tw_calloc((size_t)tw_job.pes, sizeof *peers);
    this_round = final_ns = chasers_sent = 0;
    atomic_store(&chasers_delivered, 0);
    tw_mail_register(TW_MAIL_CHECK, handle);
}

void tw_survey_stop(void)
{
    for (int pe = 0; pe < tw_job.pes; pe++) {
        free(peers[pe].incoming);
        free(peers[pe].answer);
    }
    free(peers);
    tw_mail_register(TW_MAIL_CHECK, NULL);
}

void tw_survey_begin(bool final) { this_round = (atomic_fetch_add(&host->rounds, 1) + 1) * 2 + final; }

void tw_survey_ask(int pe)
{
    if (tw_job_is_neighbour(pe)) {
        _Atomic uint64_t *question = &desk_of(pe)->question;
        for (uint64_t seen = 0;
             seen < this_round && !atomic_compare_exchange_weak(question, &seen, this_round);)
            continue;
        tw_event_signal(&tw_door_of(pe)->service_bell);
    } else if (!peers[pe].owes || atomic_load(&peers[pe].incoming) || (this_round & FINAL)) {
        peers[pe].owes = true;
        mail(pe, &this_round, sizeof this_round);
    }
}

static struct tw_status *read_desk(struct desk *desk)
{
    if (!tw_try_lock(&desk->lock))
        return NULL;
    struct tw_status *status = desk->status.round >= this_round ? copy_of(&desk->status) : NULL;
    tw_unlock(&desk->lock);
    return status;
}

const struct tw_status *tw_survey_answer(int pe)
{
    struct peer *peer = &peers[pe];
    if (peer->answer && peer->answer->round >= this_round)
        return peer->answer;
    struct tw_status *fresh =
        tw_job_is_neighbour(pe) ? read_desk(desk_of(pe)) : atomic_exchange(&peer->incoming, NULL);
    if (!fresh)
        return NULL;
    free(peer->answer);
    peer->answer = fresh;
    peer->owes = false;
    return fresh->round >= this_round ? fresh : NULL;
}

static struct tw_status status_for(uint64_t round, void (*take_status)(struct tw_status *status))
{
    struct tw_status status = { .round = round };
    take_status(&status);
    status.sent += chasers_sent;
    status.delivered += atomic_load(&chasers_delivered);
    if (round & FINAL)
        final_ns = tw_now_ns();
    return status;
}

void tw_survey_serve(void (*take_status)(struct tw_status *status))
{
    struct desk *desk = desk_of(tw_job.pe);
    uint64_t round = atomic_load(&desk->question);
    if (round > desk->status.round) {
        struct tw_status status = status_for(round, take_status);
        if (tw_try_lock(&desk->lock)) {
            desk->status = status;
            tw_unlock(&desk->lock);
        }
    }
    for (int pe = atomic_exchange(&has_questions, false) ? 0 : tw_job.pes; pe < tw_job.pes; pe++) {
        if ((round = atomic_exchange(&peers[pe].question, 0))) {
            struct tw_status status = status_for(round, take_status);
            mail(pe, &status, sizeof status);
        }
    }
}

uint64_t tw_survey_final_ns(void) { return final_ns; }

void tw_survey_chase(int pe)
{
    chasers_sent++;
    mail(pe, &(uint64_t){ CHASER }, sizeof(uint64_t));
}
