#include "trigger/trigger.h"

#include "comm/mail.h"
#include "trigger/access.h"
#include "trigger/confirm.h"
#include "trigger/outbox.h"
#include "trigger/receive.h"
#include "trigger/worker.h"

void tw_trigger_start(void)
{
    tw_engine_start();
    tw_counters_start(tw_request_fire);
    tw_letters_start();
    tw_outboxes_start();
    tw_receives_start();
    tw_worker_start();
    tw_mail_register(TW_MAIL_TRIGGER, tw_worker_read_letter);
}

enum tw_trigger_load tw_trigger_wind_down(void)
{
    tw_engine_lock();
    tw_worker_work(TW_NEWS_COUNTERS);
    tw_requests_cancel_armed();
    enum tw_trigger_load load = !tw_requests_exist()          ? TW_TRIGGER_UNUSED
                                : tw_requests_need_partners() ? TW_TRIGGER_EXCHANGING
                                                              : TW_TRIGGER_SETTLING;
    tw_engine_unlock();
    return load;
}

void tw_trigger_halt(void) { tw_worker_halt(); }

void tw_trigger_stop(void)
{
    tw_confirm_stop();
    tw_receives_stop();
    tw_outboxes_stop();
    tw_requests_stop();
    tw_counters_stop();
    tw_engine_stop();
}

bool tw_trigger_is_busy(void)
{
    if (!tw_own_post)
        return false;
    if (tw_engine_news()) /* quiet news waits for other news, which may never come */
        tw_engine_summon();
    if (!tw_try_lock(&tw_engine_mutex))
        return true;
    /* In this order, since a transfer that ends makes news before it is counted out. */
    bool busy = tw_confirm_is_busy() || tw_access_is_busy() || tw_engine_news();
    tw_unlock(&tw_engine_mutex);
    return busy;
}

unsigned tw_trigger_turns(void) { return atomic_load_explicit(&tw_worker_turns, memory_order_relaxed); }
