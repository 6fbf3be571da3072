/* Programs that hang, and then some that only look as if they did. */
#include "scenario.h"

#include <pthread.h>
#include <shmemx.h>
#include <signal.h>
#include <unistd.h>

/* Well past the time that a deadlock takes to be found. */
enum { LONG_SECONDS = 3 };

static long flag, locks[2], sync_array[SHMEM_BARRIER_SYNC_SIZE];

SCENARIO(missing_put)
{
    if (me == 1)
        BLAMED(shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 7));
    BLAMED(shmem_barrier_all());
}

SCENARIO(unquieted_transfer_then_missing_put)
{
    char *block = shmem_calloc(2, 1 << 20);
    shmem_putmem_nbi(block, block + (1 << 20), 1 << 20, (me + 1) % pes);
    BLAMED(shmem_long_wait_until(&flag, SHMEM_CMP_GT, 0));
}

SCENARIO(locks_in_opposite_order)
{
    shmem_set_lock(&locks[me]);
    shmem_barrier_all();
    BLAMED(shmem_set_lock(&locks[1 - me]));
}

SCENARIO(different_groups)
{
    shmem_team_t team;
    shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, pes, NULL, 0, &team);
    if (me == 0)
        BLAMED(shmem_team_sync(team));
    else if (me == 1)
        BLAMED(shmem_barrier(0, 0, pes, sync_array));
    else
        BLAMED(shmem_barrier_all());
}

static void *wait_for_flag(void *unused)
{
    BLAMED(shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1));
    return unused;
}

SCENARIO(joining_a_blocked_thread)
{
    pthread_t thread;
    pthread_create(&thread, NULL, wait_for_flag, NULL);
    pthread_join(thread, NULL);
}

SCENARIO(unmatched_extensions)
{
    shmemx_counter_t counter;
    shmemx_request_t armed;
    shmemx_counter_create(&counter);
    shmemx_put_init(SHMEM_CTX_DEFAULT, &flag, locks, sizeof flag, 1 - me, &armed);
    shmemx_request_start_when(armed, counter, 9);
    if (me == 0)
        BLAMED(shmemx_counter_wait(counter, 5));
    else
        BLAMED(shmemx_recv(SHMEM_CTX_DEFAULT, &flag, sizeof flag, 77, 0, 0, NULL));
}

/* The root's background threads handle the message, and are asleep again when the broadcast starts. */
SCENARIO(broadcast_that_only_the_root_starts)
{
    static char from[100000], to[sizeof from];
    shmemx_request_t broadcast;
    shmemx_broadcast_init(SHMEM_TEAM_WORLD, to, from, sizeof from, 0, &broadcast);
    if (me == 1) {
        shmemx_send(SHMEM_CTX_DEFAULT, NULL, 0, 0, 0);
    } else {
        usleep(300000);
        shmemx_request_start(broadcast);
    }
    BLAMED(shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1));
}

SCENARIO(one_pe_never_comes)
{
    if (me == 2)
        pause();
    if (me == 1)
        BLAMED(shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 7));
    BLAMED(shmem_barrier_all());
}

SCENARIO(first_pe_is_stopped)
{
    if (me == 0)
        raise(SIGSTOP);
    BLAMED(shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 7));
}

SCENARIO(many_short_waits)
{
    for (int i = 0; i < 20; i++) {
        if (me == 1)
            usleep(100000);
        shmem_barrier_all();
    }
}

SCENARIO(slow_pe)
{
    if (me == 1)
        sleep(LONG_SECONDS);
    shmem_barrier_all();
}

static void *set_flag_late(void *unused)
{
    sleep(LONG_SECONDS);
    shmem_long_atomic_set(&flag, 1, me);
    return unused;
}

SCENARIO(freed_by_a_thread)
{
    pthread_t thread;
    if (me != 1)
        return;
    pthread_create(&thread, NULL, set_flag_late, NULL);
    shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
    pthread_join(thread, NULL);
}

static void set_flag(int signal_number) { __atomic_store_n(&flag, signal_number, __ATOMIC_RELAXED); }

SCENARIO(freed_by_a_signal_handler)
{
    if (me != 1)
        return;
    signal(SIGALRM, set_flag);
    alarm(LONG_SECONDS);
    shmem_long_wait_until(&flag, SHMEM_CMP_NE, 0);
}

SCENARIO(freed_by_polling_pe)
{
    for (int i = 0; me == 1 && i < LONG_SECONDS * 1000 && !shmem_long_test(&flag, SHMEM_CMP_EQ, 1); i++)
        usleep(1000);
    shmem_barrier_all();
}

/* The test stops PE 1 inside its wait, so that all are blocked when PE 0 frees it, and continues it later. */
SCENARIO(freed_while_stopped)
{
    static uint64_t go;
    if (me == 1) {
        printf("pid %d\n", (int)getpid());
        fflush(stdout);
        shmem_signal_wait_until(&go, SHMEM_CMP_EQ, 1);
        shmem_long_p(&flag, 1, 0);
    } else {
        sleep(1);
        shmem_signal_set(&go, 1, 1);
        shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
    }
}
