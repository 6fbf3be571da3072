#include "runtime/last_thread.h"

#include "base/sleep.h"
#include "base/threads.h"
#include "check/process.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#define POLL_NS (20 * TW_MILLISECOND)

static sigset_t main_mask;

static void *exit_after_program(void *unused)
{
    (void)unused;
    while (!tw_process_has_only_twill_left())
        tw_sleep_ns(POLL_NS);
    /* Finalizing can take long, and no other thread is left to take a signal. */
    pthread_sigmask(SIG_SETMASK, &main_mask, NULL);
    exit(0);
}

static void on_main_thread_exit(void *unused)
{
    (void)unused;
    pthread_sigmask(SIG_SETMASK, NULL, &main_mask);
    pthread_detach(tw_thread_start("twill-exit", exit_after_program));
}

/* A key's destructor runs at pthread_exit, but not at exit. */
void tw_last_thread_prepare(void)
{
    static pthread_key_t key;
    if ((pid_t)syscall(SYS_gettid) == getpid() && pthread_key_create(&key, on_main_thread_exit) == 0)
        pthread_setspecific(key, &key);
}
