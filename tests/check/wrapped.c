/* Wrong programs that call OpenSHMEM through wrappers, as real ones do, or that crash. */
#include "scenario.h"

#include <assert.h>
#include <pthread.h>
#include <shmemx.h>
#include <signal.h>
#include <unistd.h>

/* So that each has a frame of its own. */
#define FUNCTION static __attribute__((noinline))
#define NO_JUMP() __asm__ volatile("" : : "i"(__LINE__) : "memory")

static long table[20], source[64], flag;
static struct {
    long key, state[3];
} entries[4][5];
static long *volatile nowhere;

FUNCTION long *allocate(size_t count)
{
    long *block = shmem_calloc(count, sizeof *block);
    NO_JUMP();
    return block;
}

FUNCTION void release(long *block)
{
    shmem_free(block);
    NO_JUMP();
}

static inline __attribute__((always_inline)) void inlined_put(long *dest, size_t count)
{
    shmem_long_put(dest, source, count, (me + 1) % pes);
    NO_JUMP();
}

FUNCTION void put(long *dest, size_t count) { inlined_put(dest, count); }

FUNCTION void await(long *word)
{
    shmem_long_wait_until(word, SHMEM_CMP_EQ, 1);
    NO_JUMP();
}

FUNCTION void barrier(void)
{
    shmem_barrier_all();
    NO_JUMP();
}

FUNCTION void store(long *word) { *(volatile long *)word = 1; }

SCENARIO(all_overrun_a_block)
{
    long *block;
    BLAMED(block = allocate(8));
    BLAMED(put(block, 9));
}

SCENARIO(overrun_a_static_array) { BLAMED(put(&table[12], 9)); }

SCENARIO(put_into_a_freed_block)
{
    long *block;
    BLAMED(block = allocate(8));
    BLAMED(release(block));
    BLAMED(put(block + 2, 1));
}

SCENARIO(free_the_middle) { release(allocate(8) + 1); }

SCENARIO(free_different_blocks)
{
    long *first, *second;
    BLAMED(first = allocate(8));
    BLAMED(second = allocate(8));
    release(me == 0 ? first : second);
}

SCENARIO(one_skips_a_barrier)
{
    if (me != 1)
        BLAMED(barrier());
    BLAMED(allocate(8));
}

SCENARIO(each_waits_for_its_own)
{
    long *block = allocate(8), *words[] = { &flag, &table[12], &entries[2][3].state[1], &block[3] };
    BLAMED(await(words[me]));
}

static void overrun_late(size_t index, void *unused)
{
    (void)unused;
    shmem_long_g(&flag, 1 - me);
    if (index == 70)
        BLAMED(put(&table[12], 9));
}

SCENARIO(overrun_in_a_loop_body) { shmemx_forall(100, overrun_late, NULL); }

static void crash_late(size_t index, void *unused)
{
    (void)unused;
    shmem_long_g(&flag, 1 - me);
    if (index == 70)
        BLAMED(store(nowhere));
}

SCENARIO(crash_in_a_loop_body) { shmemx_forall(100, crash_late, NULL); }

SCENARIO(crash_in_two_places)
{
    if (me < 2)
        BLAMED(store(nowhere));
    else
        BLAMED(store(nowhere + 1));
}

SCENARIO(fail_an_assertion)
{
    assert(me == 0);
    barrier();
}

SCENARIO(call_a_null_function)
{
    static void (*volatile function)(void);
    BLAMED(function());
}

FUNCTION long recurse(long depth)
{
    volatile long local[64] = { depth };
    return nowhere ? 0 : recurse(depth + 1) + local[0];
}

SCENARIO(overflow_the_stack) { flag = recurse(0); }

SCENARIO(crash_after_finalize)
{
    shmem_finalize();
    BLAMED(store(nowhere));
}

SCENARIO(crash_before_a_global_exit)
{
    if (me == 1)
        store(nowhere);
    usleep(300000);
    shmem_global_exit(0);
}

static void *crash(void *unused)
{
    store(nowhere);
    return unused;
}

SCENARIO(crash_in_a_thread_before_finalize)
{
    pthread_t thread;
    if (me == 1 && pthread_create(&thread, NULL, crash, NULL) == 0)
        pthread_detach(thread);
    usleep(300000);
}

static void leave(int number) { _exit(number + 40); }

SCENARIO(handle_a_crash_from_now_on)
{
    signal(SIGSEGV, leave);
    if (me == 1)
        store(nowhere);
}

SCENARIO(handle_a_crash)
{
    shmem_finalize();
    signal(SIGSEGV, leave);
    shmem_init();
    store(nowhere);
}
