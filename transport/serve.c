#include "transport/serve.h"

#include "base/sleep.h"
#include "base/threads.h"
#include "transport/net.h"

#define LONGEST_SLEEP_NS (100 * TW_MILLISECOND)

static pthread_t server;
static atomic_bool serving;

void tw_serve_once(void)
{
    if (tw_net_poll() == TW_NET_IDLE)
        tw_net_sleep(LONGEST_SLEEP_NS);
}

static void *serve(void *unused)
{
    while (atomic_load(&serving))
        tw_serve_once();
    return unused;
}

void tw_serve_begin(void)
{
    atomic_store(&serving, true);
    server = tw_thread_start("twill-bootstrap", serve);
}

void tw_serve_end(void)
{
    atomic_store(&serving, false);
    tw_net_wake();
    pthread_join(server, NULL);
}
