#include "comm/service.h"

#include "base/threads.h"
#include "comm/door.h"

static tw_duty *duties[8];
static size_t duty_count;
static pthread_t thread;
static atomic_bool stopping;

void tw_service_add(tw_duty *duty) { duties[duty_count++] = duty; }

static void *serve(void *unused)
{
    for (;;) {
        unsigned heard = tw_event_prepare(&tw_own_door->service_bell);
        if (atomic_load(&stopping))
            return unused;
        uint64_t rest = TW_SERVICE_REST_NS;
        for (size_t i = 0; i < duty_count; i++) {
            uint64_t wanted = duties[i]();
            rest = TW_MIN(rest, wanted);
        }
        if (rest)
            tw_event_wait(&tw_own_door->service_bell, heard, rest);
    }
}

void tw_service_start(void)
{
    atomic_store(&stopping, false);
    thread = tw_thread_start("twill-service", serve);
}

void tw_service_stop(void)
{
    atomic_store(&stopping, true);
    tw_event_signal(&tw_own_door->service_bell);
    pthread_join(thread, NULL);
    duty_count = 0;
}
