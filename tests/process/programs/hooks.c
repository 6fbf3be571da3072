#include "hooks.h"

#include <pthread.h>

#ifdef LINKS_TWILL
#include <shmem.h>
int (*const hooks_link_twill)(void) = shmem_my_pe;
#endif

static struct hooks hooks;

void hooks_set(struct hooks wanted) { hooks = wanted; }

static void call(void (*hook)(void))
{
    if (hook)
        hook();
}

static void prepare(void) { call(hooks.prepare); }
static void parent(void) { call(hooks.parent); }
static void child(void) { call(hooks.child); }

__attribute__((constructor)) static void construct(void) { pthread_atfork(prepare, parent, child); }
__attribute__((destructor)) static void destruct(void) { call(hooks.destructor); }
