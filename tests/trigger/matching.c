/* A seeded script of sends, receives, probes and cancels, which every PE follows. PE 0 compares each outcome
 * with a model: two lists, searched from the start. */
#include "harness/random.h"
#include "support.h"

enum { STEPS = 400, LONG_BYTES = 40000, NONE = -1 };

struct event {
    enum { SEND, RECEIVE, PROBE, CANCEL } kind;
    int pe, team, partner; /* the partner is the step that matched it */
    uint64_t tag, ignore;
    size_t bytes;
    bool open;
    char *buffer;
    shmemx_request_t request;
};

static struct event script[STEPS];
static shmem_ctx_t contexts[2];

/* Few values, spread over all 64 bits. */
static uint64_t sparse_bits(uint64_t *state)
{
    return random_next(state) & (UINT64_C(1) << 63 | UINT64_C(1) << 32 | 1);
}

static struct event invent(uint64_t *state)
{
    static const size_t sizes[] = { 0, 8, 8, 100, 3000, LONG_BYTES };
    static const int kinds[] = { SEND, SEND, SEND, SEND, RECEIVE, RECEIVE, RECEIVE, PROBE, CANCEL };
    struct event event = { .kind = kinds[random_below(state, COUNT(kinds))], .partner = NONE };
    event.pe = (int)random_below(state, n_pes);
    event.team = (int)random_below(state, 2);
    event.tag = sparse_bits(state);
    event.ignore = random_below(state, 5) ? sparse_bits(state) : SHMEMX_IGNORE_TAG;
    event.bytes = sizes[random_below(state, COUNT(sizes))];
    if (event.kind != SEND && random_below(state, 2))
        event.pe = SHMEMX_ANY_PE;
    return event;
}

static bool fit(const struct event *send, const struct event *receive)
{
    return send->kind == SEND && receive->kind != SEND && send->team == receive->team &&
           (receive->pe == SHMEMX_ANY_PE || receive->pe == send->pe) &&
           (send->tag | receive->ignore) == (receive->tag | receive->ignore);
}

static void model(int step)
{
    struct event *event = &script[step];
    for (struct event *earlier = script; earlier < event; earlier++) {
        if (earlier->open &&
            (event->kind == CANCEL ? earlier->kind == RECEIVE : fit(event, earlier) || fit(earlier, event))) {
            earlier->open = false;
            earlier->partner = step;
            event->partner = (int)(earlier - script);
            return;
        }
    }
    event->open = event->kind == SEND || event->kind == RECEIVE;
}

static void check_outcome(const struct event *receive, int error, shmemx_status_t status)
{
    const struct event *send = &script[receive->partner];
    if (send->kind == CANCEL) {
        CHECK_EQ(error, SHMEMX_ERR_CANCELLED);
        return;
    }
    CHECK_THAT(status.pe == send->pe && status.tag == send->tag && status.bytes == send->bytes &&
                   error == (send->bytes > receive->bytes ? SHMEMX_ERR_TRUNCATED : 0) &&
                   holds(receive->buffer, send->bytes < receive->bytes ? send->bytes : receive->bytes,
                         receive->partner),
               "step %td did not get the message of step %d", receive - script, receive->partner);
}

static void act(struct event *event)
{
    shmem_ctx_t context = contexts[event->team];
    shmemx_message_t message = NULL;
    shmemx_status_t status;
    event->buffer = new_pattern(event->bytes, event - script);
    switch (event->kind) {
    case SEND: event->request = NEW(send, context, event->buffer, event->bytes, event->tag, 0); break;
    case RECEIVE:
        event->request =
            NEW(recv, context, event->buffer, event->bytes, event->tag, event->ignore, event->pe);
        break;
    case CANCEL:
        CHECK(event->partner == NONE || !shmemx_request_cancel(script[event->partner].request));
        break;
    case PROBE:
        OK(shmemx_probe(context, event->tag, event->ignore, event->pe, &message, NULL));
        REQUIRE((message != NULL) == (event->partner != NONE));
    }
    if (event->request)
        OK(shmemx_request_start(event->request));
    if (message) {
        int error = shmemx_recv_probed(message, event->buffer, event->bytes, &status);
        check_outcome(event, error, status);
    }
}

/* A message that PE 0 takes at once, which shows that the sender's earlier ones have come. */
static void mark_arrival(int sender)
{
    if (my_pe == sender)
        OK(shmemx_send(CTX, NULL, 0, 0, 0));
    if (my_pe == 0)
        OK(shmemx_recv(CTX, NULL, 0, 0, 0, sender, NULL));
}

static void clear_up(struct event *event)
{
    shmemx_status_t status;
    if (event->open && event->kind == SEND && my_pe == 0)
        shmemx_recv(contexts[event->team], NULL, 0, event->tag, 0, event->pe, NULL);
    if (event->open && event->kind == RECEIVE && my_pe == 0)
        OK(shmemx_request_cancel(event->request));
    if (event->request) {
        int error = shmemx_request_wait(event->request, &status);
        if (event->kind == RECEIVE && !event->open)
            check_outcome(event, error, status);
        OK(shmemx_request_free(event->request));
    }
    free(event->buffer);
}

CASE(agrees_with_a_model)
{
    shmem_team_t teams[2];
    for (int i = 0; i < 2; i++)
        REQUIRE(!shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, n_pes, NULL, 0, &teams[i]) &&
                !shmem_team_create_ctx(teams[i], 0, &contexts[i]));
    uint64_t state = test_seed;
    for (int round = 0; round < (full_run ? 10 : 1); round++) {
        for (int step = 0; step < STEPS; step++) {
            struct event *event = &script[step];
            *event = invent(&state);
            model(step);
            if (event->kind == SEND)
                shmem_sync_all();
            if (my_pe == (event->kind == SEND ? event->pe : 0))
                act(event);
            if (event->kind == SEND)
                mark_arrival(event->pe);
        }
        for (int step = 0; step < STEPS; step++)
            if (script[step].kind == RECEIVE)
                clear_up(&script[step]);
        for (int step = 0; step < STEPS; step++)
            if (script[step].kind != RECEIVE)
                clear_up(&script[step]);
    }
    shmem_team_destroy(teams[0]);
    shmem_team_destroy(teams[1]);
}
