#include "trigger/counter.h"

#include "coll/circle.h"
#include "coll/team.h"
#include "comm/door.h"
#include "comm/mail.h"
#include "job/job.h"
#include "memory/node_segment.h"
#include "trigger/engine.h"
#include "trigger/letter.h"

#include <shmemx.h>
#include <stdlib.h>

/* The adder writes the value and reads the horizon, and the engine does the opposite, both in sequentially
 * consistent order: so at least one of them sees that a threshold has been reached. */
struct cell {
    _Alignas(64) _Atomic uint64_t value;
    _Atomic uint64_t horizon; /* the queue's */
    atomic_bool stacked;      /* among the post's due counters, which are linked by number plus 1 */
    unsigned below;
};

static struct cell *all_cells, *own_cells;
static struct tw_counter *counters;
static void (*start_holder)(uint64_t *holder);
static uint64_t lives, tickets;
static unsigned next_number; /* goes round, so that a stale handle stays invalid for long */

void tw_counters_start(void (*start)(uint64_t *holder))
{
    start_holder = start;
    all_cells =
        tw_node_segment_claim((size_t)tw_job.neighbour_count * SHMEMX_MAX_COUNTERS * sizeof *all_cells);
    own_cells = all_cells + (size_t)tw_job.neighbour_rank * SHMEMX_MAX_COUNTERS;
}

void tw_counters_stop(void)
{
    for (unsigned number = 0; counters && number < SHMEMX_MAX_COUNTERS; number++)
        free(counters[number].queue.entries);
    free(counters);
    counters = NULL;
    next_number = 0;
}

static unsigned number_of(const struct tw_counter *counter) { return (unsigned)(counter - counters); }

struct tw_counter *tw_counter_of(const void *handle)
{
    size_t offset = (uintptr_t)handle - (uintptr_t)counters;
    if (!counters || offset >= SHMEMX_MAX_COUNTERS * sizeof *counters || offset % sizeof *counters)
        return NULL;
    struct tw_counter *counter = (struct tw_counter *)handle;
    return atomic_load_explicit(&counter->life, memory_order_relaxed) ? counter : NULL;
}

/* Gives the greatest of all the PEs' errors. They must also agree on what they do, and to which counter. */
static int vote(int error, bool creating, unsigned number)
{
    int64_t subject = 2 * (int64_t)number + creating, votes[] = { error, subject, -subject };
    tw_team_world.circle->call = (struct tw_call){ .kind = TW_CALL_COUNTER };
    tw_circle_fold(tw_team_world.circle, votes, votes,
                   (struct tw_fold){ tw_combiner(TW_INT64, TW_MAX), TW_COUNT(votes), sizeof *votes });
    return !votes[0] && votes[1] != -votes[2] ? SHMEMX_ERR_INVALID : (int)votes[0];
}

static bool find_free_number(unsigned *number)
{
    if (!counters && !(counters = calloc(SHMEMX_MAX_COUNTERS, sizeof *counters)))
        return false;
    for (unsigned i = 0; i < SHMEMX_MAX_COUNTERS; i++) {
        *number = (next_number + i) % SHMEMX_MAX_COUNTERS;
        if (!counters[*number].life)
            return true;
    }
    return false;
}

int tw_counter_create(struct tw_counter **counter)
{
    unsigned number = 0;
    int error = !counter ? SHMEMX_ERR_INVALID : find_free_number(&number) ? 0 : SHMEMX_ERR_NO_MEMORY;
    error = vote(error, true, number);
    if (error || !counter)
        return error;
    next_number = number + 1;
    *counter = &counters[number];
    (*counter)->life = ++lives;
    return 0;
}

int tw_counter_destroy(struct tw_counter *counter)
{
    /* A barrier, so that what every PE has added counts. */
    tw_quiet(&tw_default_context);
    int error = vote(counter ? 0 : SHMEMX_ERR_INVALID, false, counter ? number_of(counter) : 0);
    if (error || !counter)
        return error;
    tw_engine_lock();
    tw_counter_fire(counter);
    error = counter->queue.count ? SHMEMX_ERR_BUSY : 0;
    tw_engine_unlock();
    if ((error = vote(error, false, 0)))
        return error;

    tw_engine_lock();
    counter->life = 0;
    tw_queue_free(&counter->queue);
    tw_engine_unlock();
    /* No notification is made from now on. Those on their way must not reach the number's next counter. */
    tw_quiet_every_context();
    vote(0, false, 0);
    own_cells[number_of(counter)].value = own_cells[number_of(counter)].horizon = 0;
    return 0;
}

uint64_t tw_counter_value(const struct tw_counter *counter)
{
    return atomic_load(&own_cells[number_of(counter)].value);
}

static bool is_due(struct cell *cell)
{
    uint64_t horizon = atomic_load(&cell->horizon);
    return horizon && atomic_load(&cell->value) >= horizon;
}

bool tw_counter_is_due(const struct tw_counter *counter) { return is_due(&own_cells[number_of(counter)]); }

/* Makes news if the counter is due. True if that has rung the PE's bell. */
static bool review(struct cell *cell, unsigned number, int pe)
{
    if (!is_due(cell))
        return false;
    if (!atomic_exchange(&cell->stacked, true)) {
        struct tw_post *post = tw_post_of(pe);
        unsigned top = 0;
        do
            cell->below = top;
        while (!atomic_compare_exchange_weak(&post->due_counters, &top, number + 1));
    }
    tw_engine_stir(pe, TW_NEWS_COUNTERS);
    return pe != tw_job.pe;
}

static void add_nearby(unsigned number, uint64_t amount, int pe)
{
    struct cell *cell = &all_cells[(size_t)tw_job_neighbour_rank(pe) * SHMEMX_MAX_COUNTERS + number];
    /* The first guess is no load, which would fetch the line a second time. */
    uint64_t old = 0;
    while (!atomic_compare_exchange_weak(&cell->value, &old, old + TW_MIN(amount, UINT64_MAX - old)))
        ;
    if (!review(cell, number, pe))
        tw_event_signal(&tw_door_of(pe)->bell);
}

void tw_counter_add(struct tw_context *context, struct tw_counter *counter, uint64_t amount, int pe)
{
    if (tw_job_is_neighbour(pe)) {
        add_nearby(number_of(counter), amount, pe);
        return;
    }
    struct tw_letter letter = { .kind = TW_LETTER_ADD, .to = number_of(counter), .amount = amount };
    tw_mail_post(context, pe, TW_MAIL_TRIGGER, &letter, tw_letter_bytes(TW_LETTER_ADD));
}

bool tw_counter_accept(uint32_t number, uint64_t amount)
{
    if (number >= SHMEMX_MAX_COUNTERS)
        return false;
    add_nearby(number, amount, tw_job.pe);
    return true;
}

bool tw_counter_enqueue(struct tw_counter *counter, uint64_t threshold, uint64_t *holder)
{
    if (!tw_queue_add(&counter->queue, threshold, holder, ++tickets))
        return false;
    struct cell *cell = &own_cells[number_of(counter)];
    uint64_t horizon = tw_queue_horizon(&counter->queue);
    if (atomic_load_explicit(&cell->horizon, memory_order_relaxed) != horizon)
        atomic_store(&cell->horizon, horizon);
    review(cell, number_of(counter), tw_job.pe);
    return true;
}

void tw_counter_fire(struct tw_counter *counter)
{
    struct cell *cell = &own_cells[number_of(counter)];
    while (is_due(cell)) {
        for (uint64_t *holder; (holder = tw_queue_take(&counter->queue, atomic_load(&cell->value)));)
            start_holder(holder);
        atomic_store(&cell->horizon, tw_queue_horizon(&counter->queue));
    }
}

void tw_counters_fire(void)
{
    for (unsigned top = atomic_exchange(&tw_own_post->due_counters, 0); top;) {
        unsigned number = top - 1;
        top = own_cells[number].below;
        atomic_store(&own_cells[number].stacked, false);
        tw_counter_fire(&counters[number]);
    }
}
