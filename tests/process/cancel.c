/* Threads that are cancelled in and around Twill's routines. A lock that one kept would hang the barrier. */
#include "harness/case.h"

#include <pthread.h>
#include <unistd.h>

static long never[2], word, lock;
static char block[256 << 10];

static void cancel_repeatedly(void *(*body)(void *))
{
    for (int round = 0; round < 5; round++) {
        pthread_t thread;
        void *result = NULL;
        REQUIRE(pthread_create(&thread, NULL, body, NULL) == 0);
        usleep(round * 1000);
        REQUIRE(pthread_cancel(thread) == 0 && pthread_join(thread, &result) == 0);
        CHECK(result == PTHREAD_CANCELED);
    }
    shmem_barrier_all();
}

static void *keep_testing(void *unused)
{
    while (!shmem_long_test(never, SHMEM_CMP_NE, 0))
        pthread_testcancel();
    return unused;
}

static void *wait_for_one(void *unused)
{
    shmem_long_wait_until(never, SHMEM_CMP_NE, 0);
    return unused;
}

static void *wait_for_any(void *unused)
{
    shmem_long_wait_until_any(never, 2, NULL, SHMEM_CMP_NE, 0);
    return unused;
}

CASE(a_polling_thread_leaves_no_lock_held, .threads = true) { cancel_repeatedly(keep_testing); }

CASE(a_wait_is_a_cancellation_point)
{
    cancel_repeatedly(wait_for_one);
    cancel_repeatedly(wait_for_any);
}

static void *call_with_cancellation_pending(void *finished)
{
    static char local[sizeof block];
    pthread_cancel(pthread_self());
    shmem_putmem(block, local, sizeof block, next_pe);
    shmem_quiet();
    shmem_getmem(local, block, sizeof block, next_pe);
    shmem_long_atomic_fetch_inc(&word, 0);
    shmem_long_test(never, SHMEM_CMP_NE, 0);
    shmem_set_lock(&lock);
    shmem_clear_lock(&lock);
    shmem_free(shmem_malloc(8 << 20));
    if (my_pe == 0) /* so that the others sleep in the barrier */
        for (int i = 0; i < 2000; i++)
            shmem_long_g(&word, next_pe);
    shmem_barrier_all();
    shmem_init();
    shmem_finalize();
    *(bool *)finished = true;
    pthread_testcancel();
    return NULL;
}

CASE(other_routines_finish_and_leave_the_request_pending)
{
    pthread_t thread;
    bool finished = false;
    void *result = NULL;
    REQUIRE(pthread_create(&thread, NULL, call_with_cancellation_pending, &finished) == 0);
    REQUIRE(pthread_join(thread, &result) == 0 && finished);
    CHECK(result == PTHREAD_CANCELED);
    CHECK_EQ(shmem_long_atomic_fetch(&word, 0), n_pes);
}

CASE(disabled_cancellation_stays_disabled)
{
    int before, after;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &before);
    shmem_long_g(never, next_pe);
    pthread_setcancelstate(before, &after);
    CHECK_EQ(before, PTHREAD_CANCEL_ENABLE);
    CHECK_EQ(after, PTHREAD_CANCEL_DISABLE);
}
