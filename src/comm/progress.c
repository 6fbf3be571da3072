#include "comm/progress.h"

#include "comm/am.h"
#include "comm/doorbell.h"
#include "comm/fabric.h"
#include "comm/order.h"
#include "comm/relay.h"
#include "comm/shm_queue.h"
#include "comm/stream.h"
#include "comm/wire.h"

/* How often a message that waits for room in a neighbour's queue is tried again. */
#define RETRY_NS (100 * TW_MICROSECOND)

/* A poller lets waiting threads have the lock first, but only this many times in a row. */
enum { COURTEOUS_POLLS = 16 };

/* A poll runs this many pieces of deferred work at most, and then looks at the fabric again. */
enum { WORK_PER_POLL = 16 };

static struct {
    _Alignas(TW_CACHE_LINE) struct tw_lock lock;
    atomic_uint queuing; /* threads that wait for the lock; a poller lets them go first */
    atomic_bool has_work;
    _Atomic uint64_t announcements;
    tw_progress_poller *_Atomic poller;
    struct tw_list work;
    uint64_t activity;
} progress;

void tw_progress_reset(void)
{
    TW_LIST_FOR_EACH (work, &progress.work, struct tw_work, link)
        tw_progress_withdraw(work);
    tw_progress_set_poller(NULL);
}

void tw_progress_set_poller(tw_progress_poller *poller)
{
    atomic_store_explicit(&progress.poller, poller, memory_order_relaxed);
}

void tw_progress_lock(void)
{
    if (tw_likely(tw_try_lock(&progress.lock)))
        return;
    atomic_fetch_add_explicit(&progress.queuing, 1, memory_order_relaxed);
    tw_lock_contended(&progress.lock);
    atomic_fetch_sub_explicit(&progress.queuing, 1, memory_order_relaxed);
}

void tw_progress_unlock(void)
{
    bool has_work = progress.work.first;
    tw_unlock(&progress.lock);
    if (tw_unlikely(has_work))
        tw_doorbell_ring(tw_own_doorbell);
}

void tw_progress_defer(struct tw_work *work)
{
    TW_ASSERT(progress.lock.held);
    if (work->deferred)
        return;
    work->deferred = true;
    tw_list_append(&progress.work, &work->link);
    atomic_store_explicit(&progress.has_work, true, memory_order_relaxed);
}

void tw_progress_withdraw(struct tw_work *work)
{
    if (!work->deferred)
        return;
    work->deferred = false;
    tw_list_remove(&progress.work, &work->link);
    /* The release pairs with the fence in tw_progress_catch_up. */
    atomic_store_explicit(&progress.has_work, progress.work.first != NULL, memory_order_release);
}

/* The count need only change, so an increment that is lost to another does no harm. */
void tw_progress_announce(void)
{
    atomic_store_explicit(&progress.announcements, tw_progress_announcements() + 1, memory_order_relaxed);
    tw_event_signal(&tw_own_doorbell->waiters);
}

uint64_t tw_progress_announcements(void)
{
    return atomic_load_explicit(&progress.announcements, memory_order_relaxed);
}

uint64_t tw_progress_activity(void) { return progress.activity; }

static bool deliver_from_neighbour(int source, unsigned stream, size_t id, const void *message, size_t bytes)
{
    progress.activity += stream != TW_STREAM_CONTROL;
    return tw_am_dispatch(source, id, message, bytes);
}

static void read_queue(void)
{
    if (!tw_shm_queue_is_empty())
        tw_shm_queue_read(deliver_from_neighbour);
}

/* What the origin sent through a relay before this batch may still be in the queue. */
static bool execute_batch(int pe, const struct tw_header *header, size_t bytes)
{
    read_queue();
    return tw_relay_execute(pe, header, bytes);
}

void tw_progress_deliver(int pe, const void *message, size_t bytes)
{
    const struct tw_header *header = message;
    size_t body = bytes - sizeof *header;
    if (bytes < sizeof *header ||
        !(header->kind == TW_MESSAGE_BATCH
              ? execute_batch(pe, header, body)
              : header->kind == TW_MESSAGE_REPLY &&
                    tw_ops_take_reply(header->stream, pe, (const char *)(header + 1), body)))
        tw_fatal("a message from PE %d is truncated or out of range. Look for a stray write in that PE, or a "
                 "fault in the network.",
                 pe);
    progress.activity += header->stream != TW_STREAM_CONTROL;
}

/* Work that is deferred meanwhile waits for the next poll. */
static void run_deferred_work(size_t limit)
{
    size_t count = 0;
    for (const struct tw_link *link = progress.work.first; link && count < limit; link = link->next)
        count++;
    for (; count > 0 && progress.work.first; count--) {
        struct tw_work *work = TW_CONTAINER(progress.work.first, struct tw_work, link);
        tw_progress_withdraw(work);
        progress.activity++;
        work->run(work);
    }
}

static bool run_queues(void)
{
    tw_progress_poller *poller = atomic_load_explicit(&progress.poller, memory_order_relaxed);
    if (tw_unlikely(poller))
        progress.activity += poller();
    read_queue();
    bool forwarded = tw_relay_progress();
    return tw_ops_progress() || forwarded;
}

/* Ends with the lock released. */
static bool run_locally_and_unlock(size_t work_limit)
{
    uint64_t activity = progress.activity;
    bool moved = run_queues();
    run_deferred_work(work_limit);
    moved |= progress.activity != activity;
    tw_progress_unlock();
    return moved;
}

void tw_progress_serve_peers(void)
{
    TW_ASSERT(progress.lock.held);
    if (tw_fabric.traits)
        tw_net_poll();
    run_queues();
    tw_progress_announce();
}

bool tw_progress_is_due(void)
{
    return !tw_shm_queue_is_empty() || atomic_load_explicit(&progress.has_work, memory_order_relaxed) ||
           tw_streams_await_neighbour() || tw_relay_has_backlog();
}

uint64_t tw_progress_sleep_limit(uint64_t limit_ns)
{
    return tw_progress_is_due() ? TW_MIN(limit_ns, RETRY_NS) : limit_ns;
}

TW_FLATTEN enum tw_polled tw_progress_poll(void)
{
    static TW_THREAD_LOCAL unsigned refusals;
    bool gives_way = atomic_load_explicit(&progress.queuing, memory_order_relaxed);
    if (tw_unlikely(gives_way) && ++refusals == COURTEOUS_POLLS)
        tw_progress_lock();
    else if (gives_way || !tw_try_lock(&progress.lock))
        return TW_POLL_BUSY;
    refusals = 0;
    enum tw_net_polled fabric = tw_fabric.traits ? tw_net_poll() : TW_NET_IDLE;
    if (!run_locally_and_unlock(WORK_PER_POLL) && fabric != TW_NET_MOVED)
        return fabric == TW_NET_IDLE ? TW_POLL_IDLE : TW_POLL_BUSY;
    tw_progress_announce();
    return TW_POLL_MOVED;
}

/* The work is looked at first, since its taker holds the lock by the time that it is gone. */
void tw_progress_catch_up(void)
{
    bool due = tw_progress_is_due() || atomic_load_explicit(&progress.poller, memory_order_relaxed);
    atomic_thread_fence(memory_order_acquire);
    if (!due && !atomic_load_explicit(&progress.lock.held, memory_order_acquire)) /* pairs with tw_unlock */
        return;
    tw_progress_lock();
    if (run_locally_and_unlock(SIZE_MAX))
        tw_progress_announce();
}

void tw_progress_join(void) { atomic_fetch_add_explicit(&tw_own_doorbell->pollers, 1, memory_order_relaxed); }

void tw_progress_leave(void)
{
    atomic_fetch_sub_explicit(&tw_own_doorbell->pollers, 1, memory_order_relaxed);
    TW_FULL_FENCE(); /* pairs with tw_doorbell_ring */
    if (tw_likely(!tw_progress_is_due()))
        return;
    tw_progress_catch_up();
    if (tw_progress_is_due())
        tw_doorbell_ring(tw_own_doorbell);
}
