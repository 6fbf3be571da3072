#include "trigger/trigger.h"

#include "comm/progress.h"
#include "trigger/one_sided.h"

void tw_trigger_start(void) { tw_counters_start(tw_request_fire); }

enum tw_trigger_load tw_trigger_wind_down(void)
{
    tw_progress_catch_up();
    tw_progress_lock();
    tw_requests_cancel_armed();
    enum tw_trigger_load load = !tw_requests_exist()       ? TW_TRIGGER_UNUSED
                                : tw_requests_need_peers() ? TW_TRIGGER_EXCHANGING
                                                           : TW_TRIGGER_ONE_SIDED;
    tw_progress_unlock();
    tw_one_sided_discard_offloads();
    return load;
}

void tw_trigger_halt(void)
{
    tw_progress_lock();
    tw_requests_halt();
    tw_progress_unlock();
}

void tw_trigger_stop(void)
{
    tw_requests_stop();
    tw_counters_stop();
}
