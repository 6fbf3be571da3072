#include "base/timer.h"

#include "base/error.h"
#include "base/sleep.h"

#include <errno.h>
#include <sys/timerfd.h>
#include <unistd.h>

struct tw_timer tw_timer_open(void)
{
    int fd = timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC);
    if (fd < 0)
        tw_fatal_system("create a timer");
    return (struct tw_timer){ fd };
}

void tw_timer_close(struct tw_timer timer) { close(timer.fd); }

void tw_timer_set(struct tw_timer timer, uint64_t when_ns)
{
    struct itimerspec setting = { .it_value = tw_timespec(TW_MAX(when_ns, 1)) }; /* 0 would disarm it */
    if (timerfd_settime(timer.fd, TFD_TIMER_ABSTIME, &setting, NULL) != 0)
        tw_fatal_system("set a timer");
}

void tw_timer_wait(struct tw_timer timer)
{
    if (read(timer.fd, &(uint64_t){ 0 }, sizeof(uint64_t)) < 0 && errno != EINTR)
        tw_fatal_system("wait for a timer");
}
