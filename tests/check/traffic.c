/* Programs whose statistics are known. */
#include "scenario.h"

#include <pthread.h>
#include <shmemx.h>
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

/* A created context stages its batches from the third target on. */
SCENARIO(long_puts_to_all)
{
    static char block[48000];
    shmem_ctx_t ctx;
    shmem_ctx_create(0, &ctx);
    shmem_barrier_all();
    for (int pe = 1; pe < pes && me == 0; pe++)
        shmem_ctx_putmem(ctx, block, block, sizeof block, pe);
    shmem_ctx_destroy(ctx);
}

SCENARIO(two_rounds)
{
    put_to_the_next(NULL);
    shmem_finalize();
    shmem_init();
    put_to_the_next(NULL);
}

SCENARIO(extensions)
{
    shmemx_request_t request;
    shmemx_get_init(SHMEM_CTX_DEFAULT, dest, source, 100, 1 - me, &request);
    for (int i = 0; i < 3; i++) {
        shmemx_request_start(request);
        shmemx_request_wait(request, NULL);
    }
    shmemx_request_free(request);
    if (me == 0)
        shmemx_send(SHMEM_CTX_DEFAULT, source, 24, 0, 1);
    else
        shmemx_recv(SHMEM_CTX_DEFAULT, dest, 24, 0, 0, 0, NULL);
}

static __attribute__((noinline)) long fetch(int index) { return shmem_long_g(&source[index], 1 - me) + 1; }

static __attribute__((noinline)) void fetch_many(int count)
{
    for (int i = 0; i < count; i++)
        dest[i] = fetch(i);
}

/* Both calls go through the same two wrappers, at the same depth. */
SCENARIO(blocking_fetches)
{
    for (int round = 0; round < 3; round++) {
        fetch_many(1);
        BLAMED(fetch_many(100));
    }
}

SCENARIO(hang_after_puts)
{
    put_to_the_next(NULL);
    if (me == 1)
        shmem_long_wait_until(&source[0], SHMEM_CMP_EQ, 1);
    pause();
}

SCENARIO(announce) { puts("started"); }
