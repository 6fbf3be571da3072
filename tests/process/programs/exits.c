/* Usage: exits WHERE [no_finalize]
 * Communicates and finalizes in the named kind of exit handler or destructor. */
#include "hooks.h"
#include "support.h"

#include <shmem.h>
#include <stdlib.h>
#include <string.h>

static const char *where;
static bool finalizes;
static long *total;

static bool is(const char *name) { return strcmp(where, name) == 0; }

static void start(void)
{
    shmem_init();
    total = shmem_calloc(1, sizeof *total);
}

static void finish(void)
{
    shmem_long_atomic_inc(total, 0);
    shmem_barrier_all();
    REQUIRE(shmem_long_g(total, 0) == shmem_n_pes());
    shmem_free(total);
    if (finalizes)
        shmem_finalize();
    puts("finished");
}

__attribute__((destructor(200))) static void destruct(void)
{
    if (is("init_in_destructor"))
        start();
    if (is("destructor") || is("init_in_destructor"))
        finish();
}

/* A library that is loaded after libfabric changes the order of the destructors. */
static void finish_in_plugin(void)
{
    void *plugin = dlopen(TWILL_BUILD "/tests/process/libtwill-plugin.so", RTLD_NOW);
    REQUIRE(plugin);
    LOADED(plugin, hooks_set)((struct hooks){ .destructor = finish });
}

int main(int argc, char **argv)
{
    where = argv[1];
    finalizes = argc < 3;
    if (is("handler_before_init"))
        atexit(finish);
    if (!is("init_in_destructor"))
        start();
    if (is("handler_after_init"))
        atexit(finish);
    if (is("library_destructor"))
        hooks_set((struct hooks){ .destructor = finish });
    if (is("plugin_destructor"))
        finish_in_plugin();
}
