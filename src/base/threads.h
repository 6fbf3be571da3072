/* Twill's threads, and those that PMIx and libfabric start for it. They take none of the program's signals,
 * and their names tell them from the program's. Thread-safe. */
#pragma once

#include <pthread.h>
#include <signal.h>

#define TW_THREAD_PREFIX "twill-"

/* The name begins with the prefix. */
pthread_t tw_thread_start(const char *name, void *(*body)(void *));

/* Between these two, the default size of a new thread's stack suits Twill, PMIx and libfabric, whatever the
 * program's thread-local data and ulimit -s. It is changed only if it must be. Pairs may overlap. */
void tw_default_stack_begin(void);
void tw_default_stack_end(void);

/* Bracket a library call that may start threads. Those inherit a full signal mask and a name with the prefix,
 * and so count as Twill's. These also call the two functions above. */
struct tw_adoption {
    sigset_t mask;
    char name[16];
};
void tw_adoption_begin(struct tw_adoption *adoption);
void tw_adoption_end(const struct tw_adoption *adoption);
