#include "base/threads.h"

#include "base/error.h"

#include <errno.h>
#include <sys/prctl.h>

void tw_adoption_begin(struct tw_adoption *adoption)
{
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &adoption->mask);
    prctl(PR_GET_NAME, adoption->name);
    prctl(PR_SET_NAME, TW_THREAD_PREFIX "helper");
}

void tw_adoption_end(const struct tw_adoption *adoption)
{
    prctl(PR_SET_NAME, adoption->name);
    pthread_sigmask(SIG_SETMASK, &adoption->mask, NULL);
}

pthread_t tw_thread_start(const char *name, void *(*body)(void *))
{
    struct tw_adoption adoption;
    pthread_t thread;
    tw_adoption_begin(&adoption);
    int error = pthread_create(&thread, NULL, body, NULL);
    tw_adoption_end(&adoption);
    if (error) {
        errno = error;
        tw_fatal_system("start a thread");
    }
    pthread_setname_np(thread, name);
    return thread;
}
