#include "transport/library.h"

#include "base/error.h"
#include "base/threads.h"
#include "transport/environment.h"

#include <dlfcn.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

struct tw_libfabric tw_libfabric;

static struct {
    char **environment;
    struct tw_adoption adoption;
    struct sigaction actions[NSIG];
} * saved;

static char **copy_environment(void)
{
    size_t count = 0;
    while (environ && environ[count])
        count++;
    char **copy = tw_calloc(count + 1, sizeof(char *));
    for (size_t i = 0; i < count; i++)
        copy[i] = environ[i];
    return copy;
}

static bool holds(char *const *entries, const char *entry)
{
    while (entries && *entries && *entries != entry)
        entries++;
    return entries && *entries;
}

static void restore_environment(char **before)
{
    char **now = copy_environment();
    for (char **entry = now; *entry; entry++) {
        if (holds(before, *entry))
            continue;
        char name[256];
        snprintf(name, sizeof name, "%.*s", (int)strcspn(*entry, "="), *entry);
        unsetenv(name);
    }
    for (char **entry = before; *entry; entry++)
        if (!holds(environ, *entry))
            putenv(*entry);
    free(now);
}

void tw_libfabric_enter(void)
{
    saved = tw_calloc(1, sizeof *saved);
    tw_adoption_begin(&saved->adoption);
    for (int number = 1; number < NSIG; number++)
        sigaction(number, NULL, &saved->actions[number]);
    saved->environment = copy_environment();
    tw_environment_export();
}

void tw_libfabric_leave(void)
{
    restore_environment(saved->environment);
    for (int number = 1; number < NSIG; number++) {
        struct sigaction now;
        if (sigaction(number, NULL, &now) == 0 && now.sa_handler != saved->actions[number].sa_handler)
            sigaction(number, &saved->actions[number], NULL);
    }
    tw_adoption_end(&saved->adoption);
    free(saved->environment);
    free(saved);
    saved = NULL;
}

const char *tw_libfabric_load(void)
{
    if (tw_libfabric.getinfo)
        return NULL;
    /* One of its dependencies times the CPU with hundreds of short sleeps, which slack makes longer. */
    int slack = prctl(PR_GET_TIMERSLACK);
    prctl(PR_SET_TIMERSLACK, 1UL);
    void *library = dlopen("libfabric.so.1", RTLD_LAZY | RTLD_LOCAL);
    prctl(PR_SET_TIMERSLACK, (unsigned long)slack);
    if (!library)
        return dlerror();
    /* Newer versions only append to the structures, which the library itself allocates. */
    struct tw_libfabric found = {
        .getinfo = dlsym(library, "fi_getinfo"),
        .freeinfo = dlsym(library, "fi_freeinfo"),
        .dupinfo = dlsym(library, "fi_dupinfo"),
        .fabric = dlsym(library, "fi_fabric"),
        .version = dlsym(library, "fi_version"),
        .strerror = dlsym(library, "fi_strerror"),
    };
    if (!found.getinfo || !found.freeinfo || !found.dupinfo || !found.fabric || !found.version ||
        !found.strerror)
        return "libfabric.so.1 lacks a function that it should have";
    if (found.version() < FI_VERSION(1, 11))
        return "libfabric.so.1 is older than 1.11";
    /* A library refuses an API newer than its own. 1.18 turns on efa's device RDMA; later ones add nothing
     * that is used here. */
    found.api_version = TW_MIN(found.version(), (uint32_t)FI_VERSION(1, 18));
    tw_libfabric = found;
    return NULL;
}
