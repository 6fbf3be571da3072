/* Threads of PE 0, each putting words to the peer on a context of its own. The figure is for all together. */
#include "driver/bench.h"

#include <pthread.h>

enum { MAX_THREADS = 4, SLOTS = 4096 };

struct worker {
    pthread_t thread;
    long *words, count;
};

static pthread_barrier_t gate;

/* Waits for the workers, moves the clock, and lets them go on. */
static void at_gate(void (*move_clock)(void))
{
    pthread_barrier_wait(&gate);
    if (move_clock)
        move_clock();
    pthread_barrier_wait(&gate);
}

static void *put_words(void *argument)
{
    const struct worker worker = *(struct worker *)argument;
    shmem_ctx_t context;
    VERIFY(shmem_ctx_create(SHMEM_CTX_PRIVATE, &context) == 0);
    at_gate(NULL);
    for (long i = 0; i < worker.count; i++)
        shmem_ctx_long_p(context, &worker.words[i % SLOTS], worker.count, peer);
    shmem_ctx_quiet(context);
    at_gate(NULL);
    shmem_ctx_destroy(context);
    return NULL;
}

static void run_workers(int threads, long count)
{
    struct worker workers[MAX_THREADS];
    pthread_barrier_init(&gate, NULL, me == 0 ? threads + 1 : 1);
    for (int i = 0; i < threads; i++) {
        workers[i] = (struct worker){ .words = target + i * SLOTS, .count = (count + i) / threads };
        VERIFY(me != 0 || pthread_create(&workers[i].thread, NULL, put_words, &workers[i]) == 0);
    }
    at_gate(start_clock);
    at_gate(stop_clock);
    for (int i = 0; i < threads && me == 0; i++)
        pthread_join(workers[i].thread, NULL);
    pthread_barrier_destroy(&gate);
    VERIFY(me != peer || workers[threads - 1].words[0] == workers[threads - 1].count);
}

BENCHMARK(p_from_1_thread, THROUGHPUT, .threads = true, .least_count = 16384) { run_workers(1, count); }
BENCHMARK(p_from_2_threads, THROUGHPUT, .threads = true, .least_count = 16384) { run_workers(2, count); }
BENCHMARK(p_from_4_threads, THROUGHPUT, .threads = true, .least_count = 16384)
{
    run_workers(MAX_THREADS, count);
}
