/* Needs every thread of Twill's, PMIx's and the provider's, with THREAD_LOCAL_BYTES of thread-local data. */
#include "support.h"

#include <pthread.h>
#include <shmem.h>

_Thread_local char scratch[THREAD_LOCAL_BYTES];
static long word;

static size_t default_stack_bytes(void)
{
    pthread_attr_t defaults;
    size_t bytes = 0;
    pthread_attr_init(&defaults);
    pthread_attr_getstacksize(&defaults, &bytes);
    pthread_attr_destroy(&defaults);
    return bytes;
}

int main(void)
{
    size_t before = default_stack_bytes();
    shmem_init();
    REQUIRE(default_stack_bytes() == before);
    scratch[0] = 1;
    shmem_long_atomic_inc(&word, 0);
    shmem_barrier_all();
    REQUIRE(shmem_long_g(&word, 0) == shmem_n_pes());
    puts("finished");
    pthread_exit(NULL); /* so that one more thread starts, and finalizes */
}
