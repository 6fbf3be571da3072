#include "transport/sleeper.h"

#include "base/cancel.h"
#include "base/error.h"
#include "transport/fragment.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#define SHORTEST_SLEEP_NS (20 * TW_MICROSECOND)

static struct {
    bool asleep;
    bool poll_due; /* the next poll has work that no traffic will announce */
    int wake_fd, unannounced;
    uint64_t backoff_ns; /* the last timed sleep; 0 after a poll that did something */
} sleeper;

void tw_sleeper_open(void)
{
    sleeper = (__typeof__(sleeper)){ .wake_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK) };
    if (sleeper.wake_fd < 0)
        tw_fatal_system("create an event descriptor");
}

void tw_sleeper_close(void) { close(sleeper.wake_fd); }

void tw_net_wake(void)
{
    tw_cancel_disable();
    eventfd_write(sleeper.wake_fd, 1);
    tw_cancel_restore();
}

void tw_sleeper_unlock(bool poll_due)
{
    sleeper.poll_due |= poll_due;
    bool wake = sleeper.asleep && (poll_due || tw_fragments_backlogged());
    sleeper.asleep &= !wake;
    tw_endpoint_unlock();
    if (wake)
        tw_net_wake();
}

void tw_sleeper_count_unannounced(int change) { sleeper.unannounced += change; }
bool tw_sleeper_awaits_unannounced(void) { return sleeper.unannounced; }

void tw_sleeper_begin_poll(void) { sleeper.poll_due = false; }

void tw_sleeper_end_poll(bool moved)
{
    sleeper.backoff_ns = moved ? 0 : sleeper.backoff_ns;
    tw_sleeper_unlock(moved);
}

/* Returns how long it is safe to sleep. */
static uint64_t prepare_sleep(uint64_t limit_ns)
{
    tw_endpoint_lock();
    if (sleeper.poll_due || !tw_endpoint_may_sleep()) {
        limit_ns = 0;
    } else if (tw_endpoint.descriptor < 0 || sleeper.unannounced || tw_fragments_backlogged()) {
        /* Nothing announces that a connection is up, or that a queue has room again. */
        sleeper.backoff_ns =
            TW_MIN(sleeper.backoff_ns + sleeper.backoff_ns / 4 + SHORTEST_SLEEP_NS, TW_MILLISECOND);
        limit_ns = TW_MIN(limit_ns, sleeper.backoff_ns);
    }
    sleeper.asleep = limit_ns > 0;
    tw_endpoint_unlock();
    return limit_ns;
}

bool tw_net_sleep(uint64_t timeout_ns)
{
    uint64_t ns = prepare_sleep(timeout_ns);
    if (!ns)
        return true;
    struct pollfd sources[] = { { sleeper.wake_fd, POLLIN, 0 }, { tw_endpoint.descriptor, POLLIN, 0 } };
    struct timespec timeout = tw_timespec(ns);
    tw_cancel_disable();
    ppoll(sources, TW_COUNT(sources), &timeout, NULL);
    if (sources[0].revents)
        eventfd_read(sleeper.wake_fd, &(eventfd_t){ 0 });
    tw_cancel_restore();
    tw_endpoint_lock();
    sleeper.asleep = false;
    tw_endpoint_unlock();
    return sources[1].revents;
}
