#include "transport/progress.h"

#include "base/cancel.h"
#include "base/error.h"
#include "transport/transfer.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#define SHORTEST_NAP_NS (20 * TW_MICROSECOND)

static struct {
    bool asleep, work; /* under the transport's lock */
    int alarm;
    uint64_t nap_ns; /* the sleeper's own */
} progress;

void tw_sleeper_open(void)
{
    progress = (__typeof__(progress)){ .alarm = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK) };
    if (progress.alarm < 0)
        tw_fatal_system("create an event descriptor");
}

void tw_sleeper_close(void) { close(progress.alarm); }

void tw_net_wake(void)
{
    tw_cancel_disable();
    eventfd_write(progress.alarm, 1);
    tw_cancel_restore();
}

void tw_sleeper_unlock(bool work)
{
    progress.work |= work;
    bool wake = progress.asleep && (work || tw_fragments_backlogged());
    progress.asleep &= !wake;
    tw_endpoint_unlock();
    if (wake)
        tw_net_wake();
}

enum tw_net_polled tw_net_poll(void)
{
    if (atomic_load_explicit(&tw_endpoint.queuing, memory_order_relaxed))
        return TW_NET_BUSY;
    enum tw_net_polled polled = TW_NET_BUSY;
    tw_cancel_disable(); /* for the callbacks, which run without the transport's lock */
    if (tw_endpoint_try_lock()) {
        progress.work = false;
        bool moved = tw_fragments_progress();
        moved |= tw_transfers_progress();
        progress.nap_ns = moved ? 0 : progress.nap_ns;
        polled = moved ? TW_NET_MOVED : TW_NET_IDLE;
        tw_sleeper_unlock(moved);
    }
    tw_cancel_restore();
    return polled;
}

/* Returns how long it is safe to sleep. */
static uint64_t prepare_sleep(uint64_t limit_ns)
{
    tw_endpoint_lock();
    if (progress.work || !tw_endpoint_may_sleep()) {
        limit_ns = 0;
    } else if (tw_endpoint.descriptor < 0 || tw_fragments_backlogged()) {
        /* Nothing announces that a connection is up, or that a queue has room again. */
        progress.nap_ns = TW_MIN(progress.nap_ns + progress.nap_ns / 4 + SHORTEST_NAP_NS, TW_MILLISECOND);
        limit_ns = TW_MIN(limit_ns, progress.nap_ns);
    }
    progress.asleep = limit_ns > 0;
    tw_endpoint_unlock();
    return limit_ns;
}

bool tw_net_sleep(uint64_t timeout_ns)
{
    uint64_t ns = prepare_sleep(timeout_ns);
    if (!ns)
        return true;
    struct pollfd sources[] = { { progress.alarm, POLLIN, 0 }, { tw_endpoint.descriptor, POLLIN, 0 } };
    struct timespec timeout = tw_timespec(ns);
    tw_cancel_disable();
    ppoll(sources, TW_COUNT(sources), &timeout, NULL);
    if (sources[0].revents)
        eventfd_read(progress.alarm, &(eventfd_t){ 0 });
    tw_cancel_restore();
    tw_endpoint_lock();
    progress.asleep = false;
    tw_endpoint_unlock();
    return sources[1].revents;
}
