/* Programs whose statistics are known. */
#include "scenario.h"

#include <pthread.h>
#include <unistd.h>

static long source[1000], dest[1000];

static void *put_to_the_next(void *unused)
{
    for (int i = 0; i < 50; i++)
        shmem_long_put(dest, source, 10, (me + 1) % pes);
    return unused;
}

SCENARIO(ring)
{
    pthread_t thread;
    pthread_create(&thread, NULL, put_to_the_next, NULL);
    pthread_join(thread, NULL);
    put_to_the_next(NULL);
    shmem_barrier_all();
    if (me == 1)
        shmem_getmem(dest, source, 3000, 0);
    shmem_barrier_all();
    shmem_long_broadcast(SHMEM_TEAM_WORLD, dest, source, 2, 2);
    if (me == 2)
        usleep(300000);
    shmem_sync_all();
}

SCENARIO(two_rounds)
{
    put_to_the_next(NULL);
    shmem_finalize();
    shmem_init();
    put_to_the_next(NULL);
}

SCENARIO(announce) { puts("started"); }
