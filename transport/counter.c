#include "transport/counter.h"

#include "base/error.h"
#include "transport/segment.h"
#include "transport/sleeper.h"

static struct {
    _Alignas(TW_NET_COUNTER_BYTES) _Atomic uint64_t arrivals;
} words[TW_NET_COUNTERS];

static struct {
    struct fid_cntr *fid;
    uint64_t added;
} counters[TW_NET_COUNTERS];

static unsigned open_count;
static struct fid_cntr *spare; /* nothing waits on it */

static bool open_next(void)
{
    struct fid_cntr *fid;
    if (!tw_endpoint_open_counter(&fid))
        return false;
    words[open_count].arrivals = 0;
    if (!tw_segment_add_counter((char *)words, fid)) {
        fi_close(&fid->fid);
        return false;
    }
    if (!open_count)
        tw_sleeper_count_unannounced(1);
    counters[open_count].fid = fid;
    counters[open_count++].added = 0;
    return true;
}

bool tw_net_counters_open(unsigned count)
{
    TW_ASSERT(count <= TW_NET_COUNTERS && tw_endpoint.limits.triggers);
    tw_endpoint_lock();
    while (open_count < count && open_next())
        ;
    bool is_open = open_count >= count;
    tw_sleeper_unlock(true);
    return is_open;
}

void tw_cntrs_close(void)
{
    while (open_count)
        fi_close(&counters[--open_count].fid->fid);
    if (spare)
        fi_close(&spare->fid);
    spare = NULL;
}

/* The acquire covers the data that the notification followed. */
uint64_t tw_net_counter_arrivals(unsigned counter)
{
    return atomic_load_explicit(&words[counter].arrivals, memory_order_acquire);
}

uint64_t tw_net_counter_added(unsigned counter)
{
    tw_endpoint_lock();
    uint64_t added = counters[counter].added;
    tw_endpoint_unlock();
    return added;
}

struct fid_cntr *tw_cntr_fid(unsigned counter) { return counters[counter].fid; }
uint64_t tw_cntr_value(unsigned counter)
{
    return tw_net_counter_arrivals(counter) + counters[counter].added;
}

bool tw_cntr_add(unsigned counter, uint64_t amount)
{
    int result = fi_cntr_add(counters[counter].fid, amount);
    if (result == -FI_EAGAIN)
        return false;
    tw_endpoint_check(result, "raise a counter");
    counters[counter].added += amount;
    return true;
}

/* Only cxi can withdraw what is queued. sockets lets a registration change its counter. PSM does not, but it
 * serves no peer between polls, so the registration can be made again. */
void tw_cntrs_disconnect(void)
{
    if (tw_endpoint.quirks->flushes_work) {
        tw_endpoint_check(fi_control(&tw_endpoint.domain->fid, FI_FLUSH_WORK, NULL), "discard queued work");
        return;
    }
    if (tw_endpoint.limits.triggers == TW_TRIGGERS_DEFERRED_WORK && !spare &&
        !tw_endpoint_open_counter(&spare))
        tw_fatal_system("discard queued work");
    tw_segment_rebind_counters(spare);
}
