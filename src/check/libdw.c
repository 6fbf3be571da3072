#include "check/libdw.h"

#include "base/cancel.h"
#include "base/error.h"
#include "base/threads.h"

#include <dlfcn.h>
#include <stdio.h>

struct tw_libdw tw_libdw;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

/* Guarded by the lock. */
static bool tried;
static Dwfl *session;
static struct request {
    uintptr_t address;
    tw_libdw_query *query;
    void *argument;
} request;

static bool load(void)
{
    void *library = dlopen("libdw.so.1", RTLD_LAZY | RTLD_LOCAL);
    bool complete = library;
#define LOOK_UP(function) complete = complete && (tw_libdw.function = dlsym(library, #function));
    TW_LIBDW_FUNCTIONS(LOOK_UP)
    return complete;
}

static void begin_session(void)
{
    static Dwfl_Callbacks callbacks;
    if (!load()) {
        tw_debug("reports have no functions, lines or variables: %s", dlerror());
        return;
    }
    callbacks.find_elf = tw_libdw.dwfl_linux_proc_find_elf;
    /* The standard search may go on to a debuginfod server, from every PE. */
    callbacks.find_debuginfo = tw_libdw.dwfl_build_id_find_debuginfo;
    session = tw_libdw.dwfl_begin(&callbacks);
}

/* Modules are only ever added, so their strings stay valid. */
static void add_modules(void)
{
    FILE *maps = fopen("/proc/self/maps", "re");
    if (!maps)
        return;
    tw_libdw.dwfl_report_begin_add(session);
    tw_libdw.dwfl_linux_proc_maps_report(session, maps);
    tw_libdw.dwfl_report_end(session, NULL, NULL);
    fclose(maps);
}

static void *serve(void *unused)
{
    if (!tw_libdw.dwfl_addrmodule(session, request.address))
        add_modules();
    Dwfl_Module *module = tw_libdw.dwfl_addrmodule(session, request.address);
    if (module)
        request.query(module, request.argument);
    return unused;
}

void tw_libdw_run(uintptr_t address, tw_libdw_query *query, void *argument)
{
    static TW_THREAD_LOCAL bool running;
    if (running) /* the report of a failure in here */
        return;
    tw_cancel_disable();
    running = true;
    pthread_mutex_lock(&lock);
    /* On this thread, which holds the loader's lock if it is running a library's constructor. */
    if (!tried)
        begin_session();
    tried = true;
    request = (struct request){ address, query, argument };
    if (session)
        pthread_join(tw_thread_start("twill-libdw", serve), NULL);
    pthread_mutex_unlock(&lock);
    running = false;
    tw_cancel_restore();
}
