#include "trigger/counter.h"

#include "base/error.h"
#include "coll/team.h"
#include "comm/am.h"
#include "comm/context.h"
#include "comm/order.h"
#include "comm/progress.h"
#include "comm/wait.h"
#include "job/job.h"
#include "memory/node_segment.h"

#include <shmemx.h>

enum { QUARANTINE = 1024, NUMBERS = SHMEMX_MAX_COUNTERS + QUARANTINE };

/* Peers are served each time that this many requests have been started. */
enum { FIRINGS_PER_SLICE = 4096 };

/* An adder writes the value and reads the horizon, and the owner does the opposite, both in sequentially
 * consistent order. So at least one of them sees that a threshold has been reached. */
struct cell {
    _Alignas(64) _Atomic uint64_t value;
    _Atomic uint64_t horizon; /* the queue's */
    atomic_bool announced;    /* a neighbour's message says that it is due, so there is never a second */
};

/* A neighbour has added already, and gives an amount of 0. */
struct add_message {
    uint64_t number, amount;
};

static struct tw_handles pool = { sizeof(struct tw_counter), SHMEMX_MAX_COUNTERS, .quarantine = QUARANTINE };
static struct cell *all_cells, *own_cells;
static void (*start_holder)(uint64_t *holder);
static uint64_t last_life, last_ticket, firings;
static struct tw_counter *with_provider[TW_NET_COUNTERS]; /* the first few */
static unsigned with_provider_count;
static struct tw_list due;
static struct tw_work firing;

static struct cell *cell_of(const struct tw_counter *counter) { return &own_cells[counter->handle.number]; }
uint64_t tw_counter_value(const struct tw_counter *counter) { return atomic_load(&cell_of(counter)->value); }

struct tw_counter *tw_counter_of(const void *handle)
{
    struct tw_counter *counter = (struct tw_counter *)handle;
    return tw_handles_contain(&pool, counter) && atomic_load_explicit(&counter->life, memory_order_relaxed)
               ? counter
               : NULL;
}

static bool is_due(struct cell *cell)
{
    uint64_t horizon = atomic_load(&cell->horizon);
    return horizon && atomic_load(&cell->value) >= horizon;
}

void tw_counter_fire(struct tw_counter *counter)
{
    struct cell *cell = cell_of(counter);
    while (is_due(cell)) {
        for (uint64_t *holder; (holder = tw_queue_take(&counter->queue, atomic_load(&cell->value)));) {
            start_holder(holder);
            if (tw_unlikely(++firings % FIRINGS_PER_SLICE == 0))
                tw_progress_serve_peers();
        }
        atomic_store(&cell->horizon, tw_queue_horizon(&counter->queue));
    }
}

/* A request that finishes as it starts may make others due. They join the list, so the stack does not grow.
 */
static void fire_and_send(struct tw_work *work)
{
    for (struct tw_link *link; (link = tw_list_pop(&due));) {
        struct tw_counter *counter = TW_CONTAINER(link, struct tw_counter, handle.link);
        counter->is_listed = false;
        tw_counter_fire(counter);
    }
    tw_progress_withdraw(work);
    tw_wait_send_batches();
}

void tw_counters_fire(void)
{
    if (tw_unlikely(firing.deferred))
        fire_and_send(&firing);
}

static void list_as_due(struct tw_counter *counter)
{
    if (!counter->is_listed)
        tw_list_append(&due, &counter->handle.link);
    counter->is_listed = true;
    tw_progress_defer(&firing);
}

/* If the neighbour's queue is full, the message waits here, and quiets must flush it from now on. */
static void announce(uint64_t number, int pe)
{
    struct add_message message = { number, 0 };
    tw_am_send(TW_STREAM_DEFAULT, pe, TW_AM_COUNTER_DUE, &message, sizeof message, TW_OP_URGENT);
    if (tw_unlikely(!tw_stream_is_idle(TW_STREAM_DEFAULT)))
        atomic_store(&tw_default_context.defers, true);
}

/* For a neighbour or this PE. True if the counter is now due, and its PE is yet to be told. */
static bool add_in_memory(uint64_t number, uint64_t amount, int pe)
{
    struct cell *cell = &all_cells[(size_t)tw_job_neighbour_rank(pe) * NUMBERS + number];
    /* The first guess is no load, which would fetch the line a second time. */
    uint64_t old = 0;
    while (!atomic_compare_exchange_weak(&cell->value, &old, old + TW_MIN(amount, UINT64_MAX - old)))
        ;
    bool now_due = is_due(cell);
    if (now_due && pe != tw_job.pe && !atomic_exchange(&cell->announced, true))
        return true;
    tw_event_signal(&tw_doorbell_of(pe)->waiters);
    return now_due && pe == tw_job.pe;
}

static bool is_valid(const struct add_message *add, size_t bytes)
{
    return bytes == sizeof *add && add->number < NUMBERS;
}

static bool handle_add(int source, const void *message, size_t bytes)
{
    const struct add_message *add = message;
    (void)source;
    if (!is_valid(add, bytes))
        return false;
    if (add_in_memory(add->number, add->amount, tw_job.pe))
        list_as_due(tw_handles_at(&pool, (uint32_t)add->number));
    return true;
}

/* A neighbour or a relay has made the addition already. */
static bool handle_due(int source, const void *message, size_t bytes)
{
    const struct add_message *add = message;
    (void)source;
    if (!is_valid(add, bytes))
        return false;
    atomic_store(&own_cells[add->number].announced, false);
    if (is_due(&own_cells[add->number]))
        list_as_due(tw_handles_at(&pool, (uint32_t)add->number));
    return true;
}

static bool relay_add(int target, const void *message, size_t bytes, size_t *forward_as)
{
    const struct add_message *add = message;
    if (!is_valid(add, bytes))
        return false;
    if (add_in_memory(add->number, add->amount, target))
        *forward_as = TW_AM_COUNTER_DUE;
    return true;
}

bool tw_counter_synchronise(struct tw_counter *counter)
{
    struct tw_provider_counter *provider = counter->provider;
    if (tw_likely(!provider))
        return false;
    uint64_t unseen = tw_provider_counter_unseen(provider);
    if (unseen && add_in_memory(counter->handle.number, unseen, tw_job.pe))
        list_as_due(counter);
    if (unseen) /* pairs with tw_provider_counter_unseen */
        atomic_fetch_add_explicit(&provider->arrivals, unseen, memory_order_release);
    tw_provider_counter_follow(provider, tw_counter_value(counter));
    return unseen;
}

static bool synchronise_all(void)
{
    bool changed = false;
    for (unsigned i = 0; i < with_provider_count; i++)
        changed |= tw_counter_synchronise(with_provider[i]);
    return changed;
}

/* True if this PE's own counter is now due. */
static bool add(const struct tw_counter *counter, uint64_t amount, int pe)
{
    struct add_message message = { counter->handle.number, amount };
    if (pe == tw_job.pe)
        return add_in_memory(message.number, amount, pe);
    if (tw_unlikely(counter->provider) && amount == 1 && !tw_job_is_neighbour(pe))
        tw_provider_counter_notify(counter->provider, pe);
    else if (!tw_job_is_neighbour(pe))
        tw_am_send(TW_STREAM_DEFAULT, pe, TW_AM_COUNTER_ADD, &message, sizeof message, 0);
    else if (add_in_memory(message.number, amount, pe))
        announce(message.number, pe);
    return false;
}

void tw_counter_notify(struct tw_counter *counter, int pe)
{
    if (add(counter, 1, pe))
        list_as_due(counter);
    else if (!tw_job_is_neighbour(pe))
        tw_progress_defer(&firing); /* sends the batch, once this poll has added all that it will */
}

void tw_counter_set_notification(const struct tw_counter *counter, struct tw_op *op)
{
    _Static_assert(sizeof op->words == sizeof(struct add_message), "the record holds the message");
    memcpy(op->words, &(struct add_message){ counter->handle.number, 1 }, sizeof op->words);
    tw_am_set(op, TW_AM_COUNTER_ADD, op->words, sizeof op->words);
}

static void fire_if_due(struct tw_counter *counter)
{
    if (!is_due(cell_of(counter)))
        return;
    tw_progress_lock();
    list_as_due(counter);
    tw_counters_fire();
    tw_progress_unlock();
}

/* One raise of the provider's counter starts operations to several PEs, and so could take some past a fence.
 */
static __attribute__((noinline)) void add_under_offloads(struct tw_counter *counter, uint64_t amount)
{
    uint64_t horizon = atomic_load(&cell_of(counter)->horizon), value = tw_counter_value(counter);
    if (value >= horizon || amount >= horizon - value)
        tw_quiet_every_stream();
    if (add(counter, amount, tw_job.pe))
        fire_if_due(counter);
    tw_progress_catch_up(); /* so that the next arrival finds the provider's counter raised */
}

void tw_counter_add(struct tw_counter *counter, uint64_t amount, int pe)
{
    if (tw_unlikely(counter->provider) && pe == tw_job.pe && counter->provider->offloaded) {
        add_under_offloads(counter, amount);
        return;
    }
    TW_WAIT_FOR_FABRIC(tw_job_is_neighbour(pe) || tw_op_may_take(TW_STREAM_DEFAULT, pe));
    if (add(counter, amount, pe))
        fire_if_due(counter);
}

uint64_t tw_counter_read(struct tw_counter *counter)
{
    tw_wait_poll();
    if (tw_unlikely(counter->provider) && tw_provider_counter_unseen(counter->provider))
        tw_progress_catch_up();
    uint64_t value = tw_counter_value(counter);
    fire_if_due(counter);
    return value;
}

void tw_counter_wait(struct tw_counter *counter, uint64_t threshold)
{
    tw_wait_join();
    TW_WAIT_UNTIL(tw_counter_value(counter) >= threshold, &tw_own_doorbell->waiters);
    fire_if_due(counter);
    tw_wait_leave();
}

bool tw_counter_enqueue(struct tw_counter *counter, uint64_t threshold, uint64_t *holder)
{
    if (!tw_queue_add(&counter->queue, threshold, holder, ++last_ticket))
        return false;
    struct cell *cell = cell_of(counter);
    uint64_t horizon = tw_queue_horizon(&counter->queue);
    if (atomic_load_explicit(&cell->horizon, memory_order_relaxed) != horizon)
        atomic_store(&cell->horizon, horizon);
    if (is_due(cell))
        list_as_due(counter);
    return true;
}

/* Gives the greatest of all the PEs' errors, and sets the proposal to the greatest. They must also agree on
 * what they do, and to which counter. */
static int vote_on(int error, bool creating, const struct tw_counter *counter, unsigned *proposal)
{
    int64_t subject = 2 * (int64_t)(counter ? counter->handle.number : 0) + creating;
    int64_t votes[] = { error, subject, -subject, *proposal };
    tw_coll_reduce_private(tw_team_world.comm, (struct tw_call){ .kind = TW_CALL_COUNTER }, votes,
                           tw_reduction_of(TW_INT64, TW_MAX, TW_COUNT(votes)));
    *proposal = (unsigned)votes[3];
    return !votes[0] && votes[1] != -votes[2] ? SHMEMX_ERR_INVALID : (int)votes[0];
}

static int vote(int error, bool creating, const struct tw_counter *counter)
{
    return vote_on(error, creating, counter, &(unsigned){ 0 });
}

/* The vote also keeps every PE from notifying before all have the provider's counter. */
static void attach_provider(struct tw_counter *counter, unsigned number)
{
    struct tw_provider_counter *provider = tw_provider_counter_take(number);
    if (vote(!provider, true, NULL)) {
        if (provider)
            tw_provider_counter_release(provider);
        return;
    }
    tw_progress_lock();
    counter->provider = provider;
    with_provider[with_provider_count++] = counter;
    tw_progress_set_poller(synchronise_all);
    tw_progress_unlock();
}

/* With the lock, or once nothing polls. */
static void detach_provider(struct tw_counter *counter)
{
    if (!counter->provider)
        return;
    unsigned at = 0;
    while (with_provider[at] != counter)
        at++;
    with_provider[at] = with_provider[--with_provider_count];
    if (!with_provider_count)
        tw_progress_set_poller(NULL);
    tw_provider_counter_release(counter->provider);
    counter->provider = NULL;
}

/* The number is taken only once all agree, so that a refusal leaves every PE's pool as it was. */
int tw_counter_create(struct tw_counter **counter)
{
    int error = !counter ? SHMEMX_ERR_INVALID : tw_handles_is_full(&pool) ? SHMEMX_ERR_NO_MEMORY : 0;
    unsigned provider = tw_provider_counter_propose();
    if ((error = vote_on(error, true, NULL, &provider)) || !counter)
        return error;
    if (!(*counter = tw_handles_take(&pool)))
        tw_fatal_system("allocate private memory");
    (*counter)->life = ++last_life;
    if (provider < TW_NET_COUNTERS)
        attach_provider(*counter, provider);
    return 0;
}

int tw_counter_destroy(struct tw_counter *counter)
{
    /* A barrier, so that what every PE has added counts. */
    tw_quiet(&tw_default_context);
    int error = vote(counter ? 0 : SHMEMX_ERR_INVALID, false, counter);
    if (error || !counter)
        return error;
    tw_progress_lock();
    tw_counter_synchronise(counter);
    list_as_due(counter);
    tw_counters_fire();
    error = counter->queue.count ? SHMEMX_ERR_BUSY : 0;
    tw_progress_unlock();
    if ((error = vote(error, false, NULL)))
        return error;

    tw_progress_lock();
    counter->life = 0;
    detach_provider(counter);
    tw_queue_free(&counter->queue);
    cell_of(counter)->horizon = 0;
    tw_counters_fire(); /* takes it off the list */
    tw_progress_unlock();
    /* No notification is made from now on. Those on their way must not reach the number's next counter. */
    tw_quiet_every_stream();
    vote(0, false, NULL);
    cell_of(counter)->value = 0;
    tw_handles_release(&pool, &counter->handle);
    return 0;
}

void tw_counters_start(void (*start)(uint64_t *holder))
{
    start_holder = start;
    firing = (struct tw_work){ .run = fire_and_send };
    all_cells = tw_node_segment_claim((size_t)tw_job.neighbour_count * NUMBERS * sizeof *all_cells);
    own_cells = all_cells + (size_t)tw_job.neighbour_rank * NUMBERS;
    tw_am_register(TW_AM_COUNTER_ADD, handle_add);
    tw_am_register(TW_AM_COUNTER_DUE, handle_due);
    tw_am_register_for_relay(TW_AM_COUNTER_ADD, relay_add);
}

/* The records stay, so that a handle from before finalize is still seen to be stale. */
void tw_counters_stop(void)
{
    struct tw_counter *counter;
    for (uint32_t number = 0; (counter = tw_handles_at(&pool, number)); number++) {
        if (!atomic_exchange(&counter->life, 0))
            continue;
        detach_provider(counter);
        tw_queue_free(&counter->queue);
        counter->is_listed = false;
        tw_handles_release(&pool, &counter->handle);
    }
    due = (struct tw_list){ 0 };
}
