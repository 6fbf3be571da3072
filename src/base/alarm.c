#include "base/alarm.h"

#include "base/error.h"
#include "base/sleep.h"

#include <errno.h>
#include <sys/timerfd.h>
#include <unistd.h>

struct tw_alarm tw_alarm_open(void)
{
    int timer = timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC);
    if (timer < 0)
        tw_fatal_system("create a timer");
    return (struct tw_alarm){ timer };
}

void tw_alarm_close(struct tw_alarm alarm) { close(alarm.timer); }

void tw_alarm_set(struct tw_alarm alarm, uint64_t when_ns)
{
    struct itimerspec setting = { .it_value = tw_timespec(TW_MAX(when_ns, 1)) }; /* 0 would switch it off */
    if (timerfd_settime(alarm.timer, TFD_TIMER_ABSTIME, &setting, NULL) != 0)
        tw_fatal_system("set a timer");
}

void tw_alarm_await(struct tw_alarm alarm)
{
    if (read(alarm.timer, &(uint64_t){ 0 }, sizeof(uint64_t)) < 0 && errno != EINTR)
        tw_fatal_system("wait for a timer");
}
