#include "support.h"

#include <pthread.h>

enum { THREADS = 3, ROUNDS = 40, LONG_BYTES = 50000 };

static shmemx_counter_t counters[THREADS];
static long words[THREADS];

static void *exchange(void *argument)
{
    long id = (long *)argument - words, value, back;
    shmem_ctx_t context;
    REQUIRE(!shmem_ctx_create(0, &context));
    shmemx_request_t put = NEW(put, context, &words[id], &value, sizeof value, next_pe);
    OK(shmemx_request_notify(put, counters[id], my_pe));
    for (value = 1; value <= ROUNDS; value++) {
        size_t bytes = value % 4 ? 16 : LONG_BYTES;
        char *out = new_pattern(bytes, id + value), *in = malloc(bytes);
        shmemx_request_t receive = NEW(recv, context, in, bytes, id, 0, previous_pe),
                         get = NEW(get, context, &back, &words[id], sizeof back, next_pe);
        OK(shmemx_request_start(receive));
        OK(shmemx_request_start_when(get, counters[id], value));
        OK(shmemx_request_start(put));
        OK(shmemx_send(context, out, bytes, id, next_pe));
        shmem_ctx_quiet(context);
        finish(receive);
        finish(get);
        CHECK_PATTERN(in, bytes, id + value);
        CHECK_EQ(back, value);
        free(out);
        free(in);
    }
    finish(put);
    shmem_ctx_destroy(context);
    return NULL;
}

CASE(threads_share_counters_and_matching, .threads = true)
{
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        counters[i] = new_counter();
    for (int i = 0; i < THREADS; i++)
        REQUIRE(!pthread_create(&threads[i], NULL, exchange, &words[i]));
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    for (int i = 0; i < THREADS; i++)
        OK(shmemx_counter_destroy(counters[i]));
}

static void *wait_for(void *request)
{
    CHECK_EQ(shmemx_request_wait(request, NULL), SHMEMX_ERR_CANCELLED);
    return NULL;
}

CASE(a_cancel_frees_a_waiting_thread, .threads = true)
{
    pthread_t thread;
    shmemx_request_t receive = NEW(recv, CTX, NULL, 0, 123, 0, next_pe);
    OK(shmemx_request_start(receive));
    REQUIRE(!pthread_create(&thread, NULL, wait_for, receive));
    run_once(NEW(sync, SHMEM_TEAM_WORLD));
    OK(shmemx_request_cancel(receive));
    pthread_join(thread, NULL);
    OK(shmemx_request_free(receive));
}
